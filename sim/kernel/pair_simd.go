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

func totals(p, q pair) pair { return both(total(p)).SetElem(1, total(q)) }

// where takes p in the lanes in which a is below b, and q in the others.
func where(a, b, p, q pair) pair { return p.IfElse(a.Less(b), q) }

// ifPositive keeps p in the lanes in which a is above zero, and clears the others.
func ifPositive(a, p pair) pair { return p.Masked(a.Greater(both(0))) }

// asExponent moves the lowest bits of each lane into its exponent.
func asExponent(p pair) pair { return p.ToBits().ShiftAllLeft(52).BitsToFloat64() }
