package network

import (
	"math"

	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
)

// rowPass takes one row through the network. Its buffers are padded with zeros.
type rowPass struct {
	*shape
	levels []level
}

// level is a layer with its buffers.
type level struct {
	kernel.Layer
	first int
	// out holds the outputs in whole quads. in and below hold the inputs and their deltas, and above the outputs' deltas.
	in, out, below, above []float64
}

func newRowPass(s *shape) *rowPass {
	p, values, deltas := &rowPass{shape: s}, s.buffers(1), s.buffers(1)
	for i, l := range s.layers {
		p.levels = append(p.levels, level{
			kernel.NewLayer(values[i], values[i+1], deltas[i], deltas[i+1], l.outputs, l.inputs),
			l.first, values[i], values[i+1][:kernel.InQuads(l.outputs)], deltas[i], deltas[i+1],
		})
	}
	return p
}

// forward ends as [slopes] does.
func (p *rowPass) forward(x []float64, row int, scale float64) (linear, excess float64) {
	l := &p.levels[0]
	copy(l.in, p.table.Row(row))
	for i := 1; i < len(p.levels); i++ {
		l.Forward(x[l.first:])
		if p.Activation == ReLU {
			kernel.ReLU(l.out[:cap(l.out)])
		} else {
			kernel.Tanh(l.out)
		}
		l = &p.levels[i]
	}
	l.Forward(x[l.first:])
	return slopes(p.table.Task, l.out[:p.widths[len(p.levels)]], p.table.Y[row], scale, l.above)
}

// backward adds the row's gradient to target, which may be x.
func (p *rowPass) backward(x, target []float64) {
	for i := len(p.levels) - 1; i > 0; i-- {
		l := &p.levels[i]
		l.Backward(target[l.first:], x[l.first:])
		if p.Activation == ReLU {
			kernel.ThroughReLU(l.below, l.in)
		} else {
			kernel.ThroughTanh(l.below, l.in)
		}
	}
	p.levels[0].Backward(target, x)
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
