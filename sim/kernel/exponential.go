package kernel

import (
	"math"
)

// The kernels that need an exponential. 2ʸ is s·2ʳ for a power of two s and a small r, and 2ʳ is (even + odd)/(even − odd),
// its Padé approximant of order five. So a quotient of exponentials takes one division, and is exact to about 1e-15.

// table holds the approximant's coefficients and the limits of y. A constant vector would take three instructions to make.
type table struct {
	one, rounder, pade1, pade2, pade3, pade4, pade5                            pair
	log2E, twiceLog2E, negativeLog2E, lowest, highest, lowestTanh, highestTanh pair
}

var constants table

func init() {
	const ln2 = math.Ln2
	c := &constants
	// Adding rounder leaves the nearest whole number, with an exponent's bias, in the lowest bits.
	c.one, c.rounder = both(1), both(0x1.8p52+1023)
	c.pade1, c.pade2, c.pade3 = both(ln2/2), both(ln2*ln2/9), both(ln2*ln2*ln2/72)
	c.pade4, c.pade5 = both(ln2*ln2*ln2*ln2/1008), both(ln2*ln2*ln2*ln2*ln2/30240)
	c.log2E, c.twiceLog2E, c.negativeLog2E = both(1/ln2), both(2/ln2), both(-1/ln2)
	// These make s exactly zero and infinite.
	c.lowest, c.highest = limitAt(-1023), limitAt(1024)
	c.lowestTanh, c.highestTanh = limitAt(-64), limitAt(64)
}

// limitAt returns a limit for [within]. Its lower half is the largest integer of the kind that it is compared as.
func limitAt(value float64) pair {
	lower := uint64(math.MaxInt32)
	if value < 0 {
		lower = math.MaxUint32
	}
	return both(math.Float64frombits(math.Float64bits(value) | lower))
}

func reduced(y pair) (s, r pair) {
	whole := y.Add(constants.rounder)
	return asExponent(whole), y.Sub(whole.Sub(constants.rounder))
}

func pade(r pair) (even, odd pair) {
	c, r2 := &constants, r.Mul(r)
	return r2.Mul(c.pade4).Add(c.pade2).Mul(r2).Add(c.one), r2.Mul(c.pade5).Add(c.pade3).Mul(r2).Add(c.pade1).Mul(r)
}

func powerOf(s, even, odd pair) pair { return s.Mul(even.Add(odd)).Div(even.Sub(odd)) }

// pullOf returns 1/(1 + 2ʸ).
func pullOf(s, even, odd pair) pair {
	below := even.Sub(odd)
	return below.Div(below.Add(s.Mul(even.Add(odd))))
}

// tanhOf returns (2ʸ − 1)/(2ʸ + 1), without cancellation near zero.
func tanhOf(s, even, odd pair) pair {
	less, more := s.Sub(constants.one), s.Add(constants.one)
	return less.Mul(even).Add(more.Mul(odd)).Div(more.Mul(even).Add(less.Mul(odd)))
}

// Tanh replaces each value by its tanh. It needs whole quads, as do the others here.
func Tanh(values []float64) {
	at, c := start(values, len(values)), &constants
	for j := 0; j < len(values)*numberSize; j += 2 * pairSize {
		s, r := reduced(within(pairAt(at, j).Mul(c.twiceLog2E), c.lowestTanh, c.highestTanh))
		u, t := reduced(within(pairAt(at, j+pairSize).Mul(c.twiceLog2E), c.lowestTanh, c.highestTanh))
		evenR, oddR := pade(r)
		evenT, oddT := pade(t)
		setPair(at, j, tanhOf(s, evenR, oddR))
		setPair(at, j+pairSize, tanhOf(u, evenT, oddT))
	}
}

// Exp replaces each value by its exponential. Below 1e-308 that is zero.
func Exp(values []float64) {
	at, c := start(values, len(values)), &constants
	for j := 0; j < len(values)*numberSize; j += 2 * pairSize {
		s, r := reduced(within(pairAt(at, j).Mul(c.log2E), c.lowest, c.highest))
		u, t := reduced(within(pairAt(at, j+pairSize).Mul(c.log2E), c.lowest, c.highest))
		evenR, oddR := pade(r)
		evenT, oddT := pade(t)
		setPair(at, j, powerOf(s, evenR, oddR))
		setPair(at, j+pairSize, powerOf(u, evenT, oddT))
	}
}

// Pulls replaces each margin m by 1/(1 + exp(m)), which is how steeply its logistic loss falls.
func Pulls(margins []float64) {
	at, c := start(margins, len(margins)), &constants
	for j := 0; j < len(margins)*numberSize; j += 2 * pairSize {
		s, r := reduced(within(pairAt(at, j).Mul(c.log2E), c.lowest, c.highest))
		u, t := reduced(within(pairAt(at, j+pairSize).Mul(c.log2E), c.lowest, c.highest))
		evenR, oddR := pade(r)
		evenT, oddT := pade(t)
		setPair(at, j, pullOf(s, evenR, oddR))
		setPair(at, j+pairSize, pullOf(u, evenT, oddT))
	}
}

// Softmax takes a batch's outputs for some classes, and sets out to scale times their chances. Each row's largest output, and
// its sum of exp(output − largest), are kept.
func Softmax(out, largest, sums, outputs []float64, classes, rows int, scale float64) {
	to, from, tops, totals, c := start(out, classes*rows), start(outputs, classes*rows), start(largest, rows), start(sums, rows), &constants
	unitSize := rows * numberSize
	for j := 0; j < unitSize; j += 2 * pairSize {
		end, top, nextTop := j+classes*unitSize, pairAt(from, j), pairAt(from, j+pairSize)
		for at := j + unitSize; at < end; at += unitSize {
			top, nextTop = top.Max(pairAt(from, at)), nextTop.Max(pairAt(from, at+pairSize))
		}
		sum, nextSum := both(0), both(0)
		for at := j; at < end; at += unitSize {
			s, r := reduced(within(pairAt(from, at).Sub(top).Mul(c.log2E), c.lowest, c.highest))
			u, t := reduced(within(pairAt(from, at+pairSize).Sub(nextTop).Mul(c.log2E), c.lowest, c.highest))
			evenR, oddR := pade(r)
			evenT, oddT := pade(t)
			p, q := powerOf(s, evenR, oddR), powerOf(u, evenT, oddT)
			setPairs(to, at, p, q)
			sum, nextSum = sum.Add(p), nextSum.Add(q)
		}
		setPairs(tops, j, top, nextTop)
		setPairs(totals, j, sum, nextSum)
		share, nextShare := both(scale).Div(sum), both(scale).Div(nextSum)
		for at := j; at < end; at += unitSize {
			setPairs(to, at, share.Mul(pairAt(to, at)), nextShare.Mul(pairAt(to, at+pairSize)))
		}
	}
}

// Far is a margin that has no loss and no pull. It pads a list of margins.
const Far = 1e4

// MostMargins is how many margins [LogisticLoss] takes.
const MostMargins = 512

// LogisticLoss returns the sum of ln(1 + exp(−m)) over the margins.
func LogisticLoss(margins []float64) float64 {
	// That is (|m| − m)/2 + ln(1 + exp(−|m|)), and the sum of those logarithms is the logarithm of a product.
	at, c := start(margins, len(margins)), &constants
	hinge, excess := both(0), both(0)
	for j := 0; j < len(margins)*numberSize; j += 2 * pairSize {
		m, n := pairAt(at, j), pairAt(at, j+pairSize)
		s, r := reduced(within(m.Abs().Mul(c.negativeLog2E), c.lowest, c.highest))
		u, t := reduced(within(n.Abs().Mul(c.negativeLog2E), c.lowest, c.highest))
		evenR, oddR := pade(r)
		evenT, oddT := pade(t)
		p, q := powerOf(s, evenR, oddR), powerOf(u, evenT, oddT)
		p = p.Add(q).Add(p.Mul(q))
		hinge, excess = hinge.Add(m.Abs().Sub(m).Add(n.Abs().Sub(n))), excess.Add(p).Add(excess.Mul(p))
	}
	a, b := lanes(excess)
	return total(hinge)/2 + math.Log1p(a+b+a*b)
}
