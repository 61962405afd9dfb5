package kernel

import (
	"math"
	"unsafe"
)

// The kernels that go element by element. All but Dot and AddScaled need whole blocks.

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

// Tanh replaces each value by its tanh, to a relative error of about 1e-15.
func Tanh(values []float64) {
	// Adding rounder leaves the nearest whole number, with an exponent's bias, in the lowest bits.
	const saturated, rounder = 20, 0x1.8p52 + 1023
	at, size := start(values, len(values)), len(values)*numberSize
	high, low, shift, one := both(saturated), both(-saturated), both(rounder), both(1)
	for j := 0; j < size; j += 2 * pairSize {
		y, z := pairAt(at, j), pairAt(at, j+pairSize)
		y, z = where(high, y, high, where(y, low, low, y)), where(high, z, high, where(z, low, low, z))
		// exp(2y) is s·2ʳ for a power of two s and a small r, and 2ʳ is (even + odd)/(even − odd), its Padé approximant.
		y, z = y.Mul(both(2/math.Ln2)), z.Mul(both(2/math.Ln2))
		m, n := y.Add(shift), z.Add(shift)
		r, t := y.Sub(m.Sub(shift)), z.Sub(n.Sub(shift))
		r2, t2 := r.Mul(r), t.Mul(t)
		evenY, evenZ := r2.Mul(both(pade4)).Add(both(pade2)).Mul(r2).Add(one), t2.Mul(both(pade4)).Add(both(pade2)).Mul(t2).Add(one)
		oddY, oddZ := r2.Mul(both(pade5)).Add(both(pade3)).Mul(r2).Add(both(pade1)).Mul(r), t2.Mul(both(pade5)).Add(both(pade3)).Mul(t2).Add(both(pade1)).Mul(t)
		s, u := asExponent(m), asExponent(n)
		lessY, moreY, lessZ, moreZ := s.Sub(one), s.Add(one), u.Sub(one), u.Add(one)
		setPair(at, j, lessY.Mul(evenY).Add(moreY.Mul(oddY)).Div(moreY.Mul(evenY).Add(lessY.Mul(oddY))))
		setPair(at, j+pairSize, lessZ.Mul(evenZ).Add(moreZ.Mul(oddZ)).Div(moreZ.Mul(evenZ).Add(lessZ.Mul(oddZ))))
	}
}

// The coefficients of the Padé approximant of 2ʳ of order five.
const (
	pade1 = math.Ln2 / 2
	pade2 = math.Ln2 * math.Ln2 / 9
	pade3 = math.Ln2 * math.Ln2 * math.Ln2 / 72
	pade4 = math.Ln2 * math.Ln2 * math.Ln2 * math.Ln2 / 1008
	pade5 = math.Ln2 * math.Ln2 * math.Ln2 * math.Ln2 * math.Ln2 / 30240
)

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
