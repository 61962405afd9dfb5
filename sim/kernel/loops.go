//go:build !(goexperiment.simd && wasm)

package kernel

// Without vector instructions, the loops that loops_wasm.go declares are their plain twins.
var (
	multiply     = plainMultiply
	addOuter     = plainAddOuter
	forward      = plainForward
	backward     = plainBackward
	descend      = plainDescend
	sumGaussians = plainSumGaussians
)
