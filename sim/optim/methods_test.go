package optim_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/optim"
	"sgdlab/sim/scene"
)

const bowl = `"problem": {"kind": "least-squares", "data": {"generator": "linear", "n": 10}}, "start": [3, -2], "steps": 9, "runs": [%s]`

func TestSchedulesHaveTheirShapes(t *testing.T) {
	for step, want := range map[string][]float64{
		`{"kind": "step-decay", "size": 8, "factor": 0.5, "every": 2}`: {8, 8, 4, 4, 2, 2},
		`{"kind": "cosine", "size": 2, "length": 4}`:                   {2, 1 + math.Sqrt2/2, 1, 1 - math.Sqrt2/2, 0, 0},
		`{"size": 8, "warmUp": 4}`:                                     {2, 4, 6, 8, 8, 8},
		`{"kind": "cosine", "size": 2, "warmUp": 5}`:                   {0.4, 0.8, 1.2, 1.6, 2, 2, 1 + math.Sqrt2/2, 1, 1 - math.Sqrt2/2, 0},
		`{"kind": "inverse", "size": 6, "warmUp": 2}`:                  {3, 6, 6, 3, 2},
		`{"kind": "warm-up", "size": 8, "length": 4}`:                  {2, 4, 6, 8, 8, 8},
	} {
		schedule := simtest.Scene(t, bowl, `{"batch": 1, "step": `+step+`}`).Runs[0].Schedule
		for k, size := range want {
			simtest.Near(t, step, schedule.At(k), size, 1e-15)
		}
	}
}

func TestEveryMethodIgnoresHowItsStepsAreCutAndWhatRanBefore(t *testing.T) {
	for _, method := range scene.MethodKinds() {
		for _, batch := range []string{`1`, `3`, `"full"`} {
			fields := map[bool]string{true: `, "rule": "m = m/2 + g\nx -= alpha*m/(k + 1)"`}[method == "rule"]
			s := simtest.Scene(t, bowl, `{"method": {"kind": "`+method+`"`+fields+`}, "step": {"size": 0.02}, "batch": `+batch+`}`)
			atOnce, singly := s.Runs[0].NewWalker(s.Start, 1, nil), s.Runs[0].NewWalker(s.Start, 1, nil)
			atOnce.AdvanceTo(40)
			batches(singly, 5, 17)
			batches(singly, 0, 40)
			if !slices.Equal(atOnce.X, singly.X) || slices.Equal(atOnce.X, s.Start) {
				t.Errorf("%s, batch %s: %v against %v", method, batch, atOnce.X, singly.X)
			}
		}
	}
}

func TestVarianceReductionOnTheFullBatchIsGradientDescent(t *testing.T) {
	end := func(method string) []float64 {
		s := simtest.Scene(t, bowl, `{"method": {"kind": "`+method+`"}, "step": {"size": 0.1}, "batch": "full"}`)
		w := s.Runs[0].NewWalker(s.Start, 1, nil)
		w.AdvanceTo(s.Steps())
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
	w.AdvanceTo(1)
	if w.X[0] != 0.5 || w.LastSize() != 0.25 || w.Trials() != 6 {
		t.Errorf("at %v by a step of %v after %d trials", w.X, w.LastSize(), w.Trials())
	}
	w.AdvanceTo(100)
	simtest.Near(t, "x", w.X[0], 0, 1e-30)
}

func TestEpochsAndDefaultLengthsFollowAnotherBatch(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "least-squares", "data": {"generator": "linear", "n": 10}}`).Problem
	run, _ := optim.NewRun(p, optim.Settings{Epochs: 2, Batch: 1, Step: optim.Cosine(1, 0), Estimator: optim.SVRG(0)})
	if other := run.With(4, 4); other.Steps != 6 || other.SnapshotPeriod() != 3 || other.Schedule.At(3) != 2 || run.Steps != 20 {
		t.Errorf("%d steps, a period of %d and α₃ = %v", other.Steps, other.SnapshotPeriod(), other.Schedule.At(3))
	}
}

func TestHalfMadeSettingsAreRefused(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "least-squares", "data": {"generator": "linear", "n": 10}}`).Problem
	step := optim.Constant(1)
	for _, c := range []struct {
		settings optim.Settings
		want     error
	}{
		{optim.Settings{Step: step}, optim.ErrLength},
		{optim.Settings{Steps: 1, Epochs: 1, Step: step}, optim.ErrLength},
		{optim.Settings{Steps: 1}, optim.ErrStep},
		{optim.Settings{Steps: 1, Step: optim.WarmUp(3, optim.Schedule{})}, optim.ErrStep},
		{optim.Settings{Steps: 1, Step: step, Batch: 11, Sampling: optim.Cyclic}, optim.ErrBatch},
		{optim.Settings{Steps: 1, Step: optim.Backtracking(1), Transforms: []optim.Transform{optim.Clip(1)}}, optim.ErrLineSearch},
	} {
		if _, err := optim.NewRun(p, c.settings); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v, want %v", c.settings, err, c.want)
		}
	}
}

func TestAGradientTooSteepToSquareIsStillClipped(t *testing.T) {
	step := &optim.Step{Direction: []float64{3e200, 4e200}}
	optim.Clip(1).Start(2)(step)
	if !floats.EqualApprox(step.Direction, []float64{0.6, 0.8}, 1e-12) {
		t.Errorf("clipped to %v", step.Direction)
	}
}
