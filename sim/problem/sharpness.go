package problem

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/gonum"

	"sgdlab/sim/kernel"
	"sgdlab/sim/random"
)

// HessianProduct writes ∇²f(x)·v to product. It is exact for a [Curved] objective, and by central differences for any other.
func (e *Evaluator) HessianProduct(x, v, product []float64) {
	if f, ok := e.Objective.(Curved); ok {
		f.HessianProduct(x, v, product)
		return
	}
	step := 1e-5 * (1 + floats.Norm(x, 2)) / floats.Norm(v, 2)
	moved, behind := make([]float64, e.Dim), make([]float64, e.Dim)
	e.Loss(floats.AddScaledTo(moved, x, step, v), product)
	e.Loss(floats.AddScaledTo(moved, x, -step, v), behind)
	floats.Scale(1/(2*step), floats.SubTo(product, product, behind))
}

// ProductWork is the cost of one product with the Hessian, in units of package pace.
func (p *Problem) ProductWork() float64 { return 3*p.PassWork + float64(10*p.Dim+3000) }

// SharpnessWork is the usual cost of a sharpness, in the same units.
func (p *Problem) SharpnessWork() float64 { return float64(min(p.Dim, 16)) * p.ProductWork() }

// Lanczos finds sharpnesses, and keeps its scratch space between them.
type Lanczos struct {
	evaluator *Evaluator
	// basis begins with a fixed random vector, so a result depends on x alone.
	basis [][]float64
	// OnProduct, if set, is called after each product with the Hessian. The search is given up if it returns false.
	OnProduct func() bool
}

// Lanczos returns a new one.
func (e *Evaluator) Lanczos() *Lanczos {
	first, stream := make([]float64, e.Dim), random.New(0, 0)
	for j := range first {
		first[j] = stream.Normal()
	}
	floats.Scale(1/floats.Norm(first, 2), first)
	return &Lanczos{evaluator: e, basis: [][]float64{first}}
}

// Sharpness returns the largest eigenvalue of ∇²f(x), which need not be the largest in size. The
// search ends when the residual is within the given share of it. It is NaN where the Hessian is not finite.
func (l *Lanczos) Sharpness(x []float64, tolerance float64) float64 {
	const mostProducts, checkEvery = 300, 4
	var diagonal, beside []float64
	for k := 1; ; k++ {
		if k == len(l.basis) {
			l.basis = append(l.basis, make([]float64, len(x)))
		}
		next := l.basis[k]
		l.evaluator.HessianProduct(x, l.basis[k-1], next)
		size := math.Sqrt(SquaredNorm(next))
		diagonal = append(diagonal, kernel.Dot(next, l.basis[k-1]))
		// Rounding would bring back the directions that are found already, so all are taken out.
		for _, earlier := range slices.Backward(l.basis[:k]) {
			kernel.AddScaled(next, -kernel.Dot(next, earlier), earlier)
		}
		length := math.Sqrt(SquaredNorm(next))
		if !IsFinite(size) || l.OnProduct != nil && !l.OnProduct() {
			return math.NaN()
		}
		if spent := k == min(len(x), mostProducts) || length <= 1e-10*size; spent || k%checkEvery == 0 {
			largest, lastPart := largestOfTridiagonal(diagonal, beside)
			if spent || length*math.Abs(lastPart) <= tolerance*math.Abs(largest) {
				return largest
			}
		}
		beside = append(beside, length)
		floats.Scale(1/length, next)
	}
}

// largestOfTridiagonal returns the largest eigenvalue of a symmetric matrix, and the last entry of its vector.
func largestOfTridiagonal(diagonal, beside []float64) (value, lastPart float64) {
	n := len(diagonal)
	values, vectors := slices.Clone(diagonal), make([]float64, n*n)
	gonum.Implementation{}.Dsteqr(lapack.EVTridiag, n, values, slices.Clone(beside), vectors, n, make([]float64, 2*n))
	return values[n-1], vectors[n*n-1]
}
