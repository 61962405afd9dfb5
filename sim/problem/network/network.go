// Package network makes the training of a fully connected network a problem.
//
// x holds each layer in turn: its weights output by output, then its biases. That is
// PyTorch's parameters_to_vector for a stack of Linear layers.
package network

import (
	"math"
	"slices"

	"sgdlab/sim/dataset"
	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
	"sgdlab/sim/random"
)

// Activation is the function after each layer but the last.
type Activation int

// The activations. ReLU has the slope 0 at 0.
const (
	Tanh Activation = iota
	ReLU
)

// Options describe a network. Its loss follows the table's task: squared, logistic or softmax.
type Options struct {
	// Hidden holds the width of each hidden layer.
	Hidden     []int
	Activation Activation
	// L2 adds (L2/2)‖x‖², biases included.
	L2 float64
}

// layer is one linear map, and where its parameters begin in x.
type layer struct{ outputs, inputs, first int }

func (l layer) of(x []float64) []float64 { return x[l.first:][:l.outputs*(l.inputs+1)] }

func (l layer) weights(x []float64) kernel.Weights {
	return kernel.Weights{Values: x[l.first:][:l.outputs*l.inputs], Outputs: l.outputs, Inputs: l.inputs, OutputStride: l.inputs, InputStride: 1}
}

func (l layer) biases(x []float64) []float64 { return l.of(x)[l.outputs*l.inputs:] }

// shape is all that the objectives of one problem share.
type shape struct {
	Options
	table *dataset.Table
	// widths holds the number of inputs, and then that of each layer's outputs.
	widths            []int
	layers            []layer
	dim               int
	allRows, testRows []int32
}

func newShape(table *dataset.Table, options Options) *shape {
	s := &shape{Options: options, table: table, widths: slices.Concat([]int{table.Features}, options.Hidden, []int{max(len(table.Classes), 1)})}
	for i, outputs := range s.widths[1:] {
		s.layers = append(s.layers, layer{outputs, s.widths[i], s.dim})
		s.dim += outputs * (s.widths[i] + 1)
	}
	return s
}

// Parameters returns the length of x.
func Parameters(table *dataset.Table, options Options) int { return newShape(table, options).dim }

// New returns the problem of fitting a network to a table. It has no known constants.
func New(table *dataset.Table, options Options) *problem.Problem {
	s := newShape(table, options)
	s.allRows = problem.AllRows(len(table.Y))
	forwardWork := 20 + 0.2*float64(s.dim)
	for _, width := range s.widths {
		forwardWork += 2 * float64(width)
	}
	model := &problem.Model{Table: table, L2: options.L2, Network: &problem.Network{Widths: s.widths, Homogeneous: options.Activation == ReLU, Draw: s.draw, Weights: s.weightsOf}}
	if table.HeldOut != nil {
		s.testRows = problem.AllRows(len(table.HeldOut.Y))
		model.ScoreWork = (forwardWork + 20) * float64(len(s.testRows))
	}
	rowWork := forwardWork + 0.4*float64(s.dim)
	return &problem.Problem{
		Terms: len(table.Y), Dim: s.dim, RowWork: 1.3 * rowWork, PassWork: rowWork * float64(kernel.Padded(len(table.Y))), Model: model,
		NewObjective: func() problem.Objective {
			if options.L2 == 0 {
				return descending{newObjective(s)}
			}
			return newObjective(s)
		},
	}
}

func (s *shape) draw(stream random.Stream, scale float64, x []float64) {
	for _, l := range s.layers {
		limit := scale / math.Sqrt(float64(l.inputs))
		for j := range l.of(x) {
			x[l.first+j] = limit * (2*stream.Uniform() - 1)
		}
	}
}

func (s *shape) weightsOf(x []float64, layer, unit int) []float64 {
	l := s.layers[layer]
	return l.of(x)[unit*l.inputs:][:l.inputs]
}

func (s *shape) activate(values []float64) {
	if s.Activation == ReLU {
		kernel.ReLU(values)
	} else {
		kernel.Tanh(values)
	}
}

// throughActivation multiplies each delta by the activation's slope where it has the given value.
func (s *shape) throughActivation(deltas, values []float64) {
	if s.Activation == ReLU {
		kernel.ThroughReLU(deltas, values)
	} else {
		kernel.ThroughTanh(deltas, values)
	}
}

// buffers returns room for so many rows of each layer's values.
func (s *shape) buffers(rows int) (all [][]float64) {
	for _, width := range s.widths {
		all = append(all, make([]float64, kernel.Padded(width*rows)))
	}
	return all
}
