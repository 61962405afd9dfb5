package problem

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"sgdlab/sim/data"
	"sgdlab/sim/field"
)

// leastSquares has fᵢ(x) = ½(aᵢ·x − yᵢ)² + (l2/2)‖x‖².
type leastSquares struct {
	*design
	// r is the triangle of [A y], row by row: a full pass costs dim², whatever n is.
	r     []float64
	xStar []float64
}

var (
	_ Descender = (*leastSquares)(nil)
	_ exactGap  = (*leastSquares)(nil)
)

func readLeastSquares(o *field.Object) *Problem {
	model := readModel(o, data.Numbers)
	if model == nil {
		return nil
	}
	d := newDesign(model)
	triangle := d.triangle()
	s := d.spectrum(triangle)
	f := &leastSquares{design: d, r: triangle.RawMatrix().Data, xStar: make([]float64, d.dim)}
	projected := mat.Col(nil, d.dim, triangle)[:d.dim]
	for j := range s.rank {
		weight := floats.Dot(s.images[j], projected) / (s.eigenvalue(j) + d.l2)
		floats.AddScaled(f.xStar, weight, mat.Col(nil, j, s.right))
	}
	model.Steepest, model.Flattest = direction(s.right, 0), direction(s.right, s.flattest())
	model.Axes = s.right
	for j := range d.dim {
		model.Spectrum = append(model.Spectrum, s.eigenvalue(j))
	}

	p := &Problem{
		Objective: f, Model: model, Terms: d.rows, Dim: d.dim,
		RowWork: d.drawWork(), PassWork: float64(40 + 3*d.dim*d.dim),
		Constants: Constants{
			L:     &Constant{d.l2 + s.eigenvalue(0), Exact},
			Lmax:  &Constant{d.l2 + d.largestNorm2, Exact},
			Mu:    &Constant{d.l2 + s.eigenvalue(d.dim-1), Exact},
			FStar: &Constant{f.Loss(f.xStar, nil), Exact},
			XStar: f.xStar,
		},
	}
	p.Minima = []Minimum{{X: f.xStar, Loss: p.FStar.Value, Sharpness: p.L.Value}}
	if p.Mu.Value == 0 {
		p.ManyMinimisers = true
		p.note("singular")
	}
	return p
}

func (f *leastSquares) triangleRow(i int) []float64 { return f.r[i*(f.dim+1):][:f.dim+1] }

func (f *leastSquares) Loss(x, grad []float64) float64 {
	for j := range grad {
		grad[j] = f.l2 * x[j]
	}
	var sum float64
	for i := range f.dim + 1 {
		row := f.triangleRow(i)
		residual := -row[f.dim]
		for j := i; j < f.dim; j++ {
			residual += row[j] * x[j]
		}
		sum += residual * residual
		for j := i; j < len(grad); j++ {
			grad[j] += residual * row[j]
		}
	}
	return sum/2 + f.penalty(x)
}

func (f *leastSquares) gap(x []float64) float64 {
	var sum float64
	for i := range f.dim {
		row := f.triangleRow(i)
		var image float64
		for j := i; j < f.dim; j++ {
			image += row[j] * (x[j] - f.xStar[j])
		}
		offset := x[i] - f.xStar[i]
		sum += image*image + f.l2*offset*offset
	}
	return sum / 2
}

func (f *leastSquares) TermLoss(x []float64, i int) float64 {
	residual := f.at(i, x) - f.y[i]
	return residual*residual/2 + f.penalty(x)
}

func (f *leastSquares) BatchGradient(x []float64, rows []int32, grad []float64) {
	f.begin(x)
	f.squaresSum(f.design, rows)
	f.finish(x, len(rows), grad)
}

func (f *leastSquares) Descend(x []float64, rows []int32, sizes []float64) float64 {
	return f.descend(f.squaresDescend, x, rows, sizes)
}
