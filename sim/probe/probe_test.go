package probe_test

import (
	"math"
	"slices"
	"testing"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/probe"
	"sgdlab/sim/problem/linear"
)

// valley has curvatures 2 and 1/2.
const valley = `"problem": {"kind": "least-squares", "data": {"x": [[2, 0], [0, 1]], "y": [0, 0]}}, "start": [1, 2], "steps": %d, "runs": [%s]`

func TestTuneFindsTheBestStepOfAQuadraticWithinTheBudget(t *testing.T) {
	s := simtest.Scene(t, valley, 20, `{"step": {"size": 0.01}, "batch": "full"}, {"step": {"size": 0.01}, "batch": 1}`)
	tuning, err := probe.Tune(s.Experiment(0), s.Runs, nil)
	if err != nil || tuning.Budget != 20 || tuning.Steps != 10 {
		t.Fatalf("%+v, %v", tuning, err)
	}
	simtest.Near(t, "size against 2/(L + μ)", tuning.Size, 0.8, 0.04)

	s = simtest.Scene(t, valley, 1, `{"step": {"size": 0.01}, "batch": "full"}, {"step": {"size": 0.01}, "batch": 1}`)
	if _, err := probe.Tune(s.Experiment(0), s.Runs, nil); err == nil {
		t.Error("tuned a run that cannot take a step")
	}
}

func TestTheRestOfAMomentumStepIsTheLastStepFaded(t *testing.T) {
	s := simtest.Scene(t, valley, 9, `{"method": {"kind": "momentum", "beta": 0.6}, "step": {"size": 0.1}, "batch": 1}`)
	before, _ := probe.AnatomyOf(s.Experiment(0), 4, nil)
	after, _ := probe.AnatomyOf(s.Experiment(0), 5, nil)
	simtest.Near(t, "distance", math.Hypot(after.Rest[0]-0.6*before.Step[0], after.Rest[1]-0.6*before.Step[1]), 0, 1e-15)
}

func TestGradientDescentIsLostOnTheMapPastTwoOverL(t *testing.T) {
	s := simtest.Scene(t, valley, 500, `{"step": {"size": 0.1}, "batch": 1}`)
	axes := probe.StepMapOf(s.Runs[0])
	row, _ := probe.StepMapRow(s.Experiment(0), slices.Index(axes.Batches, 0), nil)
	for i, size := range axes.Sizes {
		want := math.Pow(1-2*size, 1000) + math.Pow(1-size/2, 1000)
		if cell := row.Cells[i]; (cell.Lost == 1) != (size > 1) || size < 1 && math.Abs(cell.Gap-want) > 1e-9*want+1e-300 {
			t.Errorf("step %v: %+v, want a gap of %v", size, cell, want)
		}
	}
}

func TestTheStartMapSplitsAtTheRidge(t *testing.T) {
	s := simtest.Scene(t, `"problem": {"kind": "formula", "terms": ["(x^2-1)^2 + y^2"], "domain": [-3, 3]}, "start": [0, 0], "steps": 300,
		"runs": [{"step": {"size": 0.02}, "batch": "full"}]`)
	row, _ := probe.StartMapRow(s.Experiment(0), [2]float64{-2, 2}, 1, 10, nil)
	for column, cell := range row.Cells {
		if cell.Wells[column/5] != 1 {
			t.Errorf("column %d: %v", column, cell.Wells)
		}
	}
}

func TestConditionNumbersAndHeldOutScores(t *testing.T) {
	// The columns are uncorrelated, with means 0 and variances 100 and 1.
	p := simtest.Problem(t, `{"kind": "least-squares", "intercept": true, "data": {"x": [[10, 1], [10, -1], [-10, 1], [-10, -1]], "y": [0, 0, 0, 0], "standardize": true}}`)
	raw, standardised := linear.Conditioning(p.Model)
	simtest.Near(t, "as given", raw, 100, 1e-9)
	simtest.Near(t, "standardised", standardised, 1, 1e-9)

	// The classes are 2 apart, so the best accuracy is Φ(1).
	p = simtest.Problem(t, `{"kind": "logistic", "data": {"generator": "classes", "n": 40000, "holdOut": 0.5}}`)
	loss, accuracy := p.Score(p.XStar)
	simtest.Near(t, "accuracy", accuracy, 0.8413, 0.012)
	simtest.Near(t, "test loss", loss, p.FStar.Value, 0.02)
}
