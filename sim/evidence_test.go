package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"sgdlab/sim"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
	"sgdlab/sim/theory"
)

const typedRun = `"problem": {"kind": "formula", "terms": [%q]}, "start": [%v], "steps": 50, "theory": true, "runs": [{"step": {"size": %v}, "batch": "full"}]`

func TestABoundIsWithheldWhenTheRunContradictsItsConstants(t *testing.T) {
	for reason, spoil := range map[string]func(*problem.Problem){
		"":                      func(*problem.Problem) {},
		"met a curvature of 2,": func(p *problem.Problem) { p.L.Value = 1.5 },
		"went below the f*":     func(p *problem.Problem) { p.FStar.Value = 0.5 },
	} {
		s := simtest.Scene(t, typedRun, "x^2", 3, 0.1)
		spoil(s.Problem)
		if got := sim.NewRunResult(s, 0, simtest.Summary(t, s.Experiment(0))).Bounds["nonconvex"]; (got.Value == nil) == (reason == "") || !strings.Contains(got.Reason, reason) {
			t.Errorf("got %+v, want %q", got, reason)
		}
	}

	s := simtest.Scene(t, typedRun, "x^2", 3, 0.1)
	none, high := []float64{0, 0}, []float64{36, 4}
	// The bound is 2·9/(0.1·50) = 3.6.
	observed := theory.Observed{
		Means:  map[quantity.Name][]float64{quantity.MeanGradient: high, quantity.Variance: none, quantity.SecondMoment: high},
		Errors: map[quantity.Name][]float64{quantity.MeanGradient: none},
	}
	if got := theory.Analyse(s.Runs[0], s.Start, []int{0, 50}, nil).Report(observed).Bounds["nonconvex"]; got.Objection == nil || got.Value != nil {
		t.Errorf("a bound of %v is drawn under a measured 4", got.Value)
	}
}

func TestAnOverflowIsNotCalledADivergence(t *testing.T) {
	for text, overflowed := range map[string]int{"x^2+atan(exp(100x))": 1, "ln(x^2+exp(100x))": 1, "x^8": 0, "100ln(x)": 0} {
		result, err := sim.Run(fmt.Appendf(nil, `{"version": 1, `+typedRun+"}", text, 8, 1))
		if err != nil {
			t.Fatal(err)
		}
		if run := result.Runs[0]; run.Diverged != 1 || run.Overflowed != overflowed {
			t.Errorf("%s: %d stopped, %d by an overflow", text, run.Diverged, run.Overflowed)
		}
	}
}
