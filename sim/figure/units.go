package figure

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/problem"
)

const mostDrawnUnits, unitNodes = 8, 20

// Unit is an input, a hidden unit or the output of a network.
type Unit struct {
	// Answers holds its values on a grid over the window of the [Examples], row by row upwards.
	// Where they exceed 1 in size, they are all scaled down to fit.
	Answers []float64 `json:"answers"`
	// Weights holds its weight for each drawn unit of the layer before.
	Weights []float64 `json:"weights"`
}

// Layer holds the first few of a layer's Total units.
type Layer struct {
	Units []Unit `json:"units"`
	Total int    `json:"total"`
}

// Inside is what a network's units have learned.
type Inside struct {
	// Layers begins with the inputs, and ends with the output.
	Layers []Layer `json:"layers"`
	// Side is the width of a unit's grid.
	Side   int         `json:"side"`
	Output Predictions `json:"output"`
}

// CanLookInside reports whether a problem is a network that parts two classes in a plane with one output.
func CanLookInside(p *problem.Problem) bool {
	return ExampleKindOf(p) == Regions && p.Network().Widths[len(p.Network().Widths)-1] == 1
}

// InsideOf needs [CanLookInside].
func InsideOf(p *problem.Problem, iterate []float32) *Inside {
	inside, x := &Inside{Side: unitNodes, Output: *PredictionsOf(p, iterate)}, widened(iterate)
	network := p.Network()
	for level, units := range p.NewObjective().(problem.Layered).Units(x, gridOver(ExamplesOf(p).Window, unitNodes)) {
		layer := Layer{Total: len(units)}
		for i, answers := range units[:min(len(units), mostDrawnUnits)] {
			floats.Scale(1/max(floats.Norm(answers, math.Inf(1)), 1), answers)
			unit := Unit{Answers: answers}
			if level > 0 {
				unit.Weights = slices.Clone(network.Weights(x, level-1, i)[:len(inside.Layers[level-1].Units)])
			}
			layer.Units = append(layer.Units, unit)
		}
		inside.Layers = append(inside.Layers, layer)
	}
	return inside
}
