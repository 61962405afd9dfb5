package linear

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"sgdlab/sim/dataset"
	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
)

// leastSquares has fᵢ(x) = ½(aᵢ·x − yᵢ)² + (l2/2)‖x‖².
type leastSquares struct {
	*design
	// r is the triangle of [A y], row by row: a full pass costs dim², whatever n is.
	r     []float64
	xStar []float64
}

var (
	_ problem.TeamDescender = (*leastSquares)(nil)
	_ problem.ExactGapper   = (*leastSquares)(nil)
)

// LeastSquares returns the problem with fᵢ(x) = ½(aᵢ·x − yᵢ)². The table's task must be regression.
func LeastSquares(table *dataset.Table, options Options) *problem.Problem {
	d := newDesign(table, options)
	triangle := d.triangle()
	s := d.spectrum(triangle)
	f := &leastSquares{design: d, r: triangle.RawMatrix().Data, xStar: make([]float64, d.dim)}
	projected := mat.Col(nil, d.dim, triangle)[:d.dim]
	for j := range s.rank {
		weight := floats.Dot(s.images[j], projected) / (s.eigenvalue(j) + d.l2)
		floats.AddScaled(f.xStar, weight, mat.Col(nil, j, s.right))
	}

	p := d.problem(table, options)
	p.NewObjective = func() problem.Objective { return &leastSquares{d.withScratch(), f.r, f.xStar} }
	p.PassWork = float64(40 + 3*d.dim*d.dim)
	p.Constants = problem.Constants{
		L:     problem.Exact.Of(d.l2 + s.eigenvalue(0)),
		Lmax:  problem.Exact.Of(d.l2 + d.largestNorm2),
		Mu:    problem.Exact.Of(d.l2 + s.eigenvalue(d.dim-1)),
		FStar: problem.Exact.Of(f.Loss(f.xStar, nil)),
		XStar: f.xStar,
	}
	p.Minima = []problem.Minimum{{X: f.xStar, Loss: p.FStar.Value, Sharpness: p.L.Value}}
	if p.Mu.Value == 0 {
		p.Caveat = problem.Singular
	}
	model := p.Linear()
	model.Steepest, model.Flattest = direction(s.right, 0), direction(s.right, s.flattest())
	model.Quadratic = &problem.Quadratic{Eigenvectors: s.right}
	for j := range d.dim {
		model.Quadratic.Eigenvalues = append(model.Quadratic.Eigenvalues, s.eigenvalue(j))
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

func (f *leastSquares) ExactGap(x []float64) float64 {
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
	for first := 0; first < len(rows); first += kernel.MostMargins {
		some := rows[first:min(first+kernel.MostMargins, len(rows))]
		padded := f.inQuads(some)
		f.matrix.Margins(f.margins, padded, f.point)
		pulls := f.filled(len(some), 0)
		for k, i := range some {
			pulls[k] = f.y[i] - pulls[k]
		}
		f.matrix.AddTo(f.sum, padded, pulls)
	}
	f.finish(x, len(rows), grad)
}

func (f *leastSquares) HessianProduct(_, v, product []float64) {
	floats.ScaleTo(product, f.l2, v)
	for i := range f.dim {
		row := f.triangleRow(i)[:f.dim]
		floats.AddScaled(product, floats.Dot(row, v), row)
	}
}
