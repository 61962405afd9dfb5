package suggest_test

import (
	"encoding/json"
	"slices"
	"testing"

	"sgdlab/sim"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/scene"
	"sgdlab/sim/suggest"
)

// unequal has rows of curvature 1 and 9, so L is 5 and Lmax is 9.
const unequal = `{"kind": "least-squares", "data": {"x": [[1], [3]], "y": [0, 0]}}`

func TestASafeStepIsNineTenthsOfOneOverTheCurvature(t *testing.T) {
	p := simtest.Problem(t, unequal).Problem
	if full, rows := suggest.SafeStep(p, true), suggest.SafeStep(p, false); full != 0.18 || rows != 0.1 {
		t.Errorf("got %v and %v", full, rows)
	}
}

func TestStepsMoveTogether(t *testing.T) {
	runs := simtest.Scene(t, `"problem": %s, "start": [1], "steps": 1, "runs": [{"step": {"size": 0.05}, "batch": "full"},
		{"step": {"size": 0.5}, "batch": "full"}, {"step": {"size": 7}, "batch": 1, "method": {"kind": "adam"}}]`, unequal).Runs
	for _, c := range []struct {
		move suggest.Move
		want []float64
	}{
		{suggest.Move{L: 1, Lmax: 1}, []float64{0.05, 0.5, 7}},
		// From a much steeper problem, both would be capped at the safe step and become one run.
		{suggest.Move{Fits: true, L: 500, Lmax: 500}, []float64{0.018, 0.18, 7}},
		{suggest.Move{Fits: true, L: 1, Lmax: 1}, []float64{0.01, 0.1, 7}},
		{suggest.Move{StaysStable: true, L: 1, Lmax: 1}, []float64{0.01, 0.1, 7}},
		// A step that diverged before is meant to.
		{suggest.Move{StaysStable: true, L: 4.5, Lmax: 4.5}, []float64{0.05, 0.5, 7}},
		{suggest.Move{Largest: 0.001}, []float64{0.0001, 0.001, 0.1}},
	} {
		if got := c.move.Sizes(runs); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v, want %v", c.move, got, c.want)
		}
	}
}

func TestAFirstSceneLearnsAndHasPanelsThatSuitIt(t *testing.T) {
	for problem, panels := range map[string]int{
		`{"kind": "least-squares", "intercept": true, "data": {"generator": "line"}}`:                       2,
		`{"kind": "logistic", "l2": 0.01, "data": {"generator": "classes", "features": 3, "holdOut": 0.2}}`: 3,
		`{"kind": "network", "hidden": [4], "data": {"generator": "moons", "holdOut": 0.2}}`:                3,
	} {
		p := simtest.Problem(t, "%s", problem).Problem
		fields := suggest.FirstScene(p, sim.DrawableOf(p))
		fields["version"], fields["problem"], fields["repeats"] = 1, json.RawMessage(problem), 3
		text, _ := json.Marshal(fields)
		s, err := scene.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		for run := range s.Runs {
			if gaps := simtest.Summary(t, s.Experiment(run)).Curves["gap"].Mean; gaps[len(gaps)-1] > 0.8*gaps[0] {
				t.Errorf("%s: run %d goes from %v to %v", problem, run, gaps[0], gaps[len(gaps)-1])
			}
		}
		var view struct {
			View struct{ Panels []struct{ Kind string } }
		}
		if err := json.Unmarshal(text, &view); err != nil || len(view.View.Panels) != panels {
			t.Errorf("%s has the panels %v", problem, view)
		}
		for _, panel := range view.View.Panels {
			if !suggest.Suits(panel.Kind, s.Runs[0], len(s.Runs), sim.DrawableOf(p)) {
				t.Errorf("%s does not suit %s", panel.Kind, problem)
			}
		}
	}
}
