// Package landscape makes problems in one or two variables, and finds their constants, minima and basins by a search.
package landscape

import (
	"cmp"
	"math"
	"slices"

	"sgdlab/sim/problem"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

const (
	// mostWells is how many minima are marked and counted.
	mostWells = 24
	// mostPits is how many of the lowest grid nodes are followed down to a minimum.
	mostPits = 4 * mostWells
)

// nodesPerSide of the search grid, by dimension.
var nodesPerSide = [...]int{1: 4001, 2: 161}

// surveyor writes what it finds into a problem that is being made.
type surveyor struct{ *problem.Evaluator }

// survey measures the constants, minima and basins of a problem in one or two variables over its Domain.
// spots are points to look at closely besides the grid, and smooth is false if f is known to have no L.
func (p surveyor) survey(spots [][]float64, smooth bool) {
	grid := newLattice(p.Loss, p.Landscape.Domain, nodesPerSide[p.Dim])
	if smooth {
		p.measureSmoothness(grid, spots)
	}
	p.Landscape.TooSteep = smooth && p.L == nil && grid.hasNode(p.Overflows)

	found := p.findMinima(grid, spots)
	minima, globalLevel := found.isolated, found.lowest+found.tolerance
	isGlobal := func(i int) bool { return i < len(minima) && minima[i].Loss <= globalLevel }
	switch {
	case !problem.IsFinite(found.lowest) || !isGlobal(0) && found.lowestLevel > globalLevel:
		p.Caveat = problem.NoMinimum
	case found.lowestLevel <= globalLevel:
		p.FStar = problem.Measured.Of(found.lowestLevel)
		p.Caveat = problem.ManyMinima
	case isGlobal(1):
		p.FStar = problem.Measured.Of(minima[0].Loss)
		p.Caveat = problem.ManyMinima
	default:
		p.FStar, p.XStar = problem.Measured.Of(minima[0].Loss), minima[0].X
	}
	if len(minima) > mostWells {
		return
	}
	slices.SortFunc(minima, func(a, b problem.Minimum) int { return slices.Compare(a.X, b.X) })
	p.Minima = minima
	p.nameMinima(globalLevel)
	if len(minima) > 1 {
		p.Landscape.Basin = newBasins(grid, minima).of
	}
}

// findings are what the search for minima comes to.
type findings struct {
	// isolated holds the minima that are points, lowest first. It ends once they are too many to mark.
	isolated []problem.Minimum
	// lowest is the lowest value seen anywhere, and lowestLevel that of the lowest line or plateau of minima.
	lowest, lowestLevel float64
	// tolerance is how far apart two values may be and still count as equal.
	tolerance float64
}

func (p surveyor) findMinima(grid *lattice, spots [][]float64) findings {
	const mostExamined = 2 * mostWells
	found, cell := findings{lowest: math.Inf(1), lowestLevel: math.Inf(1)}, grid.smallestCell()
	ends := grid.lowestPits(mostPits)
	for _, spot := range spots {
		if grid.misses(spot) {
			ends = append(ends, spot)
		}
	}
	for i, from := range ends {
		ends[i] = nelderMead(p.Loss, p.Landscape.Domain, from, cell)
	}
	slices.SortStableFunc(ends, func(a, b []float64) int { return cmp.Compare(p.Loss(a, nil), p.Loss(b, nil)) })

	for _, x := range distinctPoints(ends, cell, mostExamined) {
		if !p.newton(x, cell) {
			x = p.settle(x, cell)
		}
		p.roundToZero(x, cell)
		loss := p.roundedLoss(x, cell)
		found.lowest = min(found.lowest, loss)
		isSame := func(m problem.Minimum) bool { return floats.Distance(m.X, x, 2) < cell }
		switch ground := p.groundAt(x, cell); {
		case ground == level:
			found.lowestLevel = min(found.lowestLevel, loss)
		case ground == rising && !slices.ContainsFunc(found.isolated, isSame):
			found.isolated = append(found.isolated, problem.Minimum{X: x, Loss: loss, Sharpness: p.sharpnessAt(x, cell)})
		}
		if len(found.isolated) > mostWells {
			break
		}
	}
	slices.SortStableFunc(found.isolated, func(a, b problem.Minimum) int { return cmp.Compare(a.Loss, b.Loss) })

	values := slices.Sorted(slices.Values(slices.DeleteFunc(slices.Clone(grid.loss), math.IsNaN)))
	if len(values) > 0 {
		found.lowest = min(found.lowest, values[0])
		found.tolerance = roundingOf(found.lowest) + 1e-9*min(1, values[len(values)-1]-found.lowest)
	}
	return found
}

// roundToZero clears the coordinates that the search cannot tell from zero.
func (p surveyor) roundToZero(x []float64, cell float64) {
	for j, was := range x {
		loss := p.Loss(x, nil)
		x[j] = 0
		if isZero := math.Abs(was) < 1e-9*cell && p.Loss(x, nil) <= loss+roundingOf(loss)+1e-20; !isZero {
			x[j] = was
		}
	}
}

// roundedLoss is f(x), or zero if that is within what the last bits of x change it by.
func (p surveyor) roundedLoss(x []float64, cell float64) float64 {
	loss, moved := p.Loss(x, nil), slices.Clone(x)
	for bits := range 16 {
		j := bits % p.Dim
		moved[j] += 1e-15 * max(math.Abs(x[j]), cell)
		if math.Abs(p.Loss(moved, nil)-loss) >= math.Abs(loss)/2 && math.Abs(loss) < 1e-6 {
			return 0
		}
	}
	return loss
}

// sharpnessAt is zero where the curvature vanishes or cannot be measured.
func (p surveyor) sharpnessAt(x []float64, cell float64) float64 {
	largest := func(hessian *mat.Dense) float64 {
		var eigen mat.EigenSym
		if !problem.IsFinite(mat.Sum(hessian)) || !eigen.Factorize(mat.NewSymDense(p.Dim, hessian.RawMatrix().Data), false) {
			return 0
		}
		return eigen.Values(nil)[p.Dim-1]
	}
	// At the minimum of x⁴ the estimate only follows the step of the differences.
	if sharpness := largest(p.hessianAt(x, cell)); largest(p.hessianAt(x, 2*cell)) < 1.5*sharpness {
		return sharpness
	}
	return 0
}

// distinctPoints returns the first so many points that are at least a distance from all before them.
func distinctPoints(points [][]float64, distance float64, most int) (distinct [][]float64) {
	for _, point := range points {
		isNear := func(other []float64) bool { return floats.Distance(other, point, 2) < distance }
		if len(distinct) < most && !slices.ContainsFunc(distinct, isNear) {
			distinct = append(distinct, point)
		}
	}
	return distinct
}

// nameMinima calls two wells of very different sharpness narrow and wide, and others global or local. x* needs no name.
func (p surveyor) nameMinima(globalLevel float64) {
	const muchSharper = 3
	minima := p.Minima
	for i := range minima {
		switch other := minima[len(minima)-1-i]; {
		case len(minima) == 2 && minima[i].Sharpness > muchSharper*other.Sharpness:
			minima[i].Name = "narrow"
		case len(minima) == 2 && other.Sharpness > muchSharper*minima[i].Sharpness:
			minima[i].Name = "wide"
		case minima[i].Loss > globalLevel:
			minima[i].Name = "local"
		case len(minima) > 1 || p.XStar == nil:
			minima[i].Name = "global"
		}
	}
}
