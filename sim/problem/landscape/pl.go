package landscape

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"sgdlab/sim/problem"
)

// measurePL sets μ, the least of ‖∇f‖²/(2(f − f*)) over the domain, if that is clear of zero. It needs L and a single minimum.
func (p surveyor) measurePL(spots [][]float64) {
	const mostStarts, clearOfZero = 24, 1e-6
	// Towards x* the ratio tends to the curvature there, and its digits are lost.
	least, tiny := p.flattestCurvature(p.XStar), 1e-8*(1+math.Abs(p.FStar.Value))
	grad := make([]float64, p.Dim)
	ratio := func(x, _ []float64) float64 {
		if gap := p.Gap(x, grad); gap > tiny {
			return problem.SquaredNorm(grad) / (2 * gap)
		}
		return least
	}
	domain := p.Landscape.Domain
	grid := newLattice(ratio, domain, nodesPerSide[p.Dim]/2)
	for _, from := range append(grid.lowestPits(mostStarts), spots...) {
		least = min(least, ratio(nelderMead(ratio, domain, from, grid.smallestCell()), nil))
	}
	if least > clearOfZero*p.L.Value {
		p.Mu = problem.Measured.Of(min(least, p.L.Value))
	}
}

// flattestCurvature is the Hessian's smallest eigenvalue.
func (p surveyor) flattestCurvature(x []float64) float64 {
	hessian := make([]float64, p.Dim*p.Dim)
	for j := range p.Dim {
		unit := make([]float64, p.Dim)
		unit[j] = 1
		p.HessianProduct(x, unit, hessian[j*p.Dim:][:p.Dim])
	}
	var eigen mat.EigenSym
	if !problem.IsFinite(problem.SquaredNorm(hessian)) || !eigen.Factorize(mat.NewSymDense(p.Dim, hessian), false) {
		return 0
	}
	return eigen.Values(nil)[0]
}
