package landscape

import (
	"cmp"
	"slices"

	"sgdlab/sim/problem"
)

// function returns a value at x and, unless grad is nil, writes the gradient there.
type function func(x, grad []float64) float64

// lattice samples a function of one or two variables on a regular grid. In one
// variable it has a single row, and the second coordinate is zero throughout.
type lattice struct {
	evaluate           function
	dim, columns, rows int
	origin, cell       [2]float64
	loss               []float64
	grad               [][2]float64
}

func newLattice(evaluate function, box problem.Box, nodes int) *lattice {
	l := &lattice{evaluate: evaluate, dim: len(box), columns: nodes, rows: 1, cell: [2]float64{1, 1}}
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

func (l *lattice) point(node int) []float64 {
	position := l.position(node)
	return position[:l.dim]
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
	return problem.IsFinite(l.loss[node])
}

// lowestPits returns the points of so many pits at most, lowest first.
func (l *lattice) lowestPits(most int) (points [][]float64) {
	var pits []int
	for node := range l.loss {
		if l.isPit(node) {
			pits = append(pits, node)
		}
	}
	slices.SortStableFunc(pits, func(a, b int) int { return cmp.Compare(l.loss[a], l.loss[b]) })
	for _, node := range pits[:min(len(pits), most)] {
		points = append(points, l.point(node))
	}
	return points
}

// misses reports whether the function is lower at x than at all corners of its cell.
func (l *lattice) misses(x []float64) bool {
	corners, _, _ := l.cellAt(l.inCells(x))
	value := l.evaluate(x, nil)
	return problem.IsFinite(value) && !slices.ContainsFunc(corners[:], func(node int) bool { return l.loss[node] <= value })
}

func (l *lattice) hasNode(where func(x []float64) bool) bool {
	for node := range l.loss {
		if where(l.point(node)) {
			return true
		}
	}
	return false
}

func (l *lattice) smallestCell() float64 { return slices.Min(l.cell[:l.dim]) }

func (l *lattice) inCells(x []float64) (u, v float64) {
	u = (x[0] - l.origin[0]) / l.cell[0]
	if len(x) == 2 {
		v = (x[1] - l.origin[1]) / l.cell[1]
	}
	return u, v
}

func (l *lattice) cellAt(u, v float64) (corners [4]int, right, up float64) {
	column, row := min(int(u), l.columns-2), min(int(v), max(l.rows-2, 0))
	return l.corners(column, row), u - float64(column), v - float64(row)
}
