package landscape

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/problem"
)

// StartNear returns a start of the right length at which f is defined: the wanted one if it will do, or else
// the nearest round point that is clear of the edge. Where there is none, f is undefined at what it returns.
func StartNear(of *problem.Problem, wanted []float64) []float64 {
	p := surveyor{of.Evaluator()}
	start := slices.Repeat([]float64{1}, p.Dim)
	copy(start, wanted)
	if p.Defined(start) {
		return start
	}
	// A function may be defined only in a speck, or only far outside the domain.
	for _, stride := range []float64{0.5, 0.05, 0.005, 5, 50, 500} {
		if found := p.definedOnGrid(start, stride); found != nil {
			return found
		}
	}
	return start
}

func (p surveyor) definedOnGrid(near []float64, stride float64) (best []float64) {
	const strides = 40
	isClear := func(x []float64) bool {
		// From a minimum there would be nothing to see.
		if slices.ContainsFunc(p.Minima, func(m problem.Minimum) bool { return floats.Distance(m.X, x, 2) < stride/2 }) {
			return false
		}
		for j := range x {
			for _, offset := range []float64{0, -stride, stride} {
				moved := slices.Clone(x)
				moved[j] += offset
				if !problem.IsFinite(p.Loss(moved, nil)) {
					return false
				}
			}
		}
		return true
	}
	side := [2]float64{-strides * stride, strides * stride}
	grid := newLattice(p.Loss, slices.Repeat(problem.Box{side}, p.Dim), 2*strides+1)
	for node, loss := range grid.loss {
		x := grid.point(node)
		for j := range x {
			x[j] = math.Round(x[j]*1000) / 1000
		}
		if problem.IsFinite(loss) && (best == nil || problem.SquaredDistance(x, near) < problem.SquaredDistance(best, near)) && isClear(x) {
			best = x
		}
	}
	return best
}
