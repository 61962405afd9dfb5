package landscape_test

import (
	"math"
	"testing"

	"sgdlab/sim/internal/simtest"
)

// The expected values are those of docs/mathematics.md.
func TestSineLandmarks(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "formula", "terms": ["2sin(x)", "0.2x^2"], "domain": [-6, 7]}`)
	simtest.Near(t, "x*", p.XStar[0], -1.306440008370, 1e-11)
	simtest.Near(t, "the local minimum", p.Minima[1].X[0], 3.837467106499, 1e-11)
	simtest.Near(t, "L", p.L.Value, 1.2, 1e-6)
	simtest.Near(t, "Lmax", p.Lmax.Value, 2, 1e-6)
	const ridge = 1.977383029329
	if p.Landscape.Basin([]float64{ridge - 1e-3}) != 0 || p.Landscape.Basin([]float64{ridge + 1e-3}) != 1 || p.Mu != nil {
		t.Error("the basins do not meet at the maximum")
	}
}

func TestSearchFindsOnlyWhatIsThere(t *testing.T) {
	for text, want := range map[string]struct {
		minima        int
		fStar, smooth bool
	}{
		"(x^2+y-11)^2 + (x+y^2-7)^2": {4, true, true},
		"(1-x)^2 + 100(y-x^2)^2":     {1, true, true},
		"x^4 + 1":                    {1, true, true},
		"|x - 1|":                    {1, true, false},
		"sqrt(x^2)^3 + 1":            {1, true, true},
		"x - ln(x)":                  {1, true, false},
		"x^3 - 3x":                   {1, false, true},
		"x^2 - y^2":                  {0, false, true},
		"ln(x^2)":                    {0, false, false},
		"1/(x - 0.123)":              {0, false, false},
		"sqrt(-1 - x^2)":             {0, false, false},
		"1 - exp(-9x^2) + x^2 - x^2": {1, true, true},
	} {
		p := simtest.Problem(t, `{"kind": "formula", "terms": [%q]}`, text)
		if len(p.Minima) != want.minima || (p.FStar != nil) != want.fStar || (p.L != nil) != want.smooth {
			t.Errorf("%s: minima %v, f* %v, L %v", text, p.Minima, p.FStar, p.L)
		}
	}
}

func TestAStepOutOfTheDomainIsADivergence(t *testing.T) {
	// On ln x, steps of 1.5 go from 2 to 1.25, to 0.05 and then below zero.
	s := simtest.Scene(t, `"problem": {"kind": "formula", "terms": ["ln(x)"]}, "start": [2], "steps": 3, "runs": [{"step": {"size": 1.5}, "batch": 1}]`)
	w := s.Runs[0].NewWalker(s.Start, s.Seed, nil)
	if w.AdvanceTo(3) || w.Step != 2 || math.Abs(w.X[0]-0.05) > 1e-12 {
		t.Errorf("at %v after step %d", w.X, w.Step)
	}
}
