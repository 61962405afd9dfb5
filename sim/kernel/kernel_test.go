package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

// These tests hold each kernel against a plain loop. make test runs them natively and on vector instructions.

var source = rand.New(rand.NewPCG(1, 2))

func normals(count, padded int) []float64 {
	values := make([]float64, padded)
	for i := range count {
		values[i] = source.NormFloat64()
	}
	return values
}

func expect(t *testing.T, what string, got, want []float64) {
	t.Helper()
	if !floats.EqualApprox(got[:len(want)], want, 1e-13) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func eachShape(check func(outputs, inputs int)) {
	for _, outputs := range []int{1, 2, 3, 4, 5, 16, 17} {
		for _, inputs := range []int{1, 2, 3, 7, 8, 9, 16, 27} {
			check(outputs, inputs)
		}
	}
}

func TestTheKernelsOfOneRow(t *testing.T) {
	eachShape(func(outputs, inputs int) {
		size := outputs * (inputs + 1)
		layer, in, deltas := normals(size, size), normals(inputs, Padded(inputs)), normals(outputs, Padded(outputs))
		wantOut, wantBelow, wantLayer := slices.Clone(layer[outputs*inputs:]), make([]float64, inputs), slices.Clone(layer)
		for o, d := range deltas[:outputs] {
			wantLayer[outputs*inputs+o] += d
			for i, a := range in[:inputs] {
				wantOut[o] += layer[o*inputs+i] * a
				wantBelow[i] += layer[o*inputs+i] * d
				wantLayer[o*inputs+i] += d * a
			}
		}
		out, below := make([]float64, Padded(outputs)), make([]float64, Padded(inputs))
		l := NewLayer(in, out, below, deltas, outputs, inputs)
		l.Forward(layer)
		l.Backward(layer, layer)
		expect(t, "Forward", out, append(wantOut, make([]float64, len(out)-outputs)...))
		expect(t, "the deltas below", below, wantBelow)
		expect(t, "the layer", layer, wantLayer)
	})
}

func TestTheKernelsOfABatch(t *testing.T) {
	for _, rows := range []int{8, 16, 24} {
		eachShape(func(outputs, inputs int) {
			w := Weights{normals(outputs*inputs, outputs*inputs), outputs, inputs, inputs, 1}
			in, deltas, biases := normals(inputs*rows, inputs*rows), normals(outputs*rows, outputs*rows), normals(outputs, outputs)
			wantOut, wantBelow, wantMatrix, wantBiases := make([]float64, len(deltas)), make([]float64, len(in)), slices.Clone(w.Values), slices.Clone(biases)
			for at, d := range deltas {
				o, r := at/rows, at%rows
				wantOut[at], wantBiases[o] = biases[o], wantBiases[o]+d
				for i := range inputs {
					wantOut[at] += w.Values[o*inputs+i] * in[i*rows+r]
					wantBelow[i*rows+r] += w.Values[o*inputs+i] * d
					wantMatrix[o*inputs+i] += d * in[i*rows+r]
				}
			}
			out, below := make([]float64, len(deltas)), make([]float64, len(in))
			Multiply(out, w, in, biases, rows)
			Multiply(below, w.Transposed(), deltas, make([]float64, inputs), rows)
			AddOuter(w.Values, biases, deltas, in, outputs, inputs, rows)
			expect(t, "the product", out, wantOut)
			expect(t, "the transposed product", below, wantBelow)
			expect(t, "the outer product", append(w.Values, biases...), append(wantMatrix, wantBiases...))
		})
	}
}

func TestTanhIsExactToRounding(t *testing.T) {
	arguments := []float64{0, 1e-300, 19.9, -20.1, 1e300, math.Inf(-1), 0.1733, -0.1734}
	for range 4000 {
		arguments = append(arguments, source.NormFloat64()*math.Pow(10, 2-6*source.Float64()))
	}
	values := slices.Clone(arguments)
	Tanh(values)
	for i, z := range arguments {
		if near := math.Abs(values[i]-math.Tanh(z)) <= 4e-15*math.Abs(math.Tanh(z)); !near {
			t.Fatalf("tanh(%v) = %v, want %v", z, values[i], math.Tanh(z))
		}
	}
}

func TestTheSlopesOfActivations(t *testing.T) {
	values := append(normals(15, 15), 0)
	deltas := normals(16, 16)
	tanh, relu := slices.Clone(deltas), slices.Clone(deltas)
	ThroughTanh(tanh, values)
	ThroughReLU(relu, values)
	for i, a := range values {
		expect(t, "the slopes", []float64{tanh[i], relu[i]}, []float64{deltas[i] * (1 - a*a), map[bool]float64{true: deltas[i]}[a > 0]})
	}
}

func TestDotAndAddScaledTakeAnyLength(t *testing.T) {
	for length := range 20 {
		u, v := normals(length, length), normals(length, length)
		expect(t, "Dot", []float64{Dot(u, v)}, []float64{floats.Dot(u, v)})
		want := floats.AddScaledTo(make([]float64, length), u, 3, v)
		AddScaled(u, 3, v)
		expect(t, "AddScaled", u, want)
	}
}
