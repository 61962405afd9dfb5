// Package fastmath holds a table-based exponential: math.Exp is the largest
// cost of a step in WebAssembly.
package fastmath

import "math"

const (
	tableBits = 9
	tableSize = 1 << tableBits
	// Adding this leaves the nearest whole number in the low bits.
	rounder = 3 << 51
	// ln 2 in two parts; the first has few enough bits for exact products.
	ln2High = 6.93147180369123816490e-01
	ln2Low  = 1.90821492927058770002e-10
	// Beyond this the result would be subnormal.
	underflow = 708
)

var powersOfTwo = func() (table [tableSize]uint64) {
	for i := range table {
		table[i] = math.Float64bits(math.Exp2(float64(i) / tableSize))
	}
	return table
}()

// Decay returns exp(−t) for t ≥ 0, to a relative error below 1e-15.
func Decay(t float64) float64 {
	if t > underflow {
		return 0
	}
	shifted := rounder - t*(tableSize/math.Ln2)
	bits := math.Float64bits(shifted)
	whole := shifted - rounder
	r := (-t - whole*(ln2High/tableSize)) - whole*(ln2Low/tableSize)
	scale := math.Float64frombits(powersOfTwo[bits%tableSize] + bits>>tableBits<<52)
	r2 := r * r
	return scale + scale*(r+r2*(0.5+r*(1.0/6)+r2*(1.0/24)))
}
