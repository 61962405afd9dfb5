package figure_test

import (
	"math"
	"slices"
	"testing"

	"sgdlab/sim/figure"
	"sgdlab/sim/internal/simtest"
)

func TestEachUnitAnswersWithItsOwnWeights(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "network", "hidden": [2], "data": {"generator": "circles"}}`).Problem
	// The units are tanh(p + 2q) and tanh(3p − q + ½), and the output is a quarter of the first less half of the second.
	inside, window := figure.InsideOf(p, []float32{1, 2, 3, -1, 0, 0.5, 0.25, -0.5, 0}), figure.ExamplesOf(p).Window
	hidden, output := inside.Layers[1].Units, inside.Layers[2].Units[0]
	for node := range inside.Side * inside.Side {
		at := func(side [2]float64, i int) float64 {
			return side[0] + (side[1]-side[0])*float64(i)/float64(inside.Side-1)
		}
		u, v := at(window[0], node%inside.Side), at(window[1], node/inside.Side)
		first, second := math.Tanh(u+2*v), math.Tanh(3*u-v+0.5)
		if math.Abs(hidden[0].Answers[node]-first)+math.Abs(hidden[1].Answers[node]-second)+math.Abs(output.Answers[node]-first/4+second/2) > 1e-9 {
			t.Fatalf("at (%v, %v) the answers are %v, %v and %v", u, v, hidden[0].Answers[node], hidden[1].Answers[node], output.Answers[node])
		}
	}
	if !slices.Equal(hidden[1].Weights, []float64{3, -1}) || !slices.Equal(output.Weights, []float64{0.25, -0.5}) {
		t.Errorf("the weights are %v and %v", hidden[1].Weights, output.Weights)
	}
}

func TestAWideLayerIsCutToEightUnits(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "network", "hidden": [16], "data": {"generator": "circles"}}`).Problem
	layers := figure.InsideOf(p, make([]float32, p.Dim)).Layers
	if len(layers[1].Units) != 8 || layers[1].Total != 16 || len(layers[2].Units[0].Weights) != 8 {
		t.Errorf("%d of %d units are drawn", len(layers[1].Units), layers[1].Total)
	}
}

func TestMistakesAreTheExamplesOnTheWrongSide(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "logistic", "l2": 1, "data": {"x": [[1, 0], [2, 1], [-1, 3], [0, -1]], "y": [1, 1, -1, 1]}}`).Problem
	// On the boundary itself the model says −1.
	for line, want := range map[[3]float64]int{{1, 0, 0}: 1, {1, -1, 0}: 0, {-1, 1, 0}: 4, {1, 0, -1.5}: 2} {
		if got := figure.Mistakes(p, line); got != want {
			t.Errorf("%v makes %d mistakes, not %d", line, got, want)
		}
	}
}
