package optim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/optim"
)

var samplings = []string{"with-replacement", "without-replacement", "reshuffle", "cyclic"}

func walker(t *testing.T, n, batch int, sampling string) (*optim.Run, *optim.Walker) {
	t.Helper()
	s := simtest.Scene(t, `"problem": {"kind": "least-squares", "data": {"generator": "linear", "n": %d}},
		"start": [3, -2], "steps": 1, "seed": 7,
		"runs": [{"step": {"kind": "inverse-sqrt", "size": 0.1}, "batch": %d, "sampling": %q}]`, n, batch, sampling)
	return s.Runs[0], s.Runs[0].NewWalker(s.Start, s.Seed, nil)
}

func batches(w *optim.Walker, repeat, steps int) (all [][]int32) {
	w.Restart(repeat)
	for w.Step < steps && w.AdvanceTo(w.Step+1) {
		all = append(all, slices.Clone(w.LastBatch()))
	}
	return all
}

// Saved scenes depend on these rows. They come from a separate implementation of docs/scene-format.md.
func TestTheRowsThatASeedDrawsAreFrozen(t *testing.T) {
	for sampling, want := range map[string]string{
		"with-replacement":    "[[2 3 0] [1 1 3] [1 1 3] [2 2 2] [5 6 5]]",
		"without-replacement": "[[2 3 0] [3 0 4] [0 4 2] [2 0 1] [5 6 2]]",
		"reshuffle":           "[[2 3 0] [1 4 6] [5] [3 4 1] [2 6 5]]",
		"cyclic":              "[[0 1 2] [3 4 5] [6] [0 1 2] [3 4 5]]",
	} {
		_, w := walker(t, 7, 3, sampling)
		if got := fmt.Sprint(batches(w, 3, 5)); got != want {
			t.Errorf("%s drew %s, want %s", sampling, got, want)
		}
	}
}

func TestAPathDependsOnNeitherEarlierRepeatsNorWhereItIsMeasured(t *testing.T) {
	for _, sampling := range samplings {
		for _, size := range [][2]int{{13, 1}, {13, 5}, {5000, 1}, {5000, 3}} {
			_, atOnce := walker(t, size[0], size[1], sampling)
			atOnce.Restart(2)
			atOnce.AdvanceTo(200)
			_, used := walker(t, size[0], size[1], sampling)
			batches(used, 0, 200)
			batches(used, 2, 200)
			if !slices.Equal(used.X, atOnce.X) {
				t.Errorf("%s %v: %v against %v", sampling, size, used.X, atOnce.X)
			}
		}
	}
}

func TestRowsAreDrawnEvenlyAndCostWhatIsCharged(t *testing.T) {
	const n, batch, steps = 10, 4, 9000
	for _, sampling := range samplings {
		run, w := walker(t, n, batch, sampling)
		var counts [n]float64
		var spent int
		for k, rows := range batches(w, 0, steps) {
			for _, row := range rows {
				counts[row]++
			}
			spent += len(rows)
			if spent != run.GradEvals(k+1) {
				t.Fatalf("%s: %d rows by step %d, but %d charged", sampling, spent, k+1, run.GradEvals(k+1))
			}
			slices.Sort(rows)
			if sampling != "with-replacement" && len(slices.Compact(rows)) < len(rows) {
				t.Fatalf("%s: a row twice in %v", sampling, rows)
			}
		}
		for _, count := range counts {
			simtest.Near(t, sampling, count, float64(spent)/n, 5*math.Sqrt(float64(spent)/n))
		}
	}
}

func TestDivergenceKeepsTheLastFiniteIterate(t *testing.T) {
	// x ← −20x, and 20⁷⁷ is the first power above 1e100.
	for _, batch := range []string{`1`, `2`, `"full"`} {
		s := simtest.Scene(t, `"problem": {"kind": "least-squares", "data": {"x": [[1]], "y": [0]}},
			"start": [1], "steps": 1000, "runs": [{"step": {"size": 21}, "batch": %s}]`, batch)
		w := s.Runs[0].NewWalker(s.Start, s.Seed, nil)
		if w.AdvanceTo(s.Steps()) || !w.Diverged || w.Step != 76 {
			t.Errorf("batch %s stopped after step %d", batch, w.Step)
		}
		simtest.Near(t, "last iterate", w.X[0]/math.Pow(20, 76), 1, 1e-12)
	}
}

func TestAnExcursionPastTheLimitCountsEvenIfItWouldReturn(t *testing.T) {
	// The factors 1 − 400/(k + 1) climb to about 1e119 and then reach zero.
	s := simtest.Scene(t, `"problem": {"kind": "least-squares", "data": {"x": [[1]], "y": [0]}},
		"start": [1], "steps": 500, "runs": [{"step": {"kind": "inverse", "size": 400}, "batch": 1}]`)
	if s.Runs[0].NewWalker(s.Start, s.Seed, nil).AdvanceTo(s.Steps()) {
		t.Error("the repeat is not counted as diverged")
	}
}
