package network

import (
	"math"

	"sgdlab/sim/dataset"
	"sgdlab/sim/fastmath"
	"sgdlab/sim/kernel"
)

// outputs are the last layer's values for one row. They lie stride apart.
type outputs struct {
	values        []float64
	count, stride int
}

func (z outputs) at(class int) float64 { return z.values[class*z.stride] }

func (z outputs) largest() float64 {
	largest := z.values[0]
	for class := range z.count {
		if value := z.at(class); value > largest {
			largest = value
		}
	}
	return largest
}

func decayed(t float64) float64 { return fastmath.Join(fastmath.Split(t)) }

// slopes writes scale times the loss's derivative by each output of one row to deltas.
// The row's loss is linear + ln(1 + excess), which leaves the logarithm to those who want it.
func slopes(task dataset.Task, z []float64, y, scale float64, deltas []float64) (linear, excess float64) {
	switch task {
	case dataset.TwoClasses:
		margin := y * z[0]
		tail, negative := fastmath.Join(fastmath.Split(math.Abs(margin))), 0.5-math.Copysign(0.5, margin)
		deltas[0] = -scale * y * (negative + (1-negative)*tail) / (1 + tail)
		return (math.Abs(margin) - margin) / 2, tail
	case dataset.Regression:
		residual := z[0] - y
		deltas[0] = scale * residual
		return residual * residual / 2, 0
	}
	largest, sum := outputs{z, len(z), 1}.largest(), 0.0
	for class, value := range z {
		deltas[class] = value - largest
	}
	kernel.Exp(deltas[:kernel.InQuads(len(z))])
	for _, weight := range deltas[:len(z)] {
		sum += weight
	}
	for class := range z {
		deltas[class] *= scale / sum
	}
	deltas[int(y)] -= scale
	return largest - z[int(y)], sum - 1
}

// differentiate returns the sum of the losses of a chunk's rows, if wanted, and sets the last deltas to scale times their slopes.
// The deltas of the padding are zero.
func (f *objective) differentiate(table *dataset.Table, rows []int32, scale float64, wantsLoss bool) (loss float64) {
	last := len(f.layers)
	z, deltas := f.values[last], f.deltas[last]
	if len(rows) < f.lanes {
		clear(f.used(f.deltas, last))
	}
	switch table.Task {
	case dataset.Regression:
		for r, i := range rows {
			residual := z[r] - table.Y[i]
			deltas[r], loss = scale*residual, loss+residual*residual/2
		}
	case dataset.TwoClasses:
		margins := f.spare[:kernel.InQuads(len(rows))]
		*(*[kernel.Quad]float64)(margins[len(margins)-kernel.Quad:]) = [...]float64{kernel.Far, kernel.Far, kernel.Far, kernel.Far}
		for r, i := range rows {
			margins[r] = table.Y[i] * z[r]
		}
		if wantsLoss {
			loss = kernel.LogisticLoss(margins)
		}
		if scale != 0 {
			kernel.Pulls(margins)
			for r, i := range rows {
				deltas[r] = -scale * table.Y[i] * margins[r]
			}
		}
	default:
		loss = f.softmax(table, rows, scale)
	}
	return loss
}

func (f *objective) softmax(table *dataset.Table, rows []int32, scale float64) (loss float64) {
	last, product := len(f.layers), 1.0
	z, deltas := f.values[last], f.deltas[last]
	largest, sums := f.spare[:chunk], f.spare[chunk:]
	kernel.Softmax(deltas, largest, sums, z, f.widths[last], f.lanes, scale)
	for r, i := range rows {
		own := int(table.Y[i])*f.lanes + r
		deltas[own] -= scale
		loss, product = loss+largest[r]-z[own], product*sums[r]
	}
	for r := len(rows); r < f.lanes; r++ {
		for class := range f.widths[last] {
			deltas[class*f.lanes+r] = 0
		}
	}
	return loss + math.Log(product)
}

// curve replaces a change of the outputs by scale times the change that it makes in the loss's derivatives.
func curve(task dataset.Task, z outputs, scale float64, change []float64) {
	switch task {
	case dataset.Regression:
		change[0] *= scale
	case dataset.TwoClasses:
		tail := decayed(math.Abs(z.values[0]))
		change[0] *= scale * tail / (1 + tail) / (1 + tail)
	default:
		largest, sum, mean := z.largest(), 0.0, 0.0
		for class := range z.count {
			weight := decayed(largest - z.at(class))
			sum, mean = sum+weight, mean+weight*change[class*z.stride]
		}
		for class := range z.count {
			change[class*z.stride] = scale * decayed(largest-z.at(class)) / sum * (change[class*z.stride] - mean/sum)
		}
	}
}

// credit is 1 if the row is classed rightly and 0 if not. Classes that tie share it.
func credit(task dataset.Task, z outputs, y float64) float64 {
	if task != dataset.ManyClasses {
		if margin := y * z.values[0]; margin != 0 {
			return max(math.Copysign(1, margin), 0)
		}
		return 0.5
	}
	largest, ties := z.largest(), 0.0
	if z.at(int(y)) != largest {
		return 0
	}
	for class := range z.count {
		if z.at(class) == largest {
			ties++
		}
	}
	return 1 / ties
}
