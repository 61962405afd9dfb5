//go:build !(goexperiment.simd && wasm)

package kernel

var multiply, addOuter, forward, backward = plainMultiply, plainAddOuter, plainForward, plainBackward
