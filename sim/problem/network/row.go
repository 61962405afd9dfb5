package network

import (
	"math"

	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
)

// rowPass takes one row through the network. Its buffers are padded with zeros.
type rowPass struct {
	*shape
	values, deltas [][]float64
}

func newRowPass(s *shape) *rowPass { return &rowPass{s, s.buffers(1), s.buffers(1)} }

// forward ends as [slopes] does.
func (p *rowPass) forward(x []float64, row int, scale float64) (linear, excess float64) {
	last := len(p.layers)
	copy(p.values[0], p.table.Row(row))
	for i, l := range p.layers {
		kernel.Forward(p.values[i+1], x[l.first:], p.values[i], l.outputs, l.inputs)
		if i+1 < last {
			p.activate(p.values[i+1])
		}
	}
	return slopes(p.table.Task, outputs{p.values[last], p.widths[last], 1}, p.table.Y[row], scale, p.deltas[last])
}

// backward adds the row's gradient to target, which may be x.
func (p *rowPass) backward(x, target []float64) {
	for i := len(p.layers) - 1; i >= 0; i-- {
		l := p.layers[i]
		kernel.Backward(p.deltas[i], target[l.first:], x[l.first:], p.deltas[i+1], p.values[i], l.outputs, l.inputs)
		if i > 0 {
			p.throughActivation(p.deltas[i], p.values[i])
		}
	}
}

// descending is an objective without a ridge term, whose single rows can move x as they go back through it.
type descending struct{ *objective }

// Descend returns the size of the last iterate. A weight that has passed the limit of divergence does not come back.
func (f descending) Descend(x []float64, rows []int32, sizes []float64) float64 {
	for k, i := range rows {
		f.row.forward(x, int(i), -sizes[k])
		f.row.backward(x, x)
	}
	return math.Sqrt(problem.SquaredNorm(x))
}
