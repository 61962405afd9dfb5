package figure_test

import (
	"math"
	"testing"

	"sgdlab/sim/figure"
	"sgdlab/sim/internal/simtest"
)

const (
	wavyBowl = `{"kind": "formula", "terms": ["x^2 + 3sin(x)^2"]}`
	softVee  = `{"kind": "formula", "terms": ["ln(1 + exp(2x)) - x"]}`
	twoPits  = `{"kind": "formula", "terms": ["2sin(x)", "0.2x^2"], "domain": [-7, 9]}`
	// This is (x − 3)²/2 + 7/3.
	threeExamples = `{"kind": "least-squares", "data": {"x": [[1], [1], [1]], "y": [1, 2, 6]}}`
)

func assumed(t *testing.T, problem, shows string, x float64) *figure.Assumption {
	t.Helper()
	a, err := figure.AssumptionOf(simtest.Built(t, "%s", problem).Problem, shows, figure.Window{{-6, 6}, {-12, 42}}, x, nil)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAnAssumptionThatIsTrueHoldsAtEveryPoint(t *testing.T) {
	for problem, assumptions := range map[string][]string{
		wavyBowl: {"smooth", "pl"}, softVee: {"smooth", "convex"}, twoPits: {"smooth"}, threeExamples: {"smooth", "convex", "pl"},
	} {
		for _, shows := range assumptions {
			for x := -6.0; x <= 6; x += 0.5 {
				if a := assumed(t, problem, shows, x); a.Finding != "holds" {
					t.Errorf("%s of %s at %v: %s, with %v", shows, problem, x, a.Finding, a.Sides)
				}
			}
		}
	}
}

func TestTheSidesOfEachAssumption(t *testing.T) {
	// At π the wavy bowl has the height π² and the slope 2π, and L = 8.
	a := assumed(t, wavyBowl, "smooth", math.Pi)
	simtest.Near(t, "z", a.Other, 0.75*math.Pi, 1e-4)
	simtest.Near(t, "f(z)", a.Sides[0], 9*math.Pi*math.Pi/16+1.5, 1e-4)
	simtest.Near(t, "the parabola's bottom", a.Sides[1], 0.75*math.Pi*math.Pi, 1e-4)

	a = assumed(t, threeExamples, "convex", 5)
	simtest.Near(t, "f(3)", a.Sides[0], 7.0/3, 1e-12)
	simtest.Near(t, "the tangent at 3", a.Sides[1], 1.0/3, 1e-12)

	// Its μ is 0.17553.
	a = assumed(t, wavyBowl, "pl", math.Pi)
	simtest.Near(t, "f′²", a.Sides[0], 39.4784, 1e-4)
	simtest.Near(t, "2μ(f − f*)", a.Sides[1], 3.4648, 1e-3)
	for i, x := range a.Graph.Along {
		simtest.Near(t, "the left side", a.Left[i], math.Pow(2*x+3*math.Sin(2*x), 2), 1e-9)
		simtest.Near(t, "the right side", a.Right[i], 2*0.17553*(x*x+3*math.Pow(math.Sin(x), 2)), 1e-3)
	}
}

func TestATangentAboveTheFunctionIsABreach(t *testing.T) {
	// At π/2 the tangent is π²/4 + 3 + π(z − π/2).
	a := assumed(t, wavyBowl, "convex", math.Pi/2)
	if a.Finding != "fails" || a.Sides[0] >= a.Sides[1] {
		t.Errorf("%s, with %v", a.Finding, a.Sides)
	}
	for i, z := range a.Graph.Along {
		isAbove := 3-math.Pi*math.Pi/4+math.Pi*z > z*z+3*math.Pow(math.Sin(z), 2)
		if isAbove == math.IsNaN(a.Breach[i]) {
			t.Errorf("at %v the breach is %v", z, a.Breach[i])
		}
	}
}

func TestAFlatPointAboveTheMinimumRulesOutPL(t *testing.T) {
	a := assumed(t, twoPits, "pl", 5)
	if a.Finding != "impossible" || len(a.Flats) != 2 || len(a.Right) > 0 {
		t.Fatalf("%s, with %v", a.Finding, a.Flats)
	}
	simtest.Near(t, "the peak", a.Flats[0][0], 1.9774, 0.02)
	simtest.Near(t, "the higher pit", a.Flats[1][0], 3.8375, 0.02)
}

func TestAMissingConstantOrValueIsReported(t *testing.T) {
	for _, c := range [][3]string{{"abs(x)", "smooth", "unknown"}, {"x", "pl", "unknown"}, {"x^4", "pl", "unknown"}, {"ln(x)", "convex", "undefined"}} {
		if a := assumed(t, `{"kind": "formula", "terms": ["`+c[0]+`"]}`, c[1], -1); a.Finding != c[2] {
			t.Errorf("%v: %s", c, a.Finding)
		}
	}
}
