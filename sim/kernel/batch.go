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

// Multiply sets out to weights·in plus each output's bias. rows is a multiple of [Block].
func Multiply(out []float64, w Weights, in, biases []float64, rows int) {
	to, from, weights := start(out, w.Outputs*rows), start(in, w.Inputs*rows), start(w.Values, w.Outputs*w.Inputs)
	unitSize, inputs, inputSize := rows*numberSize, w.Inputs, w.InputStride*numberSize
	for first := 0; first < w.Outputs; first += 2 {
		// An odd last output is done twice.
		second := min(first+1, w.Outputs-1)
		firstRow, apart := unsafe.Add(weights, first*w.OutputStride*numberSize), (second-first)*w.OutputStride*numberSize
		firstBias, secondBias := biases[first], biases[second]
		for block := 0; block < unitSize; block += blockSize {
			p0, q0 := both(firstBias), both(secondBias)
			p1, p2, p3, q1, q2, q3 := p0, p0, p0, q0, q0, q0
			for i := range inputs {
				weight, a := unsafe.Add(firstRow, i*inputSize), unsafe.Add(from, i*unitSize+block)
				u, v := both(*numberAt(weight, 0)), both(*numberAt(weight, apart))
				a0, a1 := pairAt(a, 0), pairAt(a, pairSize)
				p0, p1, q0, q1 = p0.Add(u.Mul(a0)), p1.Add(u.Mul(a1)), q0.Add(v.Mul(a0)), q1.Add(v.Mul(a1))
				a2, a3 := pairAt(a, 2*pairSize), pairAt(a, 3*pairSize)
				p2, p3, q2, q3 = p2.Add(u.Mul(a2)), p3.Add(u.Mul(a3)), q2.Add(v.Mul(a2)), q3.Add(v.Mul(a3))
			}
			setBlock(unsafe.Add(to, first*unitSize+block), p0, p1, p2, p3)
			setBlock(unsafe.Add(to, second*unitSize+block), q0, q1, q2, q3)
		}
	}
}

func setBlock(at unsafe.Pointer, p0, p1, p2, p3 pair) {
	store(at, p0)
	store(unsafe.Add(at, pairSize), p1)
	store(unsafe.Add(at, 2*pairSize), p2)
	store(unsafe.Add(at, 3*pairSize), p3)
}

// AddOuter adds deltas·inᵀ to a matrix of outputs by inputs, and each output's sum of deltas to biases.
// rows is a multiple of [Block].
func AddOuter(matrix, biases, deltas, in []float64, outputs, inputs, rows int) {
	to, above, below := start(matrix, outputs*inputs), start(deltas, outputs*rows), start(in, inputs*rows)
	unitSize := rows * numberSize
	for output := range outputs {
		line, sum := unsafe.Add(to, output*inputs*numberSize), both(0)
		block := 0
		// The deltas of two blocks stay in registers while the inputs go by.
		for ; block+2*blockSize <= unitSize; block += 2 * blockSize {
			d := unsafe.Add(above, output*unitSize+block)
			d0, d1, d2, d3 := pairAt(d, 0), pairAt(d, pairSize), pairAt(d, 2*pairSize), pairAt(d, 3*pairSize)
			d4, d5, d6, d7 := pairAt(d, 4*pairSize), pairAt(d, 5*pairSize), pairAt(d, 6*pairSize), pairAt(d, 7*pairSize)
			sum = sum.Add(d0.Add(d1).Add(d2.Add(d3))).Add(d4.Add(d5).Add(d6.Add(d7)))
			for i := range inputs {
				a := unsafe.Add(below, i*unitSize+block)
				p := d0.Mul(pairAt(a, 0)).Add(d1.Mul(pairAt(a, pairSize))).Add(d2.Mul(pairAt(a, 2*pairSize))).Add(d3.Mul(pairAt(a, 3*pairSize)))
				q := d4.Mul(pairAt(a, 4*pairSize)).Add(d5.Mul(pairAt(a, 5*pairSize))).Add(d6.Mul(pairAt(a, 6*pairSize))).Add(d7.Mul(pairAt(a, 7*pairSize)))
				*numberAt(line, i*numberSize) += total(p.Add(q))
			}
		}
		if block < unitSize {
			d := unsafe.Add(above, output*unitSize+block)
			d0, d1, d2, d3 := pairAt(d, 0), pairAt(d, pairSize), pairAt(d, 2*pairSize), pairAt(d, 3*pairSize)
			sum = sum.Add(d0.Add(d1).Add(d2.Add(d3)))
			for i := range inputs {
				a := unsafe.Add(below, i*unitSize+block)
				p, q := d0.Mul(pairAt(a, 0)).Add(d1.Mul(pairAt(a, pairSize))), d2.Mul(pairAt(a, 2*pairSize)).Add(d3.Mul(pairAt(a, 3*pairSize)))
				*numberAt(line, i*numberSize) += total(p.Add(q))
			}
		}
		biases[output] += total(sum)
	}
}
