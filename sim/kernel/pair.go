//go:build !(goexperiment.simd && wasm)

package kernel

import (
	"math"
	"unsafe"
)

// pair is the plain twin of the vector in pair_simd.go, where its functions are described.
type pair struct{ a, b float64 }

func (p pair) Add(q pair) pair { return pair{p.a + q.a, p.b + q.b} }

func (p pair) Sub(q pair) pair { return pair{p.a - q.a, p.b - q.b} }

// Mul converts its products, which keeps the compiler from fusing them with a sum.
func (p pair) Mul(q pair) pair { return pair{float64(p.a * q.a), float64(p.b * q.b)} } //nolint:unconvert

func (p pair) Div(q pair) pair { return pair{p.a / q.a, p.b / q.b} }

func (p pair) Max(q pair) pair { return pair{max(p.a, q.a), max(p.b, q.b)} }

func (p pair) Abs() pair { return pair{math.Abs(p.a), math.Abs(p.b)} }

func (p pair) Sqrt() pair { return pair{math.Sqrt(p.a), math.Sqrt(p.b)} }

func load(at unsafe.Pointer) pair { return *(*pair)(at) }

func store(at unsafe.Pointer, p pair) { *(*pair)(at) = p }

func both(value float64) pair { return pair{value, value} }

func total(p pair) float64 { return p.a + p.b }

func totals(p, q pair) pair { return pair{total(p), total(q)} }

func pairOf(a, b float64) pair { return pair{a, b} }

func lanes(p pair) (a, b float64) { return p.a, p.b }

func within(p, low, high pair) pair {
	const lowerHalf = 1<<32 - 1
	cut := func(value, low, high float64) float64 {
		bits := math.Float64bits(value)
		upper := min(int32(min(uint32(bits>>32), uint32(math.Float64bits(low)>>32))), int32(math.Float64bits(high)>>32))
		return math.Float64frombits(uint64(uint32(upper))<<32 | bits&lowerHalf)
	}
	return pair{cut(p.a, low.a, high.a), cut(p.b, low.b, high.b)}
}

func ifPositive(a, p pair) (kept pair) {
	if a.a > 0 {
		kept.a = p.a
	}
	if a.b > 0 {
		kept.b = p.b
	}
	return kept
}

func asExponent(p pair) pair {
	return pair{math.Float64frombits(math.Float64bits(p.a) << 52), math.Float64frombits(math.Float64bits(p.b) << 52)}
}
