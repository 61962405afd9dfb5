package problem

import (
	"math"

	"sgdlab/sim/data"
	"sgdlab/sim/fastmath"
	"sgdlab/sim/field"
)

// logistic has fᵢ(x) = ln(1 + exp(−mᵢ)) + (l2/2)‖x‖², with the margin mᵢ = yᵢ aᵢ·x.
type logistic struct {
	*design
	// every lists all the rows.
	every []int32
}

var _ Descender = (*logistic)(nil)

func readLogistic(o *field.Object) *Problem {
	model := readModel(o, data.TwoClasses)
	if model == nil {
		return nil
	}
	f := &logistic{design: newDesign(model)}
	for i := range f.rows {
		f.every = append(f.every, int32(i))
	}
	s := f.spectrum(f.triangle())
	p := &Problem{
		Objective: f, Model: model, Terms: f.rows, Dim: f.dim,
		RowWork: f.drawWork(), PassWork: f.rowWork() * float64(f.rows),
		Constants: Constants{
			L:    &Constant{f.l2 + s.eigenvalue(0)/4, Certified},
			Lmax: &Constant{f.l2 + f.largestNorm2/4, Certified},
			Mu:   &Constant{f.l2, Certified},
		},
	}
	if f.l2 == 0 {
		p.G2 = &Constant{f.meanNorm2, Certified}
	}
	x, found := f.minimise(s)
	if !found {
		clear(x)
		p.note("separable")
	}
	values, vectors := eigen(f.hessian(x))
	model.Flattest, model.Steepest = direction(vectors, f.dim-1-s.flattest()), direction(vectors, f.dim-1)
	if found {
		p.XStar, p.FStar = x, &Constant{f.Loss(x, nil), Certified}
		p.Minima = []Minimum{{X: x, Loss: p.FStar.Value, Sharpness: values[f.dim-1]}}
		if f.l2 == 0 && s.rank < f.dim {
			p.ManyMinimisers = true
			p.note("singular")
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

func (f *logistic) Loss(x, grad []float64) float64 {
	// Σ ln(1 + tᵢ) is the logarithm of a product: one Log1p serves as many rows as cannot overflow it.
	const stretch = 512
	f.begin(x)
	kernel := f.logisticSum
	if grad == nil {
		kernel = f.logisticLoss
	}
	var total float64
	for first := 0; first < f.rows; first += stretch {
		hinge, product := kernel(f.design, f.every[first:min(first+stretch, f.rows)])
		total += hinge/2 + math.Log1p(product)
	}
	f.finish(x, f.rows, grad)
	return total/float64(f.rows) + f.penalty(x)
}

func (f *logistic) TermLoss(x []float64, i int) float64 { return softplus(f.at(i, x)) + f.penalty(x) }

func (f *logistic) BatchGradient(x []float64, rows []int32, grad []float64) {
	f.begin(x)
	f.logisticSum(f.design, rows)
	f.finish(x, len(rows), grad)
}

func (f *logistic) Descend(x []float64, rows []int32, sizes []float64) float64 {
	return f.descend(f.logisticDescend, x, rows, sizes)
}

// tailAt returns row i's margin at x, and exp(−|margin|).
func (f *logistic) tailAt(i int, x []float64) (margin, tail float64) {
	margin = f.at(i, x)
	return margin, fastmath.Join(fastmath.Split(math.Abs(margin)))
}
