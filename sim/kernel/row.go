package kernel

import "unsafe"

// The kernels of a dense layer on one row. Its parameters are its weights, output by output, and then its biases.
// The values of its inputs are padded with zeros to whole blocks, and so an odd last weight pairs up with what follows it.

// Layer holds the buffers of a layer: the values of its inputs and its outputs, and the deltas of both.
type Layer struct {
	in, out, below, above unsafe.Pointer
	outputs, inputs       int
}

// NewLayer takes buffers that are padded to whole blocks.
func NewLayer(in, out, below, above []float64, outputs, inputs int) Layer {
	return Layer{start(in, Padded(inputs)), start(out, Padded(outputs)), start(below, Padded(inputs)), start(above, Padded(outputs)), outputs, inputs}
}

// Forward sets the outputs to weights·inputs plus the biases.
func (l *Layer) Forward(parameters []float64) {
	to, from, outputs, inputs := l.out, l.in, l.outputs, l.inputs
	weights := start(parameters, outputs*(inputs+1))
	lineSize := inputs * numberSize
	biases, whole, output := unsafe.Add(weights, outputs*lineSize), lineSize&^(blockSize-1), 0
	for ; output+4 <= outputs; output += 4 {
		w0 := unsafe.Add(weights, output*lineSize)
		w1, w2, w3 := unsafe.Add(w0, lineSize), unsafe.Add(w0, 2*lineSize), unsafe.Add(w0, 3*lineSize)
		s0 := both(0)
		s1, s2, s3, j := s0, s0, s0, 0
		for ; j < whole; j += blockSize {
			a := unsafe.Add(from, j)
			a0, a1, a2, a3 := pairAt(a, 0), pairAt(a, pairSize), pairAt(a, 2*pairSize), pairAt(a, 3*pairSize)
			u0, u1, u2, u3 := unsafe.Add(w0, j), unsafe.Add(w1, j), unsafe.Add(w2, j), unsafe.Add(w3, j)
			s0 = s0.Add(a0.Mul(pairAt(u0, 0)).Add(a1.Mul(pairAt(u0, pairSize)))).Add(a2.Mul(pairAt(u0, 2*pairSize)).Add(a3.Mul(pairAt(u0, 3*pairSize))))
			s1 = s1.Add(a0.Mul(pairAt(u1, 0)).Add(a1.Mul(pairAt(u1, pairSize)))).Add(a2.Mul(pairAt(u1, 2*pairSize)).Add(a3.Mul(pairAt(u1, 3*pairSize))))
			s2 = s2.Add(a0.Mul(pairAt(u2, 0)).Add(a1.Mul(pairAt(u2, pairSize)))).Add(a2.Mul(pairAt(u2, 2*pairSize)).Add(a3.Mul(pairAt(u2, 3*pairSize))))
			s3 = s3.Add(a0.Mul(pairAt(u3, 0)).Add(a1.Mul(pairAt(u3, pairSize)))).Add(a2.Mul(pairAt(u3, 2*pairSize)).Add(a3.Mul(pairAt(u3, 3*pairSize))))
		}
		for ; j < lineSize; j += pairSize {
			a := pairAt(from, j)
			s0, s1, s2, s3 = s0.Add(a.Mul(pairAt(w0, j))), s1.Add(a.Mul(pairAt(w1, j))), s2.Add(a.Mul(pairAt(w2, j))), s3.Add(a.Mul(pairAt(w3, j)))
		}
		at := output * numberSize
		setPair(to, at, totals(s0, s1).Add(pairAt(biases, at)))
		setPair(to, at+pairSize, totals(s2, s3).Add(pairAt(biases, at+pairSize)))
	}
	for ; output < outputs; output++ {
		w, sum, j := unsafe.Add(weights, output*lineSize), both(0), 0
		for ; j < whole; j += blockSize {
			a, u := unsafe.Add(from, j), unsafe.Add(w, j)
			sum = sum.Add(pairAt(a, 0).Mul(pairAt(u, 0)).Add(pairAt(a, pairSize).Mul(pairAt(u, pairSize))))
			sum = sum.Add(pairAt(a, 2*pairSize).Mul(pairAt(u, 2*pairSize)).Add(pairAt(a, 3*pairSize).Mul(pairAt(u, 3*pairSize))))
		}
		for ; j < lineSize; j += pairSize {
			sum = sum.Add(pairAt(from, j).Mul(pairAt(w, j)))
		}
		*numberAt(to, output*numberSize) = total(sum) + *numberAt(biases, output*numberSize)
	}
}

// Backward sets the deltas below to weightsᵀ·deltas, and adds the layer's gradient to target, which may be the parameters themselves.
func (l *Layer) Backward(target, parameters []float64) {
	down, from, above, outputs, inputs := l.below, l.in, l.above, l.outputs, l.inputs
	to, weights, lineSize := start(target, outputs*(inputs+1)), start(parameters, outputs*(inputs+1)), inputs*numberSize
	j, end := 0, outputs*numberSize
	for ; j+blockSize <= lineSize; j += blockSize {
		a := unsafe.Add(from, j)
		a0, a1, a2, a3 := load(a), pairAt(a, pairSize), pairAt(a, 2*pairSize), pairAt(a, 3*pairSize)
		s0 := both(0)
		s1, s2, s3 := s0, s0, s0
		for output := 0; output < end; output += numberSize {
			d, at := bothAt(above, output), output*inputs+j
			w, t := unsafe.Add(weights, at), unsafe.Add(to, at)
			s0, s1 = addOne(s0, s1, load(w), pairAt(w, pairSize), d)
			s2, s3 = addOne(s2, s3, pairAt(w, 2*pairSize), pairAt(w, 3*pairSize), d)
			setBlock(t, load(t).Add(d.Mul(a0)), pairAt(t, pairSize).Add(d.Mul(a1)), pairAt(t, 2*pairSize).Add(d.Mul(a2)), pairAt(t, 3*pairSize).Add(d.Mul(a3)))
		}
		setBlock(unsafe.Add(down, j), s0, s1, s2, s3)
	}
	for ; j < lineSize; j += pairSize {
		a, sum := pairAt(from, j), both(0)
		for output := 0; output < end; output += numberSize {
			d, at := bothAt(above, output), output*inputs+j
			sum = sum.Add(d.Mul(pairAt(weights, at)))
			setPair(to, at, pairAt(to, at).Add(d.Mul(a)))
		}
		setPair(down, j, sum)
	}
	addBiases(unsafe.Add(to, outputs*lineSize), above, end)
}

func addBiases(biases, deltas unsafe.Pointer, end int) {
	j := 0
	for ; j+blockSize <= end; j += blockSize {
		t, d := unsafe.Add(biases, j), unsafe.Add(deltas, j)
		setBlock(t, load(t).Add(load(d)), pairAt(t, pairSize).Add(pairAt(d, pairSize)), pairAt(t, 2*pairSize).Add(pairAt(d, 2*pairSize)), pairAt(t, 3*pairSize).Add(pairAt(d, 3*pairSize)))
	}
	for ; j < end; j += numberSize {
		*numberAt(biases, j) += *numberAt(deltas, j)
	}
}

func addAt(to unsafe.Pointer, offset int, p pair) { setPair(to, offset, pairAt(to, offset).Add(p)) }

// BackwardFirst is [Layer.Backward] for the first layer, which has nothing below it.
func (l *Layer) BackwardFirst(target []float64) {
	from, above, outputs := l.in, l.above, l.outputs
	to, lineSize := start(target, outputs*(l.inputs+1)), l.inputs*numberSize
	output := 0
	for ; output+Quad <= outputs; output += Quad {
		d, line := unsafe.Add(above, output*numberSize), unsafe.Add(to, output*lineSize)
		d0, d1, d2, d3 := bothAt(d, 0), bothAt(d, numberSize), bothAt(d, 2*numberSize), bothAt(d, 3*numberSize)
		for j := 0; j < lineSize; j += pairSize {
			a := pairAt(from, j)
			addAt(line, j, d0.Mul(a))
			addAt(line, j+lineSize, d1.Mul(a))
			addAt(line, j+2*lineSize, d2.Mul(a))
			addAt(line, j+3*lineSize, d3.Mul(a))
		}
	}
	for ; output < outputs; output++ {
		d := bothAt(above, output*numberSize)
		for j := 0; j < lineSize; j += pairSize {
			addAt(to, output*lineSize+j, d.Mul(pairAt(from, j)))
		}
	}
	addBiases(unsafe.Add(to, outputs*lineSize), above, outputs*numberSize)
}
