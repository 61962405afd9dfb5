package network

import (
	"math"

	"sgdlab/sim/dataset"
	"sgdlab/sim/fastmath"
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

// slopes writes scale times the loss's derivative by each output to deltas, which is laid out as the outputs are.
// The row's loss is linear + ln(1 + excess). That form lets many rows share one logarithm.
func slopes(task dataset.Task, z outputs, y, scale float64, deltas []float64) (linear, excess float64) {
	switch task {
	case dataset.Regression:
		residual := z.values[0] - y
		deltas[0] = scale * residual
		return residual * residual / 2, 0
	case dataset.TwoClasses:
		margin := y * z.values[0]
		tail, negative := decayed(math.Abs(margin)), 0.5-math.Copysign(0.5, margin)
		deltas[0] = -scale * y * (negative + (1-negative)*tail) / (1 + tail)
		return (math.Abs(margin) - margin) / 2, tail
	}
	largest, sum := z.largest(), 0.0
	for class := range z.count {
		deltas[class*z.stride] = decayed(largest - z.at(class))
		sum += deltas[class*z.stride]
	}
	share := scale / sum
	for class := range z.count {
		deltas[class*z.stride] *= share
	}
	deltas[int(y)*z.stride] -= scale
	return largest - z.at(int(y)), sum - 1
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
