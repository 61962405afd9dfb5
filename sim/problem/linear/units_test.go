package linear_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/problem"
	"sgdlab/sim/problem/linear"
)

func inUnits(t *testing.T, settings string, rows [][]float64, y, units []float64) *problem.Evaluator {
	t.Helper()
	var scaled [][]float64
	for _, row := range rows {
		scaled = append(scaled, floats.MulTo(make([]float64, len(row)), row, units))
	}
	data, _ := json.Marshal(map[string]any{"x": scaled, "y": y})
	return simtest.Problem(t, `{%s, "data": %s}`, settings, data)
}

// A change of a column's unit divides its weight, and changes no prediction.
func TestUnitsChangeNeitherRankNorFit(t *testing.T) {
	source := rand.New(rand.NewPCG(7, 8))
	for trial := range 60 {
		dependent := trial%3 == 0
		rows, y, units := make([][]float64, 40), make([]float64, 40), make([]float64, 5)
		for i := range rows {
			a, b := float64(source.IntN(19)-9), float64(source.IntN(19)-9)
			rows[i], y[i] = []float64{a, source.NormFloat64(), b, source.NormFloat64() + a, source.NormFloat64()}, float64(source.IntN(2))
			if dependent {
				rows[i][4] = a - 2*b
			}
		}
		for j := range units {
			units[j] = math.Pow(10, float64(source.IntN(31)-15))
		}
		for _, kind := range []string{"least-squares", "logistic"} {
			settings := fmt.Sprintf(`"kind": %q, "intercept": true`, kind)
			plain, p := inUnits(t, settings, rows, y, []float64{1, 1, 1, 1, 1}), inUnits(t, settings, rows, y, units)
			if p.FStar == nil || (p.Caveat == problem.Singular) != dependent {
				t.Fatalf("%s in units %v: f* %v, notes %v", kind, units, p.FStar, p.Caveat)
			}
			simtest.Near(t, fmt.Sprint("f* of ", kind, units), p.FStar.Value, plain.FStar.Value, 1e-9)
			if weights := floats.MulTo(make([]float64, 5), p.XStar[:5], units); !dependent && !floats.EqualApprox(weights, plain.XStar[:5], 1e-8) {
				t.Errorf("%s in units %v: weights %v, want %v", kind, units, weights, plain.XStar)
			}
		}
	}
}

// The columns are orthogonal, so each weight and eigenvalue has a closed form.
func TestRidgeAndMuKeepASmallColumn(t *testing.T) {
	rows, y, units := [][]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}, []float64{5, -1, 1, -5}, []float64{1e15, 0.01}
	p := inUnits(t, `"kind": "least-squares", "l2": 1e-4`, rows, y, units)
	simtest.Near(t, "the small column's weight", p.XStar[1], 0.03/2e-4, 1e-9)
	simtest.Near(t, "f*", p.FStar.Value, 9.0/4, 1e-12)
	simtest.Near(t, "μ", p.Mu.Value, 2e-4, 1e-16)
	raw, _ := linear.Conditioning(p.Model)
	simtest.Near(t, "the condition number", raw/1e34, 1, 1e-12)
}
