package network

import (
	"slices"

	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
)

// tangents holds how a chunk's values and deltas change as x moves along a direction. This is Pearlmutter's method.
type tangents struct {
	values, deltas, spare [][]float64
	// unused takes sums of deltas that are no part of the product.
	unused []float64
}

var _ problem.Curved = (*objective)(nil)

func (f *objective) HessianProduct(x, v, product []float64) {
	if f.tangents == nil {
		f.tangents = &tangents{f.buffers(chunk), f.buffers(chunk), f.buffers(chunk), make([]float64, len(f.zeros))}
	}
	share, last := 1/float64(len(f.allRows)), len(f.layers)
	f.ridge(v, product)
	for rows := range slices.Chunk(f.allRows, chunk) {
		f.forward(x, f.table.X, rows)
		f.differentiate(f.table, rows, share, false)
		f.forwardTangents(x, v)
		deltas := f.used(f.tangents.deltas, last)
		copy(deltas, f.tangents.values[last])
		for r := range f.lanes {
			if r < len(rows) {
				curve(f.table.Task, f.outputsOf(r), share, deltas[r:])
			} else {
				curve(f.table.Task, f.outputsOf(r), 0, deltas[r:])
			}
		}
		f.backwardTangents(x, v, product)
	}
}

func (f *objective) forwardTangents(x, v []float64) {
	t := f.tangents
	for i, l := range f.layers {
		out := f.used(t.values, i+1)
		kernel.Multiply(out, l.weights(v), f.values[i], l.biases(v), f.lanes)
		if i > 0 {
			kernel.Multiply(t.spare[i+1], l.weights(x), t.values[i], f.zeros, f.lanes)
			kernel.AddScaled(out, 1, t.spare[i+1])
		}
		if i < len(f.Hidden) {
			f.throughActivation(out, f.values[i+1])
		}
	}
}

func (f *objective) backwardTangents(x, v, product []float64) {
	t := f.tangents
	for i, l := range slices.Backward(f.layers) {
		kernel.AddOuter(l.weights(product).Values, l.biases(product), t.deltas[i+1], f.values[i], l.outputs, l.inputs, f.lanes)
		if i == 0 {
			return
		}
		kernel.AddOuter(l.weights(product).Values, t.unused, f.deltas[i+1], t.values[i], l.outputs, l.inputs, f.lanes)

		deltas, changes := f.used(f.deltas, i), f.used(t.deltas, i)
		kernel.Multiply(deltas, l.weights(x).Transposed(), f.deltas[i+1], f.zeros, f.lanes)
		kernel.Multiply(changes, l.weights(x).Transposed(), t.deltas[i+1], f.zeros, f.lanes)
		kernel.Multiply(t.spare[i], l.weights(v).Transposed(), f.deltas[i+1], f.zeros, f.lanes)
		kernel.AddScaled(changes, 1, t.spare[i])
		f.throughActivation(changes, f.values[i])
		if f.Activation == Tanh {
			// The slope 1 − a² changes by −2a times the change of a.
			values, moved := f.used(f.values, i), f.used(t.values, i)
			for j, delta := range deltas {
				changes[j] -= 2 * values[j] * moved[j] * delta
			}
		}
		f.throughActivation(deltas, f.values[i])
	}
}
