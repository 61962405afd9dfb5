package landscape

import (
	"math"

	"sgdlab/sim/problem"
)

// sharpestCell returns the largest norm of the Hessian over the cells, by
// differences of gradients, and that cell's first node. It is NaN if any cell is.
func (l *lattice) sharpestCell() (curvature float64, node int) {
	for row := range max(l.rows-1, 1) {
		for column := range l.columns - 1 {
			c := l.corners(column, row)
			g0, g1, g2, g3 := l.grad[c[0]], l.grad[c[1]], l.grad[c[2]], l.grad[c[3]]
			xx := (g1[0] - g0[0] + g3[0] - g2[0]) / (2 * l.cell[0])
			yy := (g2[1] - g0[1] + g3[1] - g1[1]) / (2 * l.cell[1])
			xy := (g1[1]-g0[1]+g3[1]-g2[1])/(4*l.cell[0]) + (g2[0]-g0[0]+g3[0]-g1[0])/(4*l.cell[1])
			norm := math.Abs(xx+yy)/2 + math.Hypot((xx-yy)/2, xy)
			if !problem.IsFinite(norm) {
				return math.NaN(), c[0]
			}
			if norm > curvature {
				curvature, node = norm, c[0]
			}
		}
	}
	return curvature, node
}

// around samples the part of the box from so many cells below a point to so many above it.
func (l *lattice) around(point []float64, below, above float64, box problem.Box, nodes int) *lattice {
	part := make(problem.Box, l.dim)
	for j := range part {
		part[j] = [2]float64{max(point[j]-below*l.cell[j], box[j][0]), min(point[j]+above*l.cell[j], box[j][1])}
	}
	return newLattice(l.evaluate, part, nodes)
}

// blur is how much curvature the rounding of a node and its gradient can feign, beside a true one.
func (l *lattice) blur(node int, curvature float64) float64 {
	const roundoff = 0x1p-52
	position := l.position(node)
	return 4 * roundoff * (math.Hypot(l.grad[node][0], l.grad[node][1]) + curvature*math.Hypot(position[0], position[1])) / l.smallestCell()
}

// sharpestScale returns the lattice that sees the most curvature: l, or a small one at some scale around one of the spots.
func (l *lattice) sharpestScale(box problem.Box, spots [][]float64) *lattice {
	const scales, nodes = 9, 7
	sharpest := l
	most, _ := l.sharpestCell()
	for _, spot := range spots {
		near := l
		for range scales {
			near = near.around(spot, 0.75, 0.75, box, nodes)
			if curvature, node := near.sharpestCell(); curvature > 1.01*most+near.blur(node, curvature) {
				sharpest, most = near, curvature
			}
		}
	}
	return sharpest
}

// smoothness returns the largest curvature in the box, closing in on the
// sharpest cell. It fails where the estimate keeps growing, as at a kink.
func (l *lattice) smoothness(box problem.Box, spots [][]float64) (float64, bool) {
	const rounds, nodes = 5, 13
	l = l.sharpestScale(box, spots)
	curvature, node := l.sharpestCell()
	var before float64
	for range rounds {
		if !problem.IsFinite(curvature) {
			return 0, false
		}
		l, before = l.around(l.point(node), 1, 2, box, nodes), curvature
		curvature, node = l.sharpestCell()
	}
	return curvature, curvature <= 1.1*before+1e-6
}

// measureSmoothness sets L and Lmax, where they exist.
func (p surveyor) measureSmoothness(grid *lattice, spots [][]float64) {
	largest, ok := grid.smoothness(p.Landscape.Domain, spots)
	if !ok {
		return
	}
	p.L = problem.Measured.Of(largest)
	for i := range p.Terms {
		rows := []int32{int32(i)}
		term := func(x, grad []float64) float64 {
			p.BatchGradient(x, rows, grad)
			return 0
		}
		own, ok := newLattice(term, p.Landscape.Domain, nodesPerSide[p.Dim]/2).smoothness(p.Landscape.Domain, spots)
		if !ok {
			return
		}
		largest = max(largest, own)
	}
	p.Lmax = problem.Measured.Of(largest)
}
