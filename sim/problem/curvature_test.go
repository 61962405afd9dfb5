package problem_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/problem"
)

// eachKind checks every kind of problem, and networks of many shapes, at a seeded point.
func eachKind(t *testing.T, check func(text string, p *problem.Evaluator, x []float64)) {
	t.Helper()
	texts := []string{
		`{"kind": "two-wells"}`,
		`{"kind": "logistic", "l2": 0.1, "data": {"generator": "classes", "features": 5}}`,
		`{"kind": "least-squares", "l2": 0.1, "intercept": true, "data": {"generator": "linear", "features": 4}}`,
		`{"kind": "formula", "terms": ["sin(x y) + cos(x)/(2 + y^2) + (x + 3)^(y + 2)", "tan(x) atan(y) + max(x^3, y - 9) - exp(x) sinh(y) + cot(y + 2)"]}`,
		`{"kind": "formula", "terms": ["ln(exp(x) + exp(2y)) sqrt(x + 2) + cbrt(y + 2) tanh(x) + sigmoid(x - y) + asin(x/2) acos(y/2) + log2(x + 3) cosh(y) + softplus(x y) + log1p(x^2)"]}`,
		`{"kind": "formula", "terms": ["-x^2"]}`,
	}
	for _, shape := range []string{`[]`, `[5]`, `[16, 9]`, `[3, 17, 1, 4]`} {
		for i, data := range []string{
			`"loss": "logistic", "data": {"generator": "moons", "n": 45}`,
			`"loss": "squared", "l2": 0.1, "data": {"generator": "wave", "n": 7}`,
			`"loss": "softmax", "data": {"x": [[1, 0, 2], [0, 1, -1], [2, 2, 0], [-1, 0, 1], [1, 1, 1]], "y": ["c", "a", "b", "a", "c"]}`,
		} {
			for _, activation := range []string{"tanh", "relu"}[:1+i%2] {
				texts = append(texts, fmt.Sprintf(`{"kind": "network", "hidden": %s, "activation": %q, %s}`, shape, activation, data))
			}
		}
	}
	source := rand.New(rand.NewPCG(3, 4))
	for _, text := range texts {
		p := simtest.Problem(t, "%s", text)
		x := make([]float64, p.Dim)
		for j := range x {
			x[j] = 1.6*source.Float64() - 0.8
		}
		check(text, p, x)
	}
}

func hessianByDifferences(p *problem.Evaluator, x []float64) *mat.Dense {
	hessian := mat.NewDense(p.Dim, p.Dim, nil)
	fd.Jacobian(hessian, func(grad, at []float64) { p.Loss(at, grad) }, x, &fd.JacobianSettings{Formula: fd.Central, Step: 1e-6})
	return hessian
}

func TestEveryKindHasTheGradientOfItsLossOnAnyBatch(t *testing.T) {
	eachKind(t, func(text string, p *problem.Evaluator, x []float64) {
		grad := make([]float64, p.Dim)
		for _, size := range []int{0, 1, 3, 8, 35, 41} {
			var rows []int32
			for i := range size {
				rows = append(rows, int32(7*i%p.Terms))
			}
			want := fd.Gradient(nil, func(at []float64) float64 { return p.BatchLoss(at, rows) }, x, &fd.Settings{Formula: fd.Central, Step: 1e-6})
			p.Gradient(x, rows, grad)
			if !floats.EqualApprox(grad, want, 1e-7) {
				t.Errorf("%s, %d rows: the gradient is off by %v", text, size, floats.Distance(grad, want, 2))
			}
		}
	})
}

func TestHessianProductsAndSharpnessAgreeWithFiniteDifferences(t *testing.T) {
	eachKind(t, func(text string, p *problem.Evaluator, x []float64) {
		if _, exact := p.Objective.(problem.Curved); !exact {
			t.Errorf("%s has no exact products", text)
		}
		hessian, v, product := hessianByDifferences(p, x), slices.Clone(x), make([]float64, p.Dim)
		slices.Reverse(v)
		var want mat.VecDense
		want.MulVec(hessian, mat.NewVecDense(p.Dim, v))
		p.HessianProduct(x, v, product)
		if !floats.EqualApprox(product, want.RawVector().Data, 1e-6) {
			t.Errorf("%s: the product is off by %v", text, floats.Distance(product, want.RawVector().Data, 2))
		}
		var eigen mat.EigenSym
		eigen.Factorize(mat.NewSymDense(p.Dim, hessian.RawMatrix().Data), false)
		largest := floats.Max(eigen.Values(nil))
		simtest.Near(t, text, p.Lanczos().Sharpness(x, 1e-5), largest, 1e-5*math.Abs(largest))
	})
}

func TestTheSharpnessOfAGoFunctionIsFoundByDifferences(t *testing.T) {
	saddle := problem.New(1, 2, func(_ int, x, grad []float64) float64 {
		grad[0], grad[1] = 3*x[0], -50*x[1]
		return 1.5*x[0]*x[0] - 25*x[1]*x[1]
	})
	simtest.Near(t, "sharpness", saddle.Evaluator().Lanczos().Sharpness([]float64{1, 2}, 1e-5), 3, 1e-6)
}

func TestAFormulaHasAMeasuredMuOnlyIfItIsPL(t *testing.T) {
	for text, want := range map[string]float64{
		"x^2 + 3sin(x)^2": 0.17553, "x^2 + 10y^2": 2, "x^4": 0, "x^2 + y^4": 0, "2sin(x) + 0.1x^2": 0, "x^4/4 - 2x^3/3 + x^2/2": 0, "abs(x)": 0,
	} {
		var got float64
		if mu := simtest.Problem(t, `{"kind": "formula", "terms": [%q]}`, text).Mu; mu != nil {
			got = mu.Value
		}
		simtest.Near(t, text, got, want, 1e-4*want)
	}
}
