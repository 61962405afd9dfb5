package kernel

import "unsafe"

// The kernels of a dense layer on one row. A layer is its weights, output by output, and then its biases.
// The values of its inputs are padded with zeros to whole blocks, and so an odd last weight pairs up with what follows it.

// Forward sets out to weights·in plus the biases.
func Forward(out, layer, in []float64, outputs, inputs int) {
	to, weights, from := start(out, Padded(outputs)), start(layer, outputs*(inputs+1)), start(in, Padded(inputs))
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

// Backward sets below to weightsᵀ·deltas, and adds the layer's gradient for those deltas to target, which may be the layer itself.
func Backward(below, target, layer, deltas, in []float64, outputs, inputs int) {
	down, from, above := start(below, Padded(inputs)), start(in, Padded(inputs)), start(deltas, outputs)
	to, weights, lineSize := start(target, outputs*(inputs+1)), start(layer, outputs*(inputs+1)), inputs*numberSize
	j := 0
	for ; j+blockSize <= lineSize; j += blockSize {
		a := unsafe.Add(from, j)
		a0, a1, a2, a3 := pairAt(a, 0), pairAt(a, pairSize), pairAt(a, 2*pairSize), pairAt(a, 3*pairSize)
		s0 := both(0)
		s1, s2, s3 := s0, s0, s0
		for output := range outputs {
			d, at := both(*numberAt(above, output*numberSize)), output*lineSize+j
			w, t := unsafe.Add(weights, at), unsafe.Add(to, at)
			s0, s1, s2, s3 = s0.Add(d.Mul(pairAt(w, 0))), s1.Add(d.Mul(pairAt(w, pairSize))), s2.Add(d.Mul(pairAt(w, 2*pairSize))), s3.Add(d.Mul(pairAt(w, 3*pairSize)))
			setBlock(t, pairAt(t, 0).Add(d.Mul(a0)), pairAt(t, pairSize).Add(d.Mul(a1)), pairAt(t, 2*pairSize).Add(d.Mul(a2)), pairAt(t, 3*pairSize).Add(d.Mul(a3)))
		}
		setBlock(unsafe.Add(down, j), s0, s1, s2, s3)
	}
	for ; j < lineSize; j += pairSize {
		a, sum := pairAt(from, j), both(0)
		for output := range outputs {
			d, at := both(*numberAt(above, output*numberSize)), output*lineSize+j
			sum = sum.Add(d.Mul(pairAt(weights, at)))
			setPair(to, at, pairAt(to, at).Add(d.Mul(a)))
		}
		setPair(down, j, sum)
	}
	AddScaled(target[outputs*inputs:][:outputs], 1, deltas)
}
