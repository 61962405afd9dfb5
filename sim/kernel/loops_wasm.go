//go:build goexperiment.simd

package kernel

//go:noescape
func multiply(out, weights, in, biases []float64, inputs, outputStride, inputStride, rows int)

//go:noescape
func addOuter(matrix, biases, deltas, in []float64, inputs, rows int)

//go:noescape
func forward(out, weights, in, biases []float64)

//go:noescape
func backward(l *Layer, target, parameters []float64)

//go:noescape
func descend(d *Descent, team []Descender, sizes []float64) (travel float64)

//go:noescape
func sumGaussians(sums *Gaussians, x, y float64, rows []int32)
