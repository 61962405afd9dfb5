//go:build goexperiment.simd && wasm

package kernel

import (
	"simd/archsimd"
	"unsafe"
)

// pair is two numbers in one vector register. This is the only file that uses Go's experimental interface to those.
type pair = archsimd.Float64x2

func load(at unsafe.Pointer) pair { return archsimd.LoadFloat64x2Array((*[2]float64)(at)) }

func store(at unsafe.Pointer, p pair) { p.StoreArray((*[2]float64)(at)) }

func both(value float64) pair { return archsimd.BroadcastFloat64x2(value) }

func total(p pair) float64 { return p.GetElem(0) + p.GetElem(1) }

func totals(p, q pair) pair { return pairOf(total(p), total(q)) }

func pairOf(a, b float64) pair { return both(a).SetElem(1, b) }

func lanes(p pair) (a, b float64) { return p.GetElem(0), p.GetElem(1) }

// within keeps each lane between two limits of unlike signs, which come from [limitAt]. It compares only their upper halves,
// as integers, which takes two instructions. A lane that is cut ends up to a millionth beyond its limit, and NaN is cut too.
func within(p, low, high pair) pair {
	words := p.ToBits().ReshapeToUint32s().Min(low.ToBits().ReshapeToUint32s())
	return words.BitsToInt32().Min(high.ToBits().ReshapeToUint32s().BitsToInt32()).ToBits().ReshapeToUint64s().BitsToFloat64()
}

// ifPositive keeps p in the lanes in which a is above zero, and clears the others.
func ifPositive(a, p pair) pair { return p.Masked(a.Greater(both(0))) }

// asExponent moves the lowest bits of each lane into its exponent.
func asExponent(p pair) pair { return p.ToBits().ShiftAllLeft(52).BitsToFloat64() }
