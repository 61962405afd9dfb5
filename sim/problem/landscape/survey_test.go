package landscape_test

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/problem"
)

func typed(t *testing.T, text string) *problem.Evaluator {
	t.Helper()
	return simtest.Problem(t, `{"kind": "formula", "terms": [%q]}`, text)
}

func TestKinksBetweenNodesLeaveNoL(t *testing.T) {
	for _, kink := range []string{
		"sqrt(x^2+y^2)", "sqrt((x-0.03)^2+(y-0.07)^2)", "(x^2+y^2)^0.75", "|x-0.0012|^1.5", "cbrt(x-0.0012)^4", "sqrt(1-cos(x-0.0012))",
		"0.001sign(x)", "1e-6|x|", "1e-9/((x-0.03)^2+(y-0.03)^2)", "1e-6ln((x-0.03)^2+y^2)", "max(x, y)", "1e-9tan(x)", "relu(1e-8-(x-0.0012)^2)",
	} {
		if p := typed(t, kink+"-cos(10x)"); p.L != nil || p.Landscape.TooSteep {
			t.Errorf("%s has L = %v", kink, p.L)
		}
	}
}

// Each L is the largest second derivative on [−10, 10], worked out by hand.
func TestSmoothFormulasHaveTheirL(t *testing.T) {
	for text, l := range map[string]float64{
		"relu(x)^2": 2, "max(0, 1-x)^2": 2, "|x|^3": 60, "|x-20|+x^2": 2, "sqrt(1+x^2)": 1, "ln(1+exp(100x))": 2500, "|x^2|": 2,
		"sqrt((x-0.03)^2+y^2+1e-6)-cos(10x)": 1000 + 100*math.Cos(0.3), "x^2+y^2-5exp(-1e4((x-0.06)^2+(y-0.06)^2))": 100_002,
	} {
		if p := typed(t, text); p.L == nil || math.Abs(p.L.Value/l-1) > 0.005 {
			t.Errorf("%s has L = %v, want %v", text, p.L, l)
		}
	}
	if p := typed(t, "exp(100x)"); p.L != nil || !p.Landscape.TooSteep {
		t.Error("an overflow passes for a kink")
	}
}

func TestLinesAndPlateausOfMinimaHaveNoSingleOptimum(t *testing.T) {
	for text, fStar := range map[string]float64{
		"(x-y)^2": 0, "(x-2y)^2": 0, "x^2-2xy+y^2": 0, "x^2-4.2xy+4.41y^2": 0, "|x-1.3y|": 0, "y^2": 0, "5": 5, "(x^2+y^2-1)^2": 0, "(xy-1)^2+3": 3,
		"sqrt(x^2+y^2-2xy)": 0, "sqrt(|y-x^2|)": 0, "sqrt(x)+0y": 0, "relu(x)^2": 0, "relu(|x|-1)": 0, "relu(x)^2+y^2": 0, "sign(x)": -1, "sin(x-y)": -1, "1-exp(-(x-y)^2)": 0, "(x+y-1)^2+(2x+2y-1)^2": 0.2,
	} {
		p := typed(t, text)
		if p.FStar == nil || math.Abs(p.FStar.Value-fStar) > 1e-13*math.Abs(fStar) || p.XStar != nil || p.Minima != nil || p.Caveat != problem.ManyMinima {
			t.Errorf("%s: f* %v, x* %v, minima %v, notes %v", text, p.FStar, p.XStar, p.Minima, p.Caveat)
		}
	}
}

func TestFlatRaisedAndNarrowMinimaAreFound(t *testing.T) {
	for text, want := range map[string]struct {
		fStar float64
		xStar []float64
	}{
		"x^8+1": {1, []float64{0}}, "(x-0.3)^20+1": {1, []float64{0.3}}, "x^2+1e7": {1e7, []float64{0}}, "(x-0.3)^2+1e20": {1e20, []float64{0.3}},
		"(x-0.3)^8+(y-1.1)^2+1": {1, []float64{0.3, 1.1}}, "x^12+y^2": {0, []float64{0, 0}}, "(x-y)^2+1e-9(x-0.4)^2": {0, []float64{0.4, 0.4}},
		"1e-12(x-0.3)^2": {0, []float64{0.3}}, "|x|+|y-0.3|": {0, []float64{0, 0.3}}, "(x^2-1)^2+0.001(x-1)^2+1e7": {1e7, []float64{1}},
		"x^1.5": {0, []float64{0}}, "sqrt(x)+x": {0, []float64{0}}, "sqrt(x)+(y-1)^2": {0, []float64{0, 1}}, "sqrt(|y-x^2|)+x^2": {0, []float64{0, 0}},
		"1e-9(x^2+y^2)-5exp(-1e4((x-0.06)^2+(y-0.06)^2))": {-5, []float64{0.06, 0.06}},
	} {
		p := typed(t, text)
		if p.XStar == nil || !floats.EqualApprox(p.XStar, want.xStar, 1e-6) || math.Abs(p.FStar.Value-want.fStar) > 1e-11*math.Abs(want.fStar) {
			t.Errorf("%s: f* %v, x* %v", text, p.FStar, p.XStar)
		}
	}
}

func TestAnIndexThatIsReadAsAProductIsPointedOut(t *testing.T) {
	if notes := simtest.Built(t, `{"kind": "formula", "terms": ["x[0]**2 + 10*x[1]**2"]}`).Notes; !strings.Contains(notes[0].Error(), "“x[0]” is read as a product") {
		t.Errorf("the notes are %v", notes)
	}
}

func TestGroundThatOnlyRoundingLevelsHasNoMinimum(t *testing.T) {
	for _, text := range []string{"ln(1+exp(100x))", "1/(1+exp(-100x))", "tanh(100x)", "exp(-9x^2)", "1e20+exp(x)", "x^2+exp(-y^2)", "x^2+sign(x)", "1+2^(200x)", "ln(x)", "sqrt(x)+y", "-sqrt(x)"} {
		if p := typed(t, text); p.FStar != nil {
			t.Errorf("%s has f* = %v", text, p.FStar)
		}
	}
}
