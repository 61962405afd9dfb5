package landscape

import (
	"math"
	"slices"

	"sgdlab/sim/formula"
	"sgdlab/sim/problem"
)

// featureNodes is the side of the grid on which a formula's features are looked for, by dimension.
var featureNodes = [...]int{1: 401, 2: 41}

// sharpSpots returns the points of the domain where features of the terms are sharpest, and whether a slope breaks at one.
func (f formulas) sharpSpots(domain problem.Box) (spots [][]float64, broken bool) {
	const mostSpots = 48
	for _, term := range f {
		for _, feature := range term.Features {
			own, breaks := locate(feature, domain)
			spots, broken = append(spots, own...), broken || breaks
		}
	}
	return distinctPoints(spots, 1e-9*(domain[0][1]-domain[0][0]), mostSpots), broken
}

// locate finds where a feature's argument is nearest to zero, and whether the feature breaks there.
func locate(feature formula.Feature, domain problem.Box) (spots [][]float64, breaks bool) {
	const mostStarts = 4
	var positive, negative, touches bool
	size := func(x, _ []float64) float64 {
		value := feature.Argument(x[0], x[len(x)-1]).V
		positive, negative = positive || value > 0, negative || value < 0
		return math.Abs(value)
	}
	grid := newLattice(size, domain, featureNodes[len(domain)])
	for _, from := range grid.lowestPits(mostStarts) {
		spot := nelderMead(size, domain, from, grid.smallestCell())
		least, beside := size(spot, nil), 0.0
		for j, side := range domain {
			moved := slices.Clone(spot)
			// Towards the middle, as a change of sign outside the domain does not count.
			moved[j] += math.Copysign(1e-3*grid.cell[j], side[0]+side[1]-2*spot[j])
			beside = max(beside, size(moved, nil))
		}
		// A zero is found only up to rounding.
		spots, touches = append(spots, spot), touches || least <= 1e-9*beside
	}
	crosses := positive && negative
	return spots, feature.Breaks(touches || crosses, crosses)
}
