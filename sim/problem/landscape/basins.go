package landscape

import (
	"cmp"
	"math"
	"slices"

	"sgdlab/sim/problem"
)

const unlabelled = -2

// basins tells which minimum a point would roll into under the gradient flow.
type basins struct {
	grid   *lattice
	labels []int8
}

func newBasins(grid *lattice, minima []problem.Minimum) *basins {
	b := &basins{grid: grid, labels: make([]int8, len(grid.loss))}
	order := make([]int, len(grid.loss))
	for node := range order {
		order[node], b.labels[node] = node, unlabelled
	}
	for i, minimum := range minima {
		corners, _, _ := grid.cellAt(grid.inCells(minimum.X))
		for _, node := range corners {
			b.labels[node] = int8(i)
		}
	}
	// From the bottom up, each node soon rolls onto ground that is labelled already.
	slices.SortFunc(order, func(a, c int) int { return cmp.Compare(grid.loss[a], grid.loss[c]) })
	for _, node := range order {
		if b.labels[node] == unlabelled {
			b.labels[node] = int8(b.roll(float64(node%grid.columns), float64(node/grid.columns)))
		}
	}
	return b
}

// of returns the index among the problem's Minima of the one that x rolls into, or problem.NoBasin.
func (b *basins) of(x []float64) int { return b.roll(b.grid.inCells(x)) }

// roll follows the interpolated gradient, half a cell at a time, to a cell whose corners agree.
func (b *basins) roll(u, v float64) int {
	const mostSteps = 400
	grid := b.grid
	for range mostSteps {
		if inside := u >= 0 && v >= 0 && u <= float64(grid.columns-1) && v <= float64(grid.rows-1); !inside {
			break
		}
		c, right, up := grid.cellAt(u, v)
		if label := b.labels[c[0]]; label != unlabelled && label == b.labels[c[1]] && label == b.labels[c[2]] && label == b.labels[c[3]] {
			return int(label)
		}
		var du, dv float64
		for i, weight := range [4]float64{(1 - right) * (1 - up), right * (1 - up), (1 - right) * up, right * up} {
			du += weight * grid.grad[c[i]][0] / grid.cell[0]
			dv += weight * grid.grad[c[i]][1] / grid.cell[1]
		}
		length := 2 * math.Sqrt(du*du+dv*dv)
		u, v = u-du/length, v-dv/length
	}
	return problem.NoBasin
}
