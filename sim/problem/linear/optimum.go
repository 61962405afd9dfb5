package linear

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

func (f *logistic) hessian(x []float64) *mat.SymDense {
	hessian := mat.NewSymDense(f.dim, nil)
	upper := hessian.RawSymmetric().Data
	// Four rows go at once, because an iteration costs more than its arithmetic. Past the last row the weight is zero.
	for first := 0; first < f.rows; first += 4 {
		var weights [4]float64
		var rows [4][]float64
		for k := range rows {
			rows[k] = f.row(min(first+k, f.rows-1))[:f.dim]
			if first+k < f.rows {
				_, tail := f.tailAt(first+k, x)
				weights[k] = tail / (1 + tail) / (1 + tail) / float64(f.rows)
			}
		}
		for i := range f.dim {
			a, b, c, d := rows[0][i:], rows[1][i:], rows[2][i:], rows[3][i:]
			wa, wb, wc, wd := weights[0]*a[0], weights[1]*b[0], weights[2]*c[0], weights[3]*d[0]
			line := upper[i*f.dim+i:][:len(a)]
			for j := range line {
				line[j] += wa*a[j] + wb*b[j] + wc*c[j] + wd*d[j]
			}
		}
	}
	for j := range f.dim {
		hessian.SetSym(j, j, hessian.At(j, j)+f.l2)
	}
	return hessian
}

// eigen returns a symmetric matrix's eigenvalues, smallest first, and their vectors as columns.
func eigen(m mat.Symmetric) ([]float64, *mat.Dense) {
	var decomposition mat.EigenSym
	if !decomposition.Factorize(m, true) {
		panic("problem: eigenvalues of a finite symmetric matrix did not converge")
	}
	var vectors mat.Dense
	decomposition.VectorsTo(&vectors)
	return decomposition.Values(nil), &vectors
}

// minimise runs damped Newton steps within the span of the rows, scaled so that
// the Hessian at 0 is the identity. Curvature that vanishes on that scale means
// that the iterates are running off along a direction that separates the classes.
func (f *logistic) minimise(s *spectrum) (x []float64, found bool) {
	const (
		mostIterations = 300
		vanished       = 1e-12
		settled        = 1e-9
	)
	x = make([]float64, f.dim)
	if s.rank == 0 {
		return x, true
	}
	basis := mat.NewDense(f.dim, s.rank, nil)
	basis.Apply(func(_, j int, v float64) float64 {
		return v / math.Sqrt(s.eigenvalue(j)/4+f.l2)
	}, s.right.Slice(0, f.dim, 0, s.rank))

	grad := make([]float64, f.dim)
	for range mostIterations {
		loss := f.Loss(x, grad)
		var scaled, axes mat.Dense
		scaled.Product(basis.T(), f.hessian(x), basis)
		curvatures, vectors := eigen(mat.NewSymDense(s.rank, scaled.RawMatrix().Data))
		if curvatures[0] <= 0 || f.l2 == 0 && curvatures[0] < vanished {
			return x, false
		}
		axes.Mul(basis, vectors)
		step := make([]float64, f.dim)
		var length float64
		for j, curvature := range curvatures {
			axis := mat.Col(nil, j, &axes)
			along := -floats.Dot(axis, grad) / curvature
			floats.AddScaled(step, along, axis)
			length = math.Hypot(length, along)
		}
		floats.AddScaled(x, f.damping(x, step, loss, floats.Dot(step, grad)), step)
		if length*math.Sqrt(curvatures[0]) < settled*math.Sqrt(loss) && length < 1e-3 {
			return x, true
		}
	}
	return x, false
}

// damping halves a Newton step until it lowers the loss, up to rounding.
func (f *logistic) damping(x, step []float64, loss, slope float64) float64 {
	trial := make([]float64, len(x))
	fraction := 1.0
	for fraction > 1e-12 && f.Loss(floats.AddScaledTo(trial, x, fraction, step), nil) > loss*(1+1e-13)+fraction*slope/4 {
		fraction /= 2
	}
	return fraction
}
