package figure

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/problem"
)

// Shifted is the training and the test loss along a line through the minima.
type Shifted struct {
	Along []float64 `json:"along"`
	Train []float64 `json:"train"`
	Test  []float64 `json:"test"`
	// Shift is how far the test loss is moved.
	Shift  []float64        `json:"shift"`
	Minima []ShiftedMinimum `json:"minima"`
}

// ShiftedMinimum is a minimum of the training loss, and how it fares on the test loss.
type ShiftedMinimum struct {
	Along float64 `json:"along"`
	Train float64 `json:"train"`
	Test  float64 `json:"test"`
	Name  string  `json:"name"`
}

// CanShift reports whether the problem has a test loss, and two minima to compare on it.
func CanShift(p *problem.Problem) bool { return p.Landscape != nil && len(p.Minima) == 2 }

// ShiftedOf moves the test loss by amount times the problem's own shift. It needs [CanShift].
func ShiftedOf(of *problem.Problem, amount float64) *Shifted {
	p := of.Evaluator()
	first, second := p.Minima[0].X, p.Minima[1].X
	distance := floats.Distance(first, second, 2)
	through := line{first, floats.SubTo(make([]float64, p.Dim), second, first), [2]float64{-0.45 * distance, 1.75 * distance}}
	floats.Scale(1/distance, through.direction)
	places := []float64{0, distance}
	if p.Dim == 1 {
		places = []float64{first[0], second[0]}
		through.origin = []float64{0}
		floats.AddConst(first[0], through.span[:])
	}

	shifted := &Shifted{Along: through.along(), Shift: slices.Clone(p.Landscape.TestShift)}
	floats.Scale(amount, shifted.Shift)
	moved := make([]float64, p.Dim)
	test := func(x []float64) float64 { return p.Loss(floats.SubTo(moved, x, shifted.Shift), nil) }
	shifted.Train = through.sample(func(x []float64) float64 { return p.Loss(x, nil) })
	shifted.Test = through.sample(test)
	for i, minimum := range p.Minima {
		shifted.Minima = append(shifted.Minima, ShiftedMinimum{places[i], minimum.Loss, test(minimum.X), minimum.Name})
	}
	return shifted
}

// BreakEven returns the least amount of shift at which the two minima have the same test loss, or zero if none is near.
// It needs [CanShift].
func BreakEven(of *problem.Problem) float64 {
	p := of.Evaluator()
	const stride, farthest = 0.02, 3
	moved := make([]float64, p.Dim)
	difference := func(amount float64) float64 {
		test := func(x []float64) float64 {
			return p.Loss(floats.AddScaledTo(moved, x, -amount, p.Landscape.TestShift), nil)
		}
		return test(p.Minima[0].X) - test(p.Minima[1].X)
	}
	first := difference(0)
	if math.Abs(first) < 1e-9 {
		return 0
	}
	for high := stride; high <= farthest; high += stride {
		if difference(high)*first > 0 {
			continue
		}
		for low := high - stride; high-low > 1e-9; {
			if middle := (low + high) / 2; difference(middle)*first > 0 {
				low = middle
			} else {
				high = middle
			}
		}
		return high
	}
	return 0
}
