package kernel

// Layer is a dense layer on one row. Its parameters are its weights, output by output, and then its biases.
type Layer struct {
	// in and out hold the values of its inputs and its outputs, and below and above their deltas.
	in, out, below, above []float64
}

// NewLayer takes buffers that are padded with zeros to whole blocks. So an odd last weight can pair up with what follows it.
func NewLayer(in, out, below, above []float64, outputs, inputs int) Layer {
	return Layer{in[:Padded(inputs)][:inputs], out[:outputs], below[:Padded(inputs)][:inputs], above[:outputs]}
}

func (l *Layer) size() int { return len(l.out) * (len(l.in) + 1) }

// Forward sets the outputs to weights·inputs plus the biases.
func (l *Layer) Forward(parameters []float64) {
	weights := len(l.out) * len(l.in)
	forward(l.out, parameters[:weights], l.in, parameters[weights:l.size()])
}

// Backward sets the deltas below to weightsᵀ·deltas, and adds the layer's gradient to target, which may be the parameters themselves.
func (l *Layer) Backward(target, parameters []float64) {
	backward(l, target[:l.size()], parameters[:l.size()])
}
