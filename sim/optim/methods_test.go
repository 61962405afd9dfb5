package optim_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/optim"
)

const bowl = `"problem": {"kind": "least-squares", "data": {"generator": "linear", "n": 10}}, "start": [3, -2], "steps": 9, "runs": [%s]`

func TestSchedulesHaveTheirShapes(t *testing.T) {
	for step, want := range map[string][]float64{
		`{"kind": "step-decay", "size": 8, "factor": 0.5, "every": 2}`: {8, 8, 4, 4, 2, 2},
		`{"kind": "cosine", "size": 2, "length": 4}`:                   {2, 1 + math.Sqrt2/2, 1, 1 - math.Sqrt2/2, 0, 0},
		`{"kind": "warm-up", "size": 8, "length": 4}`:                  {2, 4, 6, 8, 8, 8},
	} {
		schedule := simtest.Scene(t, bowl, `{"batch": 1, "step": `+step+`}`).Runs[0].Schedule
		for k, size := range want {
			simtest.Near(t, step, schedule.At(k), size, 1e-15)
		}
	}
}

func TestEveryMethodIgnoresHowItsStepsAreCutAndWhatRanBefore(t *testing.T) {
	for _, method := range optim.Choices()["method"] {
		for _, batch := range []string{`1`, `3`, `"full"`} {
			s := simtest.Scene(t, bowl, `{"method": {"kind": "`+method+`"}, "step": {"size": 0.02}, "batch": `+batch+`}`)
			atOnce, singly := s.Runs[0].NewWalker(s.Start, 1, nil), s.Runs[0].NewWalker(s.Start, 1, nil)
			atOnce.AdvanceTo(40)
			batches(singly, 5, 17)
			if batches(singly, 0, 40); !slices.Equal(atOnce.X, singly.X) || slices.Equal(atOnce.X, s.Start) {
				t.Errorf("%s, batch %s: %v against %v", method, batch, atOnce.X, singly.X)
			}
		}
	}
}

func TestVarianceReductionOnTheFullBatchIsGradientDescent(t *testing.T) {
	end := func(method string) []float64 {
		s := simtest.Scene(t, bowl, `{"method": {"kind": "`+method+`"}, "step": {"size": 0.1}, "batch": "full"}`)
		w := s.Runs[0].NewWalker(s.Start, 1, nil)
		w.AdvanceTo(s.Steps)
		return w.X
	}
	for _, method := range []string{"sag", "saga", "svrg"} {
		if got, want := end(method), end("sgd"); !floats.EqualApprox(got, want, 1e-12) {
			t.Errorf("%s ends at %v, want %v", method, got, want)
		}
	}
}

func TestSnapshotsAndShortBatchesCount(t *testing.T) {
	// Batches of 4, 4, 2, 4, 4 rows, twice each, and snapshots of 10 before steps 0, 2 and 4.
	run := simtest.Scene(t, bowl, `{"method": {"kind": "svrg", "period": 2}, "step": {"size": 0.1}, "batch": 4, "sampling": "cyclic"}`).Runs[0]
	if got := run.GradEvals(5); got != 2*18+3*10 {
		t.Errorf("charged %d", got)
	}
}

func TestLineSearchHalvesUntilArmijoHoldsAndStaysConverged(t *testing.T) {
	// On f = 3x²/2 the rule holds for steps up to 1/3: from 8 that takes six trials, and leaves x/4.
	s := simtest.Scene(t, `"problem": {"kind": "formula", "terms": ["1.5x^2 + 1"]}, "start": [2], "steps": 1,
		"runs": [{"step": {"kind": "backtracking", "size": 8}, "batch": "full"}]`)
	w := s.Runs[0].NewWalker(s.Start, 1, nil)
	if w.AdvanceTo(1); w.X[0] != 0.5 || w.LastSize() != 0.25 || w.Trials() != 6 {
		t.Errorf("at %v by a step of %v after %d trials", w.X, w.LastSize(), w.Trials())
	}
	w.AdvanceTo(100)
	simtest.Near(t, "x", w.X[0], 0, 1e-30)
}
