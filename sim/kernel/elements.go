package kernel

import (
	"math"
	"unsafe"
)

// The kernels that go element by element. Those of the activations need whole blocks.

// Dot returns the product of u with as much of v.
func Dot(u, v []float64) float64 {
	first, second, size, j := start(u, len(u)), start(v, len(u)), len(u)*numberSize, 0
	p, q := both(0), both(0)
	for ; j+blockSize <= size; j += blockSize {
		a, b := unsafe.Add(first, j), unsafe.Add(second, j)
		p = p.Add(pairAt(a, 0).Mul(pairAt(b, 0)).Add(pairAt(a, pairSize).Mul(pairAt(b, pairSize))))
		q = q.Add(pairAt(a, 2*pairSize).Mul(pairAt(b, 2*pairSize)).Add(pairAt(a, 3*pairSize).Mul(pairAt(b, 3*pairSize))))
	}
	sum := total(p.Add(q))
	for ; j < size; j += numberSize {
		sum += *numberAt(first, j) * *numberAt(second, j)
	}
	return sum
}

// AddScaled adds scale·u to sum.
func AddScaled(sum []float64, scale float64, u []float64) {
	to, from, size, s, j := start(sum, len(sum)), start(u, len(sum)), len(sum)*numberSize, both(scale), 0
	for ; j+blockSize <= size; j += blockSize {
		t, a := unsafe.Add(to, j), unsafe.Add(from, j)
		setBlock(t, pairAt(t, 0).Add(s.Mul(pairAt(a, 0))), pairAt(t, pairSize).Add(s.Mul(pairAt(a, pairSize))),
			pairAt(t, 2*pairSize).Add(s.Mul(pairAt(a, 2*pairSize))), pairAt(t, 3*pairSize).Add(s.Mul(pairAt(a, 3*pairSize))))
	}
	for ; j < size; j += numberSize {
		*numberAt(to, j) += scale * *numberAt(from, j)
	}
}

// Combine sets out to a·u + b·v. It may be one of those two.
func Combine(out []float64, a float64, u []float64, b float64, v []float64) {
	to, first, second, size, j := start(out, len(out)), start(u, len(out)), start(v, len(out)), len(out)*numberSize, 0
	for p, q := both(a), both(b); j+2*pairSize <= size; j += 2 * pairSize {
		setPairs(to, j, p.Mul(pairAt(first, j)).Add(q.Mul(pairAt(second, j))), p.Mul(pairAt(first, j+pairSize)).Add(q.Mul(pairAt(second, j+pairSize))))
	}
	for ; j < size; j += numberSize {
		*numberAt(to, j) = a**numberAt(first, j) + b**numberAt(second, j)
	}
}

// Step subtracts size·direction from x, and returns the square of its new length.
func Step(x []float64, size float64, direction []float64) float64 {
	to, from, length, s, j := start(x, len(x)), start(direction, len(x)), len(x)*numberSize, both(size), 0
	squares := both(0)
	for ; j+blockSize <= length; j += blockSize {
		t, a := unsafe.Add(to, j), unsafe.Add(from, j)
		p0, p1 := load(t).Sub(s.Mul(load(a))), pairAt(t, pairSize).Sub(s.Mul(pairAt(a, pairSize)))
		p2, p3 := pairAt(t, 2*pairSize).Sub(s.Mul(pairAt(a, 2*pairSize))), pairAt(t, 3*pairSize).Sub(s.Mul(pairAt(a, 3*pairSize)))
		setBlock(t, p0, p1, p2, p3)
		squares = squares.Add(p0.Mul(p0).Add(p1.Mul(p1)).Add(p2.Mul(p2).Add(p3.Mul(p3))))
	}
	sum := total(squares)
	for ; j < length; j += numberSize {
		value := *numberAt(to, j) - size**numberAt(from, j)
		*numberAt(to, j), sum = value, sum+value*value
	}
	return sum
}

// Moments are the rates of [Adapt].
type Moments struct {
	// The means keep so much of themselves and add so much of a gradient. The squares do likewise with its square.
	KeepMean, AddMean, KeepSquare, AddSquare float64
	// The direction is Scale·mean/(√square + Eps).
	Scale, Eps float64
}

// Adapt updates running means and squares by a gradient, and replaces that by their direction.
func Adapt(gradient, means, squares []float64, rates *Moments) {
	g, m, s := start(gradient, len(gradient)), start(means, len(gradient)), start(squares, len(gradient))
	keepMean, addMean, keepSquare, addSquare := both(rates.KeepMean), both(rates.AddMean), both(rates.KeepSquare), both(rates.AddSquare)
	scale, eps, j := both(rates.Scale), both(rates.Eps), 0
	for ; j+pairSize <= len(gradient)*numberSize; j += pairSize {
		own := pairAt(g, j)
		mean, square := keepMean.Mul(pairAt(m, j)).Add(addMean.Mul(own)), keepSquare.Mul(pairAt(s, j)).Add(addSquare.Mul(own).Mul(own))
		setPair(m, j, mean)
		setPair(s, j, square)
		setPair(g, j, scale.Mul(mean).Div(square.Sqrt().Add(eps)))
	}
	if last := len(gradient) - 1; last&1 == 0 {
		own := gradient[last]
		means[last], squares[last] = rates.KeepMean*means[last]+rates.AddMean*own, rates.KeepSquare*squares[last]+rates.AddSquare*own*own
		gradient[last] = rates.Scale * means[last] / (math.Sqrt(squares[last]) + rates.Eps)
	}
}

// ThroughTanh multiplies each delta by the slope of tanh where it has the given value.
func ThroughTanh(deltas, values []float64) {
	to, from, one := start(deltas, len(deltas)), start(values, len(deltas)), both(1)
	for j := 0; j < len(deltas)*numberSize; j += blockSize {
		d, a := unsafe.Add(to, j), unsafe.Add(from, j)
		a0, a1, a2, a3 := pairAt(a, 0), pairAt(a, pairSize), pairAt(a, 2*pairSize), pairAt(a, 3*pairSize)
		setBlock(d, pairAt(d, 0).Mul(one.Sub(a0.Mul(a0))), pairAt(d, pairSize).Mul(one.Sub(a1.Mul(a1))),
			pairAt(d, 2*pairSize).Mul(one.Sub(a2.Mul(a2))), pairAt(d, 3*pairSize).Mul(one.Sub(a3.Mul(a3))))
	}
}

// ReLU clears the values that are not above zero.
func ReLU(values []float64) { ThroughReLU(values, values) }

// ThroughReLU clears the deltas of the values that are not above zero.
func ThroughReLU(deltas, values []float64) {
	to, from := start(deltas, len(deltas)), start(values, len(deltas))
	for j := 0; j < len(deltas)*numberSize; j += blockSize {
		d, a := unsafe.Add(to, j), unsafe.Add(from, j)
		setBlock(d, ifPositive(pairAt(a, 0), pairAt(d, 0)), ifPositive(pairAt(a, pairSize), pairAt(d, pairSize)),
			ifPositive(pairAt(a, 2*pairSize), pairAt(d, 2*pairSize)), ifPositive(pairAt(a, 3*pairSize), pairAt(d, 3*pairSize)))
	}
}
