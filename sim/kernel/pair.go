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

func load(at unsafe.Pointer) pair { return *(*pair)(at) }

func store(at unsafe.Pointer, p pair) { *(*pair)(at) = p }

func both(value float64) pair { return pair{value, value} }

func total(p pair) float64 { return p.a + p.b }

func totals(p, q pair) pair { return pair{total(p), total(q)} }

func where(a, b, p, q pair) pair {
	if a.a < b.a {
		q.a = p.a
	}
	if a.b < b.b {
		q.b = p.b
	}
	return q
}

func ifPositive(a, p pair) pair { return where(pair{}, a, p, pair{}) }

func asExponent(p pair) pair {
	return pair{math.Float64frombits(math.Float64bits(p.a) << 52), math.Float64frombits(math.Float64bits(p.b) << 52)}
}
