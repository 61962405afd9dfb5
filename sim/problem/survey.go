package problem

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
)

const (
	// mostWells is how many minima are marked and counted.
	mostWells = 24
	// mostPits is how many of the lowest grid nodes are followed down to a minimum.
	mostPits = 4 * mostWells
)

// nodesPerSide of the search grid, by dimension.
var nodesPerSide = [...]int{1: 4001, 2: 161}

// survey measures the constants, minima and basins of a problem in one or two variables over its Domain.
func (p *Problem) survey() {
	grid := newLattice(p.Loss, p.Domain, nodesPerSide[p.Dim])
	if l, ok := grid.smoothness(p.Loss, p.Domain); ok {
		p.L = &Constant{l, Measured}
		p.Lmax = p.sharpestTerm()
	}

	minima, lowest := p.findMinima(grid)
	tolerance := 1e-9 * max(1, math.Abs(lowest))
	switch {
	case len(minima) == 0 || !isFinite(lowest) || minima[0].Loss > lowest+tolerance:
		p.note("noMinimum")
	case len(minima) > 1 && minima[1].Loss <= lowest+tolerance:
		p.FStar = &Constant{minima[0].Loss, Measured}
		p.note("manyMinima")
	default:
		p.FStar, p.XStar = &Constant{minima[0].Loss, Measured}, minima[0].X
	}
	if len(minima) > mostWells {
		return
	}
	slices.SortFunc(minima, func(a, b Minimum) int { return slices.Compare(a.X, b.X) })
	p.Minima = minima
	p.nameMinima(lowest + tolerance)
	if len(minima) > 1 {
		p.Basins = newBasins(grid, minima)
	}
}

func (p *Problem) sharpestTerm() *Constant {
	largest := p.L.Value
	for i := range p.Terms {
		rows := []int32{int32(i)}
		term := func(x, grad []float64) float64 {
			p.BatchGradient(x, rows, grad)
			return 0
		}
		l, ok := newLattice(term, p.Domain, nodesPerSide[p.Dim]/2).smoothness(term, p.Domain)
		if !ok {
			return nil
		}
		largest = max(largest, l)
	}
	return &Constant{largest, Measured}
}

// findMinima returns the local minima in the domain, lowest first, and the lowest value seen anywhere.
func (p *Problem) findMinima(grid *lattice) (minima []Minimum, lowest float64) {
	var pits []int
	lowest = math.Inf(1)
	for node, loss := range grid.loss {
		if loss < lowest {
			lowest = loss
		}
		if grid.isPit(node) {
			pits = append(pits, node)
		}
	}
	slices.SortStableFunc(pits, func(a, b int) int { return cmp.Compare(grid.loss[a], grid.loss[b]) })
	cell := floats.Min(grid.cell[:p.Dim])
	for _, node := range pits[:min(len(pits), mostPits)] {
		from := grid.position(node)
		found, isMinimum := p.descendFrom(from[:p.Dim], cell)
		if found.Loss < lowest {
			lowest = found.Loss
		}
		isSame := func(m Minimum) bool { return floats.Distance(m.X, found.X, 2) < cell }
		if isMinimum && !slices.ContainsFunc(minima, isSame) {
			minima = append(minima, found)
		}
	}
	slices.SortStableFunc(minima, func(a, b Minimum) int { return cmp.Compare(a.Loss, b.Loss) })
	return minima, lowest
}

// descendFrom uses Nelder–Mead, which stays in its well and copes with kinks,
// then Newton steps for the last digits. It may end at an edge, which is no minimum.
func (p *Problem) descendFrom(from []float64, cell float64) (found Minimum, isMinimum bool) {
	confined := func(x []float64) float64 {
		if loss := p.Loss(x, nil); p.Domain.Contains(x) && isFinite(loss) {
			return loss
		}
		return math.MaxFloat64
	}
	settings := &optimize.Settings{FuncEvaluations: 2000, Converger: &optimize.FunctionConverge{Iterations: 40}}
	result, err := optimize.Minimize(optimize.Problem{Func: confined}, from, settings, &optimize.NelderMead{SimplexSize: cell / 2})
	if err != nil {
		return Minimum{Loss: confined(from)}, false
	}
	x, hessian := result.X, mat.NewDense(p.Dim, p.Dim, nil)
	grad, trial := make([]float64, p.Dim), make([]float64, p.Dim)
	for range 3 {
		fd.Jacobian(hessian, func(g, at []float64) { p.Loss(at, g) }, x, &fd.JacobianSettings{Formula: fd.Central, Step: cell * 1e-3})
		loss := p.Loss(x, grad)
		var step mat.VecDense
		if !isFinite(mat.Sum(hessian)) || step.SolveVec(hessian, mat.NewVecDense(p.Dim, grad)) != nil {
			break
		}
		floats.SubTo(trial, x, step.RawVector().Data)
		if floats.Distance(trial, x, 2) < cell && confined(trial) <= loss+1e-14*math.Abs(loss) {
			copy(x, trial)
		}
	}
	found = Minimum{X: x, Loss: p.Loss(x, nil)}
	if !isFinite(mat.Sum(hessian)) {
		return found, false
	}
	values, _ := eigen(mat.NewSymDense(p.Dim, hessian.RawMatrix().Data))
	found.Sharpness = values[p.Dim-1]
	return found, p.risesAround(found, cell)
}

// risesAround tells a minimum from a point pressed against an edge, sunk in a pole, or lost in the rounding errors of a plateau.
func (p *Problem) risesAround(m Minimum, cell float64) bool {
	x := slices.Clone(m.X)
	rise := func(j int, offset float64) float64 {
		x[j] = m.X[j] + offset
		defer copy(x, m.X)
		return p.Loss(x, nil) - m.Loss
	}
	rounding := 1e-13 * math.Abs(m.Loss)
	var climbs bool
	for j := range x {
		for _, side := range []float64{-cell, cell} {
			near, far := rise(j, side*1e-4), rise(j, side/4)
			if rises := near >= -rounding && far >= -rounding && near <= far/4+rounding; !rises {
				return false
			}
			climbs = climbs || rise(j, 10*side) > 1e4*rounding
		}
	}
	return climbs
}

// nameMinima calls two wells of very different sharpness narrow and wide, and others global or local.
func (p *Problem) nameMinima(globalLevel float64) {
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
		case len(minima) > 1:
			minima[i].Name = "global"
		}
	}
}
