// Package fastmath holds a table-based exponential: math.Exp is the largest
// cost of a step in WebAssembly.
//
// Each function here is small enough to be inlined, and has no branch, as calls and jumps are slow there too.
package fastmath

import "math"

const (
	fineBits   = 8
	fineSize   = 1 << fineBits
	coarseSize = 1024
)

// fine[j] is exp(−j/fineSize), and coarse[i] is exp(−i), which ends in zeros.
var (
	fine   [fineSize]float64
	coarse [coarseSize]float64
)

func init() {
	for j := range fine {
		fine[j] = math.Exp(-float64(j) / fineSize)
	}
	for i := range coarse {
		coarse[i] = math.Exp(-float64(i))
	}
}

// Split writes exp(−t), for a finite t ≥ 0, as scale·exp(r) with a tiny r.
func Split(t float64) (scale, r float64) {
	whole := math.RoundToEven(t * fineSize)
	k := uint64(int64(whole))
	i := int64(k >> fineBits)
	return fine[k%fineSize] * coarse[(i|(coarseSize-1-i)>>63)&(coarseSize-1)], whole*(1.0/fineSize) - t
}

// Join finishes what Split began. Join(Split(t)) is exp(−t) to a relative error below 1e-15.
func Join(scale, r float64) float64 {
	r2 := r * r
	return scale + scale*(r+r2*(0.5+r*(1.0/6)+r2*(1.0/24)))
}
