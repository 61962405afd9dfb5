package kernel

import "unsafe"

// The kernels of a dense layer on a batch. A batch's values lie unit by unit, with the rows of one unit side by side.

// Weights is a matrix of outputs by inputs, with so many numbers between neighbours along each.
type Weights struct {
	Values                    []float64
	Outputs, Inputs           int
	OutputStride, InputStride int
}

// Transposed returns the same matrix with its inputs for outputs.
func (w Weights) Transposed() Weights {
	return Weights{w.Values, w.Inputs, w.Outputs, w.InputStride, w.OutputStride}
}

// Gather lays some rows of a table of a width out as a batch, and leaves room for whole blocks of them.
func Gather(out, table []float64, rows []int32, width int) {
	lanes := Padded(len(rows))
	to, size := start(out, width*lanes), width*numberSize
	for r := 0; r < len(rows); r += 2 {
		a, b := start(table[int(rows[r])*width:], width), start(table[int(rows[min(r+1, len(rows)-1)])*width:], width)
		at, j := unsafe.Add(to, r*numberSize), 0
		for ; j+pairSize <= size; j += pairSize {
			setPair(at, j*lanes, pairOf(*numberAt(a, j), *numberAt(b, j)))
			setPair(at, (j+numberSize)*lanes, pairOf(*numberAt(a, j+numberSize), *numberAt(b, j+numberSize)))
		}
		if j < size {
			setPair(at, j*lanes, pairOf(*numberAt(a, j), *numberAt(b, j)))
		}
	}
}

// Multiply sets out to weights·in plus each output's bias, for whole blocks of rows.
func Multiply(out []float64, w Weights, in, biases []float64, rows int) {
	rows = Padded(rows)
	multiply(out[:w.Outputs*rows], w.Values[:w.Outputs*w.Inputs], in[:w.Inputs*rows], biases[:w.Outputs], w.Inputs, w.OutputStride, w.InputStride, rows)
}

// AddOuter adds deltas·inᵀ to a matrix of outputs by inputs, and each output's sum of deltas to biases, for whole blocks of rows.
func AddOuter(matrix, biases, deltas, in []float64, outputs, inputs, rows int) {
	rows = Padded(rows)
	addOuter(matrix[:outputs*inputs], biases[:outputs], deltas[:outputs*rows], in[:inputs*rows], inputs, rows)
}
