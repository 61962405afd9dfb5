package problem

import (
	"math"

	"sgdlab/sim/data"
	"sgdlab/sim/fastmath"
	"sgdlab/sim/field"
)

// logistic has fᵢ(x) = ln(1 + exp(−mᵢ)) + (l2/2)‖x‖², with the margin mᵢ = yᵢ aᵢ·x.
type logistic struct{ *design }

var _ Descender = logistic{}

func readLogistic(o *field.Object) *Problem {
	model := readModel(o, data.TwoClasses)
	if model == nil {
		return nil
	}
	f := logistic{newDesign(model)}
	s, ok := f.spectrum(f.triangle(model.Table.Y))
	if !ok {
		o.Field("data").Refuse("refuse.factorise", nil)
		return nil
	}
	p := &Problem{
		Objective: f, Model: model, Terms: f.rows, Dim: f.dim,
		RowWork: f.rowWork(), PassWork: f.rowWork() * float64(f.rows),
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

func (f logistic) Loss(x, grad []float64) float64 {
	// Σ ln(1 + tᵢ) is the logarithm of a product: one Log1p serves a stretch of rows.
	const stretch = 512
	point, sum := f.begin(x)
	var total float64
	for first := 0; first < f.rows; first += stretch {
		var hinge, productLessOne float64
		for i := first; i < min(first+stretch, f.rows); i++ {
			row := f.row(i)
			margin := dot(row, point)
			tail := fastmath.Decay(math.Abs(margin))
			hinge += math.Abs(margin) - margin
			productLessOne += tail + tail*productLessOne
			if grad == nil {
				continue
			}
			weight := -pull(margin, tail)
			for j := range row {
				sum[j].add(weight, &row[j])
			}
		}
		total += hinge/2 + math.Log1p(productLessOne)
	}
	if grad != nil {
		f.finish(x, f.rows, grad)
	}
	return total/float64(f.rows) + f.penalty(x)
}

func (f logistic) TermLoss(x []float64, i int) float64 {
	point, _ := f.begin(x)
	margin := dot(f.row(i), point)
	return max(-margin, 0) + math.Log1p(fastmath.Decay(math.Abs(margin))) + f.penalty(x)
}

func (f logistic) BatchGradient(x []float64, rows []int32, grad []float64) {
	point, sum := f.begin(x)
	for _, i := range rows {
		row := f.row(int(i))
		margin := dot(row, point)
		weight := -pull(margin, fastmath.Decay(math.Abs(margin)))
		for j := range row {
			sum[j].add(weight, &row[j])
		}
	}
	f.finish(x, len(rows), grad)
}

func (f logistic) Descend(x []float64, rows []int32, sizes []float64) float64 {
	point, _ := f.begin(x)
	var travel float64
	for k, i := range rows {
		row := f.row(int(i))
		margin := dot(row, point)
		weight, shrink := sizes[k]*pull(margin, fastmath.Decay(math.Abs(margin))), 1-sizes[k]*f.l2
		for j := range row {
			point[j].shrinkAndAdd(shrink, weight, &row[j])
		}
		travel += weight
	}
	reach := f.reach(x, sizes, travel)
	unpack(x, point)
	return reach
}
