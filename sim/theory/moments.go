package theory

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"

	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/quantity"
)

// recursion gives the exact first and second moments of plain SGD on least squares.
//
// It works along the eigenvectors of the Hessian, on z = (x − x*, 1). Row i's
// gradient less its ridge term is aᵢ(bᵢ·z), with bᵢ = (aᵢ, residual at x*), so
// the covariance of a batch's gradient is linear in E[zzᵀ]. Symmetric matrices
// are kept as their entries (i, j) with i ≤ j, ordered by j.
type recursion struct {
	run *optim.Run
	dim int
	// curvature holds the Hessian's eigenvalues.
	curvature []float64
	pairs     [][2]int
	// noise[p][q] is how much entry q of E[zzᵀ], counted once, adds to entry p of the covariance.
	noise [][]float64
}

func pairIndex(i, j int) int { return j*(j+1)/2 + i }

// recursionWork is the cost of the recursion in units of package pace.
func recursionWork(run *optim.Run, steps int) float64 {
	pairs := float64(pairIndex(0, run.Problem.Dim+1))
	return pairs * pairs * (float64(run.Problem.Terms+steps) + pairs/3)
}

// alongAxes returns v in the Hessian's eigenvectors.
func (r *recursion) alongAxes(v []float64) []float64 {
	var turned mat.VecDense
	turned.MulVec(r.run.Problem.Quadratic().Eigenvectors.T(), mat.NewVecDense(r.dim, v))
	return turned.RawVector().Data
}

func newRecursion(run *optim.Run, pacer *pace.Pacer) *recursion {
	p := run.Problem
	model, d := p.Model, p.Dim
	r := &recursion{run: run, dim: d}
	for j := range d + 1 {
		for i := range j + 1 {
			r.pairs = append(r.pairs, [2]int{i, j})
		}
	}
	for _, value := range p.Quadratic().Eigenvalues {
		r.curvature = append(r.curvature, value+model.L2)
	}
	r.noise = make([][]float64, pairIndex(0, d))
	for p := range r.noise {
		r.noise[p] = make([]float64, len(r.pairs))
	}
	if run.BatchFactor() > 0 {
		r.measureNoise(pacer)
	}
	return r
}

func (r *recursion) measureNoise(pacer *pace.Pacer) {
	p, d := r.run.Problem, r.dim
	n, factor := float64(p.Terms), r.run.BatchFactor()
	row, products, means := make([]float64, d), make([]float64, len(r.pairs)), make([]float64, len(r.pairs))
	for i := 0; i < p.Terms && pacer.Spend(float64(len(r.pairs)*len(r.pairs)+300)); i++ {
		// Without an intercept the features overwrite the 1.
		row[d-1] = 1
		copy(row, p.Model.Table.Row(i))
		b := append(r.alongAxes(row), floats.Dot(row, p.XStar)-p.Model.Table.Y[i])
		for q, pair := range r.pairs {
			products[q] = b[pair[0]] * b[pair[1]]
		}
		floats.AddScaled(means, 1/n, products)
		for q, line := range r.noise {
			floats.AddScaled(line, products[q]/n, products)
		}
	}
	mean := func(i, j int) float64 { return means[pairIndex(min(i, j), max(i, j))] }
	for q, line := range r.noise {
		i, j := r.pairs[q][0], r.pairs[q][1]
		for s, pair := range r.pairs {
			k, l := pair[0], pair[1]
			line[s] = factor * (line[s] - (mean(i, k)*mean(j, l)+mean(i, l)*mean(j, k))/2)
		}
	}
}

// multiplicity is how often entry q stands in its matrix.
func (r *recursion) multiplicity(q int) float64 {
	if r.pairs[q][0] == r.pairs[q][1] {
		return 1
	}
	return 2
}

// stable reports whether second moments stay bounded under a constant step. Their update is
// a symmetric map that keeps matrices positive, so its largest eigenvalue decides.
func (r *recursion) stable(size float64) bool {
	const roundoff = 1e-10
	count := len(r.noise)
	margin := make([]float64, count*count)
	for p, line := range r.noise {
		for q := range count {
			margin[p*count+q] = -size * size * line[q] * math.Sqrt(r.multiplicity(p)*r.multiplicity(q))
		}
		margin[p*count+p] += 1 + roundoff - (1-size*r.curvature[r.pairs[p][0]])*(1-size*r.curvature[r.pairs[p][1]])
	}
	_, positive := lapack64.Potrf(blas64.Symmetric{N: count, Stride: count, Data: margin, Uplo: blas.Upper})
	return positive
}

// Expectations are exact means over all possible batches.
type Expectations struct {
	// Curves holds Gap, SquaredDistance, Gradient, AveragedGap and MeanGradient at each measured step.
	Curves map[quantity.Name][]float64
	// G2 and Sigma2 are the largest E‖g‖² and E‖g − ∇f‖² before the last step.
	G2, Sigma2 float64
}

func (r *recursion) expectations(start []float64, steps []int, pacer *pace.Pacer) *Expectations {
	d, h := r.dim, r.curvature
	z := append(r.alongAxes(floats.SubTo(make([]float64, d), start, r.run.Problem.XStar)), 1)
	moments, weighted, covariance := make([]float64, len(r.pairs)), make([]float64, len(r.pairs)), make([]float64, len(r.noise))
	for q, pair := range r.pairs {
		moments[q] = z[pair[0]] * z[pair[1]]
	}
	// With S the sum of the errors so far, cross and total are the diagonals of E[eSᵀ] and E[SSᵀ].
	cross, total, shrink := make([]float64, d), make([]float64, d), make([]float64, d+1)
	shrink[d] = 1
	e := &Expectations{Curves: map[quantity.Name][]float64{}}
	var gradientSum float64

	for k, next := 0, 0; pacer.Spend(float64(len(r.pairs)*len(r.pairs) + 100)); k++ {
		var gap, distance, gradient, averaged, variance float64
		for j := range d {
			square := moments[pairIndex(j, j)]
			gap, gradient, averaged = gap+h[j]*square/2, gradient+h[j]*h[j]*square, averaged+h[j]*total[j]/2
			distance += square
		}
		if k == steps[next] {
			e.record(quantity.Gap, gap)
			e.record(quantity.SquaredDistance, distance)
			e.record(quantity.Gradient, gradient)
			e.record(quantity.MeanGradient, meanOr(gradient, gradientSum, k))
			count := max(k-r.run.AverageFrom, 0)
			e.record(quantity.AveragedGap, meanOr(gap, averaged, count*count))
			next++
			if next == len(steps) {
				break
			}
		}
		for q := range moments {
			weighted[q] = moments[q] * r.multiplicity(q)
		}
		for p, line := range r.noise {
			covariance[p] = floats.Dot(line, weighted)
		}
		size := r.run.Schedule.At(k)
		if k == r.run.AverageFrom {
			clear(cross)
			clear(total)
		}
		for j := range d {
			square := moments[pairIndex(j, j)]
			variance, shrink[j] = variance+covariance[pairIndex(j, j)], 1-size*h[j]
			total[j], cross[j] = total[j]+2*cross[j]+square, shrink[j]*(cross[j]+square)
		}
		e.Sigma2, e.G2, gradientSum = max(e.Sigma2, variance), max(e.G2, variance+gradient), gradientSum+gradient
		for q, pair := range r.pairs {
			moments[q] *= shrink[pair[0]] * shrink[pair[1]]
		}
		floats.AddScaled(moments[:len(covariance)], size*size, covariance)
	}
	return e
}

func (e *Expectations) record(name quantity.Name, value float64) {
	e.Curves[name] = append(e.Curves[name], value)
}

// meanOr divides a sum by its count. While there is nothing to average, the current value stands in.
func meanOr(current, sum float64, count int) float64 {
	if count == 0 {
		return current
	}
	return sum / float64(count)
}
