package network

import (
	"math"
	"slices"

	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
)

const (
	// chunk is how many rows go through the network together.
	chunk = 32
	// Fewer rows than this go singly, as padding them to a block would waste more.
	fewestTogether = 5
)

// objective evaluates a network. values and deltas hold a chunk of rows for the inputs and for each layer's outputs.
type objective struct {
	*shape
	values, deltas [][]float64
	// lanes is the current chunk's rows, padded to whole blocks.
	lanes int
	// spare has room for two numbers for each row of a chunk.
	zeros, spare []float64
	row          *rowPass
	// tangents is made by the first Hessian-vector product.
	tangents *tangents
}

var (
	_ problem.Scorer    = (*objective)(nil)
	_ problem.Predictor = (*objective)(nil)
	_ problem.Layered   = (*objective)(nil)
)

func newObjective(s *shape) *objective {
	return &objective{shape: s, values: s.buffers(chunk), deltas: s.buffers(chunk), zeros: make([]float64, slices.Max(s.widths)), spare: make([]float64, 2*chunk), row: newRowPass(s)}
}

// used returns the part of a layer's buffer that the current chunk fills.
func (f *objective) used(buffers [][]float64, level int) []float64 {
	return buffers[level][:f.widths[level]*f.lanes]
}

// forward takes a chunk of rows through the network. The padding keeps numbers of earlier rows.
func (f *objective) forward(x, features []float64, rows []int32) {
	f.lanes = kernel.Padded(len(rows))
	kernel.Gather(f.values[0], features, rows, f.widths[0])
	for i, l := range f.layers {
		kernel.Multiply(f.values[i+1], l.weights(x), f.values[i], l.biases(x), f.lanes)
		if i < len(f.Hidden) {
			f.activate(f.used(f.values, i+1))
		}
	}
}

func (f *objective) outputsOf(r int) outputs {
	last := len(f.layers)
	return outputs{f.values[last][r:], f.widths[last], f.lanes}
}

// backward adds the chunk's gradient to grad.
func (f *objective) backward(x, grad []float64) {
	for i, l := range slices.Backward(f.layers) {
		kernel.AddOuter(l.weights(grad).Values, l.biases(grad), f.deltas[i+1], f.values[i], l.outputs, l.inputs, f.lanes)
		if i > 0 {
			kernel.Multiply(f.deltas[i], l.weights(x).Transposed(), f.deltas[i+1], f.zeros, f.lanes)
			f.throughActivation(f.used(f.deltas, i), f.values[i])
		}
	}
}

// ridge sets grad to the gradient of the ridge term.
func (f *objective) ridge(x, grad []float64) {
	clear(grad)
	if f.L2 > 0 {
		kernel.AddScaled(grad, f.L2, x)
	}
}

func (f *objective) penalty(x []float64) float64 {
	if f.L2 == 0 {
		return 0
	}
	return f.L2 / 2 * problem.SquaredNorm(x)
}

func (f *objective) Loss(x, grad []float64) (loss float64) {
	share := 1 / float64(len(f.allRows))
	scale := 0.0
	if grad != nil {
		f.ridge(x, grad)
		scale = share
	}
	for rows := range slices.Chunk(f.allRows, chunk) {
		f.forward(x, f.table.X, rows)
		loss += f.differentiate(f.table, rows, scale, true)
		if grad != nil {
			f.backward(x, grad)
		}
	}
	return share*loss + f.penalty(x)
}

func (f *objective) TermLoss(x []float64, i int) float64 {
	linear, excess := f.row.forward(x, i, 1)
	return linear + math.Log1p(excess) + f.penalty(x)
}

func (f *objective) BatchGradient(x []float64, batch []int32, grad []float64) {
	share := 1 / float64(len(batch))
	f.ridge(x, grad)
	for rows := range slices.Chunk(batch, chunk) {
		if len(rows) >= fewestTogether {
			f.forward(x, f.table.X, rows)
			f.differentiate(f.table, rows, share, false)
			f.backward(x, grad)
			continue
		}
		for _, i := range rows {
			f.row.forward(x, int(i), share)
			f.row.backward(x, grad)
		}
	}
}

func (f *objective) Score(x []float64) (loss, accuracy float64) {
	test := f.table.HeldOut
	for rows := range slices.Chunk(f.testRows, chunk) {
		f.forward(x, test.X, rows)
		loss += f.differentiate(test, rows, 0, true)
		for r, i := range rows {
			accuracy += credit(test.Task, f.outputsOf(r), test.Y[i])
		}
	}
	return loss / float64(len(test.Y)), accuracy / float64(len(test.Y))
}

func (f *objective) Predict(x, features []float64) (predictions []float64) {
	for rows := range slices.Chunk(problem.AllRows(len(features)/f.widths[0]), chunk) {
		f.forward(x, features, rows)
		for r := range rows {
			for z, class := f.outputsOf(r), 0; class < z.count; class++ {
				predictions = append(predictions, z.at(class))
			}
		}
	}
	return predictions
}

func (f *objective) Units(x, features []float64) [][][]float64 {
	layers := make([][][]float64, len(f.widths))
	for level, width := range f.widths {
		layers[level] = make([][]float64, width)
	}
	for rows := range slices.Chunk(problem.AllRows(len(features)/f.widths[0]), chunk) {
		f.forward(x, features, rows)
		for level, units := range layers {
			for i := range units {
				units[i] = append(units[i], f.values[level][i*f.lanes:][:len(rows)]...)
			}
		}
	}
	return layers
}
