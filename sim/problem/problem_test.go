package problem_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/problem"
)

// specimens covers each kind, and each way that a row can be padded.
func specimens() []string {
	texts := []string{`{"kind": "two-wells"}`, `{"kind": "formula", "terms": ["x^2 + sin(xy)", "(y-1)^2", "exp(x/9)"]}`}
	for _, features := range []int{1, 2, 3, 5, 7, 10, 11, 14, 17, 50} {
		for kind, generator := range map[string]string{"logistic": "classes", "least-squares": "linear"} {
			texts = append(texts, fmt.Sprintf(
				`{"kind": %q, "l2": 0.3, "intercept": %t, "data": {"generator": %q, "n": 600, "features": %d}}`,
				kind, features%2 == 1, generator, features))
		}
	}
	return texts
}

func forEachSpecimen(t *testing.T, check func(t *testing.T, p *problem.Evaluator, x []float64)) {
	t.Helper()
	for _, text := range specimens() {
		t.Run(text, func(t *testing.T) {
			p, source := simtest.Problem(t, "%s", text), rand.New(rand.NewPCG(3, 4))
			for range 10 {
				x := make([]float64, p.Dim)
				for j := range x {
					x[j] = source.NormFloat64()
				}
				check(t, p, x)
			}
		})
	}
}

func TestGradientsAgreeWithFiniteDifferences(t *testing.T) {
	forEachSpecimen(t, func(t *testing.T, p *problem.Evaluator, x []float64) {
		compare := func(what string, f func([]float64) float64, grad []float64) {
			if want := fd.Gradient(nil, f, x, &fd.Settings{Formula: fd.Central}); !floats.EqualApprox(grad, want, 1e-6) {
				t.Errorf("%s at %v: %v, want %v", what, x, grad, want)
			}
		}
		grad, last := make([]float64, p.Dim), p.Terms-1
		p.Loss(x, grad)
		compare("∇f", func(x []float64) float64 { return p.Loss(x, nil) }, grad)
		p.BatchGradient(x, []int32{0, int32(last), 0}, grad)
		compare("a batch", func(x []float64) float64 { return (2*p.TermLoss(x, 0) + p.TermLoss(x, last)) / 3 }, grad)
	})
}

func TestLossIsTheMeanOfItsTerms(t *testing.T) {
	forEachSpecimen(t, func(t *testing.T, p *problem.Evaluator, x []float64) {
		var mean float64
		for i := range p.Terms {
			mean += p.TermLoss(x, i) / float64(p.Terms)
		}
		simtest.Near(t, "loss", p.Loss(x, nil), mean, 1e-12*max(1, mean))
		simtest.Near(t, "height", p.Gap(x, nil), mean-p.Floor(), 1e-12*max(1, mean))
	})
}

func TestFusedLoopTakesThePlainSteps(t *testing.T) {
	forEachSpecimen(t, func(t *testing.T, p *problem.Evaluator, x []float64) {
		fused, ok := p.Objective.(problem.Descender)
		if !ok {
			return
		}
		rows, sizes := []int32{5, 0, int32(p.Terms - 1), 5}, []float64{0.03, 0.02, 0.01, 0.04}
		plain, grad, largest := slices.Clone(x), make([]float64, p.Dim), 0.0
		for k := range rows {
			p.BatchGradient(plain, rows[k:k+1], grad)
			floats.AddScaled(plain, -sizes[k], grad)
			largest = max(largest, floats.Norm(plain, math.Inf(1)))
		}
		if reach := fused.Descend(x, rows, sizes); !floats.EqualApprox(x, plain, 1e-13) || reach < largest {
			t.Errorf("reached %v within %v, want %v within %v", x, reach, plain, largest)
		}
	})
}

func TestGradientVanishesAtTheOptimum(t *testing.T) {
	forEachSpecimen(t, func(t *testing.T, p *problem.Evaluator, x []float64) {
		if p.XStar == nil {
			return
		}
		grad := make([]float64, p.Dim)
		p.Loss(p.XStar, grad)
		simtest.Near(t, "‖∇f(x*)‖", floats.Norm(grad, 2), 0, 1e-10)
		if p.Loss(x, nil) < p.FStar.Value {
			t.Errorf("f(%v) is below f*", x)
		}
	})
}

// The expected values are those of docs/mathematics.md.
func TestTwoWellsLandmarks(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "two-wells"}`)
	for i, want := range []struct {
		name                  string
		x, y, loss, sharpness float64
	}{{"narrow", -1.176996, 0.489066, 0.320871, 20.20}, {"wide", 1.001322, -0.304655, 0.524404, 1.057}} {
		got := p.Minima[i]
		simtest.Near(t, "position", floats.Distance(got.X, []float64{want.x, want.y}, 2), 0, 1e-6)
		simtest.Near(t, "loss", got.Loss, want.loss, 1e-6)
		simtest.Near(t, "sharpness", got.Sharpness, want.sharpness, 5e-3)
		if got.Name != want.name {
			t.Errorf("minimum %d is called %q", i, got.Name)
		}
	}
	if len(p.Minima) != 2 || p.Mu != nil || p.L.Basis != problem.Measured || p.L.Value < 20.19 || p.Lmax.Value < p.L.Value {
		t.Errorf("wrong constants: %+v", p.Constants)
	}
}

func TestBasinIsWhereSmallStepsLead(t *testing.T) {
	p, source := simtest.Problem(t, `{"kind": "two-wells"}`), rand.New(rand.NewPCG(5, 6))
	const points = 300
	var wrong int
	for range points {
		x, grad := []float64{-2.5 + 2.5*source.Float64(), -0.5 + 2*source.Float64()}, make([]float64, 2)
		basin := p.Landscape.Basin(x)
		for range 3000 {
			p.Loss(x, grad)
			floats.AddScaled(x, -0.01, grad)
		}
		if basin == problem.NoBasin || floats.Distance(x, p.Minima[basin].X, 2) > 0.1 {
			wrong++
		}
	}
	if wrong > points/100 {
		t.Errorf("%d of %d points are counted for the wrong well", wrong, points)
	}
}

func TestSingularLeastSquaresHasTheLeastNormOptimum(t *testing.T) {
	// Only x₁ + 2x₂ = 5 is determined, and (1, 2) is its nearest point to the origin.
	p := simtest.Problem(t, `{"kind": "least-squares", "data": {"x": [[1, 2], [2, 4], [3, 6]], "y": [5, 10, 15]}}`)
	if p.Mu.Value != 0 || !floats.EqualApprox(p.XStar, []float64{1, 2}, 1e-12) || p.Caveat != problem.Singular {
		t.Errorf("μ = %v, x* = %v", p.Mu.Value, p.XStar)
	}
}

func TestLogisticHasAnOptimumOnlyIfClassesOverlap(t *testing.T) {
	for data, overlaps := range map[string]bool{
		`"x": [[-1], [-2], [1], [3]], "y": [0, 0, 1, 1]`:              false,
		`"x": [[-1], [0], [0], [3]], "y": [0, 0, 1, 1]`:               false,
		`"x": [[-1], [0.1], [0], [3]], "y": [0, 0, 1, 1]`:             true,
		`"x": [[-1, -1], [1, 1], [0, 0], [3, 3]], "y": [0, 0, 1, 1]`:  true,
		`"x": [[-1e6], [1e5], [0], [3e6]], "y": ["a", "a", "b", "b"]`: true,
	} {
		p := simtest.Problem(t, `{"kind": "logistic", "intercept": true, "data": {%s}}`, data)
		if (p.XStar != nil) != overlaps || (p.FStar != nil) != overlaps {
			t.Errorf("%s: x* = %v", data, p.XStar)
		}
	}
}

func TestTheLaterLabelIsPositive(t *testing.T) {
	for _, labels := range []string{`9, 10`, `"9", "10"`, `"cat", "dog"`, `false, true`, `-1, 1.0`, `10, "a"`} {
		p := simtest.Problem(t, `{"kind": "logistic", "l2": 1, "data": {"x": [[-1], [1]], "y": [%s]}}`, labels)
		if p.XStar[0] <= 0 {
			t.Errorf("labels %s give x* = %v", labels, p.XStar)
		}
	}
}

func TestLineGeneratorHasItsSlopeAndNoise(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "least-squares", "intercept": true, "data": {"generator": "line", "n": 100000}}`)
	simtest.Near(t, "slope", p.XStar[0], 3, 0.01)
	simtest.Near(t, "offset", p.XStar[1], 4, 0.005)
	simtest.Near(t, "f*", p.FStar.Value, 0.2*0.2/2, 0.0005)
	simtest.Near(t, "μ", p.Mu.Value, 1.0/12, 0.002)
}

func TestRowVarianceIsTheSecondMomentLessTheSquaredMean(t *testing.T) {
	forEachSpecimen(t, func(t *testing.T, p *problem.Evaluator, x []float64) {
		grad, secondMoment := make([]float64, p.Dim), 0.0
		for i := range p.Terms {
			p.BatchGradient(x, []int32{int32(i)}, grad)
			secondMoment += floats.Dot(grad, grad) / float64(p.Terms)
		}
		p.Loss(x, grad)
		simtest.Near(t, "variance", p.RowVariance(x, grad), secondMoment-floats.Dot(grad, grad), 1e-11*max(1, secondMoment))
	})
}
