package kernel

import "gonum.org/v1/gonum/floats"

// The plain twins of dense_wasm.s.

func plainMultiply(out, weights, in, biases []float64, inputs, outputStride, inputStride, rows int) {
	for output, bias := range biases {
		sums := out[output*rows:][:rows]
		for r := range sums {
			sums[r] = bias
		}
		for i := range inputs {
			floats.AddScaled(sums, weights[output*outputStride+i*inputStride], in[i*rows:][:rows])
		}
	}
}

func plainAddOuter(matrix, biases, deltas, in []float64, inputs, rows int) {
	for output := range biases {
		own := deltas[output*rows:][:rows]
		biases[output] += floats.Sum(own)
		for i := range inputs {
			matrix[output*inputs+i] += floats.Dot(own, in[i*rows:][:rows])
		}
	}
}

func plainForward(out, weights, in, biases []float64) {
	for output := range out {
		out[output] = floats.Dot(weights[output*len(in):][:len(in)], in) + biases[output]
	}
}

func plainBackward(l *Layer, target, parameters []float64) {
	inputs := len(l.in)
	clear(l.below)
	for output, delta := range l.above {
		floats.AddScaled(l.below, delta, parameters[output*inputs:][:inputs])
		floats.AddScaled(target[output*inputs:][:inputs], delta, l.in)
	}
	floats.Add(target[len(l.above)*inputs:], l.above)
}
