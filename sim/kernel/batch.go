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
	to, from, weights := start(out, w.Outputs*rows), start(in, w.Inputs*rows), start(w.Values, w.Outputs*w.Inputs)
	bias, outputSize, inputSize, unitSize := start(biases, w.Outputs), w.OutputStride*numberSize, w.InputStride*numberSize, rows*numberSize
	pairs := w.Outputs &^ 1
	for first := 0; first < pairs; first += 2 {
		multiplyTwo(unsafe.Add(to, first*unitSize), unsafe.Add(weights, first*outputSize), from,
			*numberAt(bias, first*numberSize), *numberAt(bias, (first+1)*numberSize), w.Inputs&^1, inputSize, outputSize, unitSize)
	}
	if last := w.Inputs - 1; last&1 == 0 {
		addInput(to, unsafe.Add(weights, last*inputSize), unsafe.Add(from, last*unitSize), pairs, outputSize, unitSize)
	}
	if pairs < w.Outputs {
		multiplyOne(unsafe.Add(to, pairs*unitSize), unsafe.Add(weights, pairs*outputSize), from, biases[pairs], w.Inputs, inputSize, unitSize)
	}
}

func addInput(to, weights, from unsafe.Pointer, outputs, outputSize, unitSize int) {
	for block := 0; block < unitSize; block += blockSize {
		a := unsafe.Add(from, block)
		a0, a1, a2, a3 := load(a), pairAt(a, pairSize), pairAt(a, 2*pairSize), pairAt(a, 3*pairSize)
		for output := range outputs {
			t, u := unsafe.Add(to, output*unitSize+block), bothAt(weights, output*outputSize)
			setBlock(t, load(t).Add(u.Mul(a0)), pairAt(t, pairSize).Add(u.Mul(a1)), pairAt(t, 2*pairSize).Add(u.Mul(a2)), pairAt(t, 3*pairSize).Add(u.Mul(a3)))
		}
	}
}

func addOne(p, q, u, v, a pair) (pair, pair) { return p.Add(u.Mul(a)), q.Add(v.Mul(a)) }

// multiplyTwo takes two outputs and an even number of inputs. One more branch or variable here costs a fifth of its speed.
func multiplyTwo(to, weights, from unsafe.Pointer, firstBias, secondBias float64, inputs, inputSize, outputSize, unitSize int) {
	for block := 0; block < unitSize; block += blockSize {
		p0, q0, weight, a := both(firstBias), both(secondBias), 0, unsafe.Add(from, block)
		p1, p2, p3, q1, q2, q3 := p0, p0, p0, q0, q0, q0
		for end := unsafe.Add(a, inputs*unitSize); a != end; {
			u, v, x := bothAt(weights, weight), bothAt(weights, weight+outputSize), load(a)
			p0, q0, x = p0.Add(u.Mul(x)), q0.Add(v.Mul(x)), pairAt(a, pairSize)
			p1, q1, x = p1.Add(u.Mul(x)), q1.Add(v.Mul(x)), pairAt(a, 2*pairSize)
			p2, q2, x = p2.Add(u.Mul(x)), q2.Add(v.Mul(x)), pairAt(a, 3*pairSize)
			p3, q3 = p3.Add(u.Mul(x)), q3.Add(v.Mul(x))
			a, weight = unsafe.Add(a, unitSize), weight+inputSize
			u, v, x = bothAt(weights, weight), bothAt(weights, weight+outputSize), load(a)
			p0, q0, x = p0.Add(u.Mul(x)), q0.Add(v.Mul(x)), pairAt(a, pairSize)
			p1, q1, x = p1.Add(u.Mul(x)), q1.Add(v.Mul(x)), pairAt(a, 2*pairSize)
			p2, q2, x = p2.Add(u.Mul(x)), q2.Add(v.Mul(x)), pairAt(a, 3*pairSize)
			p3, q3 = p3.Add(u.Mul(x)), q3.Add(v.Mul(x))
			a, weight = unsafe.Add(a, unitSize), weight+inputSize
		}
		setBlock(unsafe.Add(to, block), p0, p1, p2, p3)
		setBlock(unsafe.Add(to, unitSize+block), q0, q1, q2, q3)
	}
}

func multiplyOne(to, weights, from unsafe.Pointer, bias float64, inputs, inputSize, unitSize int) {
	for block := 0; block < unitSize; block += blockSize {
		p0 := both(bias)
		p1, p2, p3 := p0, p0, p0
		for i := range inputs {
			a, u := unsafe.Add(from, i*unitSize+block), bothAt(weights, i*inputSize)
			p0, p1 = addOne(p0, p1, load(a), pairAt(a, pairSize), u)
			p2, p3 = addOne(p2, p3, pairAt(a, 2*pairSize), pairAt(a, 3*pairSize), u)
		}
		setBlock(unsafe.Add(to, block), p0, p1, p2, p3)
	}
}

// AddOuter adds deltas·inᵀ to a matrix of outputs by inputs, and each output's sum of deltas to biases, for whole blocks of rows.
func AddOuter(matrix, biases, deltas, in []float64, outputs, inputs, rows int) {
	to, sums, above, below := start(matrix, outputs*inputs), start(biases, outputs), start(deltas, outputs*rows), start(in, inputs*rows)
	block, unitSize := 0, rows*numberSize
	for ; block+2*blockSize <= unitSize; block += 2 * blockSize {
		addOuterOfTwoBlocks(to, sums, unsafe.Add(above, block), unsafe.Add(below, block), outputs, inputs, unitSize)
	}
	if block < unitSize {
		addOuterOfBlock(to, sums, unsafe.Add(above, block), unsafe.Add(below, block), outputs, inputs, unitSize)
	}
	// Those take the inputs in pairs.
	for output := 0; output < outputs && inputs&1 == 1; output++ {
		matrix[(output+1)*inputs-1] += Dot(deltas[output*rows:][:rows], in[(inputs-1)*rows:])
	}
}

func products(d0, d1 pair, a unsafe.Pointer, offset int) pair {
	return d0.Mul(pairAt(a, offset)).Add(d1.Mul(pairAt(a, offset+pairSize)))
}

func addOuterOfTwoBlocks(to, sums, deltas, in unsafe.Pointer, outputs, inputs, unitSize int) {
	for output := range outputs {
		d := unsafe.Add(deltas, output*unitSize)
		d0, d1, d2, d3 := load(d), pairAt(d, pairSize), pairAt(d, 2*pairSize), pairAt(d, 3*pairSize)
		d4, d5, d6, d7 := pairAt(d, 4*pairSize), pairAt(d, 5*pairSize), pairAt(d, 6*pairSize), pairAt(d, 7*pairSize)
		*numberAt(sums, output*numberSize) += total(d0.Add(d1).Add(d2.Add(d3)).Add(d4.Add(d5).Add(d6.Add(d7))))
		at := output * inputs * numberSize
		for a, end := in, unsafe.Add(in, inputs&^1*unitSize); a != end; a, at = unsafe.Add(a, 2*unitSize), at+pairSize {
			b := unsafe.Add(a, unitSize)
			p := products(d0, d1, a, 0).Add(products(d2, d3, a, 2*pairSize)).Add(products(d4, d5, a, 4*pairSize).Add(products(d6, d7, a, 6*pairSize)))
			q := products(d0, d1, b, 0).Add(products(d2, d3, b, 2*pairSize)).Add(products(d4, d5, b, 4*pairSize).Add(products(d6, d7, b, 6*pairSize)))
			setPair(to, at, pairAt(to, at).Add(totals(p, q)))
		}
	}
}

func addOuterOfBlock(to, sums, deltas, in unsafe.Pointer, outputs, inputs, unitSize int) {
	for output := range outputs {
		d := unsafe.Add(deltas, output*unitSize)
		d0, d1, d2, d3 := load(d), pairAt(d, pairSize), pairAt(d, 2*pairSize), pairAt(d, 3*pairSize)
		*numberAt(sums, output*numberSize) += total(d0.Add(d1).Add(d2.Add(d3)))
		at := output * inputs * numberSize
		for a, end := in, unsafe.Add(in, inputs&^1*unitSize); a != end; a, at = unsafe.Add(a, 2*unitSize), at+pairSize {
			b := unsafe.Add(a, unitSize)
			p, q := products(d0, d1, a, 0).Add(products(d2, d3, a, 2*pairSize)), products(d0, d1, b, 0).Add(products(d2, d3, b, 2*pairSize))
			setPair(to, at, pairAt(to, at).Add(totals(p, q)))
		}
	}
}
