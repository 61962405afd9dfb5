package problem

import (
	"math"

	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"
)

// triangle returns the upper triangular R of [A y]/√n = QR. It holds all that a
// quadratic needs of the data, without squaring the condition number as AᵀA would.
func (d *design) triangle() *mat.Dense {
	const rowsAtOnce = 512
	columns := d.dim + 1
	stack := make([]float64, (columns+rowsAtOnce)*columns)
	tau, work := make([]float64, columns), make([]float64, columns)
	for first := 0; first < d.rows; first += rowsAtOnce {
		count := min(rowsAtOnce, d.rows-first)
		for i := range count {
			row := stack[(columns+i)*columns:][:columns]
			copy(row[:d.dim], d.row(first+i))
			row[d.dim] = d.y[first+i]
		}
		lapack64.Geqrf(blas64.General{Rows: columns + count, Cols: columns, Stride: columns, Data: stack}, tau, work, len(work))
		for i := range columns {
			clear(stack[i*columns:][:i])
		}
	}
	r := mat.NewDense(columns, columns, stack[:columns*columns])
	r.Scale(1/math.Sqrt(float64(d.rows)), r)
	return r
}

// spectrum is the singular value decomposition of A/√n, largest value first.
type spectrum struct {
	values      []float64
	left, right mat.Dense
	rank        int
}

func (d *design) spectrum(triangle *mat.Dense) (*spectrum, bool) {
	var svd mat.SVD
	if !svd.Factorize(triangle.Slice(0, d.dim, 0, d.dim), mat.SVDFull) {
		return nil, false
	}
	const roundoff = 0x1p-52
	s := &spectrum{values: svd.Values(nil), rank: svd.Rank(float64(max(d.rows, 4*d.dim)) * roundoff)}
	svd.UTo(&s.left)
	svd.VTo(&s.right)
	clear(s.values[s.rank:])
	return s, true
}

// eigenvalue returns the j-th largest eigenvalue of AᵀA/n.
func (s *spectrum) eigenvalue(j int) float64 { return s.values[j] * s.values[j] }

// flattest returns the place, from the steepest, of the flattest direction that the data vary in. It is never the steepest, if there are two.
func (s *spectrum) flattest() int { return min(max(s.rank-1, 1), len(s.values)-1) }

// direction returns column j with its largest entry positive, so that figures do not flip.
func direction(vectors mat.Matrix, j int) []float64 {
	v := mat.Col(nil, j, vectors)
	if -floats.Min(v) > floats.Max(v) {
		floats.Scale(-1, v)
	}
	return v
}
