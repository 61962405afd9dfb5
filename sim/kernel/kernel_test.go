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

func TestStepAndCombineTakeAnyLength(t *testing.T) {
	for length := range 20 {
		u, v := normals(length, length), normals(length, length)
		want, out := floats.AddScaledTo(make([]float64, length), u, -3, v), make([]float64, length)
		Combine(out, 1, u, -3, v)
		expect(t, "Combine", out, want)
		expect(t, "Step", append([]float64{Step(u, 3, v)}, u...), append([]float64{floats.Dot(want, want)}, want...))
	}
}

func TestAdaptKeepsTheMoments(t *testing.T) {
	for length := 1; length < 6; length++ {
		g, means, squares := normals(length, length), normals(length, length), slices.Repeat([]float64{2}, length)
		var want []float64
		for j := range g {
			want = append(want, 3*(0.9*means[j]+0.1*g[j])/(math.Sqrt(0.8*2+0.2*g[j]*g[j])+0.5))
		}
		Adapt(g, means, squares, &Moments{0.9, 0.1, 0.8, 0.2, 3, 0.5})
		expect(t, "the direction", g, want)
		for j := range g {
			expect(t, "the moments", []float64{3 * means[j] / (math.Sqrt(squares[j]) + 0.5)}, want[j:j+1])
		}
	}
}

func TestTheExponentialsHoldOverTheirWholeRange(t *testing.T) {
	arguments := []float64{0, -700, 700, -1e5, 1e300, -1e300, Far, -Far}
	for range 400 {
		arguments = append(arguments, source.NormFloat64()*math.Pow(10, 2-4*source.Float64()))
	}
	powers, pulls := slices.Clone(arguments), slices.Clone(arguments)
	Exp(powers)
	Pulls(pulls)
	for i, z := range arguments {
		got := []float64{powers[i], pulls[i], LogisticLoss([]float64{Far, z, Far, Far})}
		for j, want := range []float64{math.Exp(z), 1 / (1 + math.Exp(z)), max(-z, 0) + math.Log1p(math.Exp(-math.Abs(z)))} {
			if near := got[j] == want || math.Abs(got[j]/want-1) < 4e-15*(1+math.Abs(z)); !near {
				t.Fatalf("function %d at %v is %v, want %v", j, z, got[j], want)
			}
		}
	}
	expect(t, "the loss of many rows", []float64{LogisticLoss(make([]float64, MostMargins))}, []float64{MostMargins * math.Ln2})
}

func TestSoftmaxGoesByRow(t *testing.T) {
	const classes, rows = 3, 8
	outputs, out, largest, sums := normals(classes*rows, classes*rows), make([]float64, classes*rows), make([]float64, rows), make([]float64, rows)
	outputs[rows] = 900
	Softmax(out, largest, sums, outputs, classes, rows, 2)
	for r := range rows {
		own := []float64{outputs[r], outputs[rows+r], outputs[2*rows+r]}
		expect(t, "a row", []float64{largest[r] + math.Log(sums[r]), out[rows+r]}, []float64{floats.LogSumExp(own), 2 * math.Exp(own[1]-floats.LogSumExp(own))})
	}
}

func randomRows(count, of int) (rows []int32) {
	for range count {
		rows = append(rows, source.Int32N(int32(of)))
	}
	return rows
}

func randomMatrix(rows, width int) Rows {
	a := Rows{Stride: InQuads(width)}
	for range rows {
		a.Values = append(a.Values, normals(width, a.Stride)...)
	}
	return a
}

func TestTheKernelsOfALinearModel(t *testing.T) {
	for width := 1; width < 14; width++ {
		a, rows, weights := randomMatrix(9, width), randomRows(8, 9), normals(8, 8)
		x, margins, all, sum, batch := normals(width, a.Stride), make([]float64, 8), make([]float64, 9), make([]float64, a.Stride), make([]float64, 8*a.Stride)
		a.Margins(margins, rows, x)
		a.MarginsFrom(all, 0, x)
		a.AddTo(sum, rows, weights)
		Gather(batch, a.Values, rows[:7], a.Stride)
		for k, i := range rows {
			row := a.Values[int(i)*a.Stride:][:a.Stride]
			expect(t, "a margin", []float64{margins[k], all[i]}, slices.Repeat([]float64{floats.Dot(row, x)}, 2))
			floats.AddScaled(sum, -weights[k], row)
			if k < 7 {
				expect(t, "a gathered number", batch[(width-1)*8+k:], row[width-1:width])
			}
		}
		expect(t, "what is left of the sum", sum, make([]float64, a.Stride))
	}
}

func TestADescentIsItsTwinsAndTheSameInAnyTeam(t *testing.T) {
	sizes := []float64{0.1, 0.02, 0.3, 0.05, 0.1}
	for width := 1; width < 12; width++ {
		for _, targets := range [][]float64{nil, normals(9, 9)} {
			d, count := &Descent{randomMatrix(9, width), width, 0.5, targets}, 1+width%Team
			var team, twins, alone [Team]Descender
			for m := range count {
				team[m] = Descender{X: normals(width, d.Stride), Rows: randomRows(len(sizes), 9)}
				twins[m], alone[m] = Descender{X: slices.Clone(team[m].X), Rows: team[m].Rows}, Descender{X: slices.Clone(team[m].X), Rows: team[m].Rows}
			}
			expect(t, "the travel", []float64{d.Descend(&team, count, sizes)}, []float64{plainDescend(d, twins[:count], sizes)})
			for m := range count {
				expect(t, "a point", team[m].X, twins[m].X)
				d.Descend(&[Team]Descender{alone[m]}, 1, sizes[:2])
				d.Descend(&[Team]Descender{{X: alone[m].X, Rows: alone[m].Rows[2:]}}, 1, sizes[2:])
				if !slices.Equal(alone[m].X, team[m].X) {
					t.Fatalf("alone it ends at %v, and in a team at %v", alone[m].X, team[m].X)
				}
			}
			if travel := d.Descend(&team, count, []float64{3}); travel < growth {
				t.Errorf("a step that turns x around has the travel %v", travel)
			}
		}
	}
}

func TestTheDenseLoopsAreTheirTwins(t *testing.T) {
	const rows = 24
	eachShape(func(outputs, inputs int) {
		size := outputs * (inputs + 1)
		parameters, in, deltas := normals(size, size), normals(inputs*rows, inputs*rows), normals(outputs*rows, outputs*rows)
		results := func(kernels ...any) []float64 {
			weights, biases, out, target := parameters[:outputs*inputs], parameters[outputs*inputs:], make([]float64, outputs*rows), slices.Clone(parameters)
			l := NewLayer(append(in[:inputs:inputs], make([]float64, Block)...), make([]float64, outputs), make([]float64, Padded(inputs)), deltas, outputs, inputs)
			kernels[0].(func(_, _, _, _ []float64, _, _, _, _ int))(out, weights, in, biases, inputs, inputs, 1, rows)
			kernels[1].(func(_, _, _, _ []float64, _, _ int))(target[:len(weights)], target[len(weights):], deltas, in, inputs, rows)
			kernels[2].(func(_, _, _, _ []float64))(l.out, weights, l.in, biases)
			kernels[3].(func(*Layer, []float64, []float64))(&l, target, parameters)
			return slices.Concat(out, target, l.out, l.below)
		}
		expect(t, "the dense loops", results(multiply, addOuter, forward, backward), results(plainMultiply, plainAddOuter, plainForward, plainBackward))
	})
}

func TestGaussiansSumOverTheirRows(t *testing.T) {
	g := &Gaussians{Centres: [][4]float64{{0, 1, 2, 3}, {-1, 0.5, 0, 1}}, Sharpness: [2]float64{3, 0.5}}
	for _, count := range []int{1, 2, 301} {
		rows, want := randomRows(count, 2), make([]float64, 6)
		for _, i := range rows {
			dx, dy := 0.2-g.Centres[i][1], 0.7-g.Centres[i][3]
			height := math.Exp(-0.5 * (dx*dx + dy*dy))
			floats.Add(want, []float64{dx, dy, dx*dx + dy*dy, height, height * dx, height * dy})
		}
		g.Sum(0.2, 0.7, rows)
		expect(t, "the second Gaussian's sums", []float64{g.DX[1], g.DY[1], g.Squares[1], g.Heights[1], g.Across[1], g.Up[1]}, want)
	}
}
