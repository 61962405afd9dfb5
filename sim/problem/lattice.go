package problem

import "math"

// evaluator returns a value at x and writes the gradient there.
type evaluator func(x, grad []float64) float64

// lattice samples a function of one or two variables on a regular grid. In one
// variable it has a single row, and the second coordinate is zero throughout.
type lattice struct {
	dim, columns, rows int
	origin, cell       [2]float64
	loss               []float64
	grad               [][2]float64
}

func newLattice(evaluate evaluator, box Box, nodes int) *lattice {
	l := &lattice{dim: len(box), columns: nodes, rows: 1, cell: [2]float64{1, 1}}
	if l.dim == 2 {
		l.rows = nodes
	}
	for j, side := range box {
		l.origin[j], l.cell[j] = side[0], (side[1]-side[0])/float64(nodes-1)
	}
	l.loss, l.grad = make([]float64, l.columns*l.rows), make([][2]float64, l.columns*l.rows)
	x := make([]float64, 2)
	for node := range l.loss {
		*(*[2]float64)(x) = l.position(node)
		l.loss[node] = evaluate(x[:l.dim], l.grad[node][:l.dim])
	}
	return l
}

func (l *lattice) position(node int) [2]float64 {
	return [2]float64{
		l.origin[0] + float64(node%l.columns)*l.cell[0],
		l.origin[1] + float64(node/l.columns)*l.cell[1],
	}
}

// corners returns the nodes of the cell at a column and row: lower left, lower right, upper left, upper right.
func (l *lattice) corners(column, row int) [4]int {
	node, up := row*l.columns+column, (l.dim-1)*l.columns
	return [4]int{node, node + 1, node + up, node + up + 1}
}

// isPit reports whether a node is finite and lower than its neighbours; the first of equals counts.
func (l *lattice) isPit(node int) bool {
	column, row := node%l.columns, node/l.columns
	for r := max(row-1, 0); r <= min(row+1, l.rows-1); r++ {
		for c := max(column-1, 0); c <= min(column+1, l.columns-1); c++ {
			other := r*l.columns + c
			if l.loss[other] < l.loss[node] || l.loss[other] == l.loss[node] && other < node {
				return false
			}
		}
	}
	return isFinite(l.loss[node])
}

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
			norm := math.Abs(xx+yy)/2 + math.Sqrt((xx-yy)*(xx-yy)/4+xy*xy)
			if !isFinite(norm) {
				return math.NaN(), c[0]
			}
			if norm > curvature {
				curvature, node = norm, c[0]
			}
		}
	}
	return curvature, node
}

// smoothness returns the largest curvature in the box, closing in on the
// sharpest cell. It fails where the estimate keeps growing, as at a kink.
func (l *lattice) smoothness(evaluate evaluator, box Box) (float64, bool) {
	const rounds, nodes = 5, 13
	curvature, node := l.sharpestCell()
	var before float64
	for range rounds {
		corner, around := l.position(node), make(Box, l.dim)
		for j := range around {
			around[j] = [2]float64{max(corner[j]-l.cell[j], box[j][0]), min(corner[j]+2*l.cell[j], box[j][1])}
		}
		l, before = newLattice(evaluate, around, nodes), curvature
		if curvature, node = l.sharpestCell(); !isFinite(before) {
			return 0, false
		}
	}
	return curvature, curvature <= 1.1*before+1e-6
}

func isFinite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }
