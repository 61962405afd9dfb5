package linear

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/dataset"
	"sgdlab/sim/fastmath"
	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
)

// logistic has fᵢ(x) = ln(1 + exp(−mᵢ)) + (l2/2)‖x‖², with the margin mᵢ = yᵢ aᵢ·x.
type logistic struct {
	*design
	allRows []int32
}

var (
	_ problem.TeamDescender = (*logistic)(nil)
	_ problem.FastVariancer = (*logistic)(nil)
)

// Logistic returns the problem with fᵢ(x) = ln(1 + exp(−yᵢ aᵢ·x)). The table must have two classes.
func Logistic(table *dataset.Table, options Options) *problem.Problem {
	f := &logistic{newDesign(table, options), problem.AllRows(len(table.Y))}
	s := f.spectrum(f.triangle())
	p := f.problem(table, options)
	p.NewObjective = func() problem.Objective { return &logistic{f.withScratch(), f.allRows} }
	p.PassWork = f.rowWork() * float64(f.rows)
	p.Constants = problem.Constants{
		L:    problem.Certified.Of(f.l2 + s.eigenvalue(0)/4),
		Lmax: problem.Certified.Of(f.l2 + f.largestNorm2/4),
		Mu:   problem.Certified.Of(f.l2),
	}
	if f.l2 == 0 {
		p.G2 = problem.Certified.Of(f.meanNorm2)
	}
	x, found := f.minimise(s)
	if !found {
		clear(x)
		p.Caveat = problem.Separable
	}
	values, vectors := eigen(f.hessian(x))
	p.Linear().Flattest, p.Linear().Steepest = direction(vectors, f.dim-1-s.flattest()), direction(vectors, f.dim-1)
	if found {
		p.XStar, p.FStar = x, problem.Certified.Of(f.Loss(x, nil))
		p.Minima = []problem.Minimum{{X: x, Loss: p.FStar.Value, Sharpness: values[f.dim-1]}}
		if f.l2 == 0 && s.rank < f.dim {
			p.Caveat = problem.Singular
		}
	}
	return p
}

// pull returns 1/(1 + exp(margin)), given tail = exp(−|margin|).
func pull(margin, tail float64) float64 {
	// The sign of a margin is a coin toss to the branch predictor, so no branch.
	negative := 0.5 - math.Copysign(0.5, margin)
	return (negative + (1-negative)*tail) / (1 + tail)
}

// softplus returns ln(1 + exp(−margin)) the plain way.
func softplus(margin float64) float64 {
	return max(-margin, 0) + math.Log1p(math.Exp(-math.Abs(margin)))
}

func (f *logistic) Loss(x, grad []float64) (loss float64) {
	f.begin(x)
	for first := 0; first < f.rows; first += kernel.MostMargins {
		some := f.allRows[first:min(first+kernel.MostMargins, f.rows)]
		f.matrix.MarginsFrom(f.margins[:len(some)], first, f.point)
		margins := f.filled(len(some), kernel.Far)
		loss += kernel.LogisticLoss(margins)
		if grad != nil {
			kernel.Pulls(margins)
			f.matrix.AddTo(f.sum, f.inQuads(some), margins)
		}
	}
	f.finish(x, f.rows, grad)
	return loss/float64(f.rows) + f.penalty(x)
}

func (f *logistic) TermLoss(x []float64, i int) float64 { return softplus(f.at(i, x)) + f.penalty(x) }

func (f *logistic) BatchGradient(x []float64, rows []int32, grad []float64) {
	f.begin(x)
	for first := 0; first < len(rows); first += kernel.MostMargins {
		some := rows[first:min(first+kernel.MostMargins, len(rows))]
		padded := f.inQuads(some)
		f.matrix.Margins(f.margins, padded, f.point)
		margins := f.filled(len(some), kernel.Far)
		kernel.Pulls(margins)
		f.matrix.AddTo(f.sum, padded, margins)
	}
	f.finish(x, len(rows), grad)
}

// tailAt returns row i's margin at x, and exp(−|margin|).
func (f *logistic) tailAt(i int, x []float64) (margin, tail float64) {
	margin = f.at(i, x)
	return margin, fastmath.Join(fastmath.Split(math.Abs(margin)))
}

// FastVariance uses that the ridge term is common to all rows, and that the rest of a gradient is a multiple of its row.
func (f *logistic) FastVariance(x, grad []float64) (variance float64) {
	for i := range f.rows {
		weight := pull(f.tailAt(i, x))
		variance += weight * weight * problem.SquaredNorm(f.row(i)) / float64(f.rows)
	}
	for j, g := range grad {
		variance -= (g - f.l2*x[j]) * (g - f.l2*x[j])
	}
	return max(variance, 0)
}

func (f *logistic) HessianProduct(x, v, product []float64) {
	floats.ScaleTo(product, f.l2, v)
	for i := range f.rows {
		_, tail := f.tailAt(i, x)
		floats.AddScaled(product, tail/(1+tail)/(1+tail)*f.at(i, v)/float64(f.rows), f.row(i)[:f.dim])
	}
}
