package linear

import (
	"cmp"
	"math"
	"slices"

	"sgdlab/sim/problem"

	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"
)

const roundoff = 0x1p-52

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

// spectrum is the singular value decomposition of a square matrix R, largest value first.
// Each value is accurate to its own size, however unlike the columns' units are.
type spectrum struct {
	values []float64
	// right holds the right singular vectors as columns, and images holds R times the first rank of them.
	right  *mat.Dense
	images [][]float64
	rank   int
}

// spectrum returns that of A/√n.
func (d *design) spectrum(triangle *mat.Dense) *spectrum {
	return spectrumOf(mat.DenseCopyOf(triangle.Slice(0, d.dim, 0, d.dim)), d.rows)
}

// spectrumOf takes the triangle of a matrix with so many rows.
func spectrumOf(r *mat.Dense, rows int) *spectrum {
	dim, _ := r.Dims()
	vectors, rank := rowSpace(r, float64(max(rows, 4*dim))*roundoff)
	images := make([][]float64, rank)
	for j := range images {
		images[j] = make([]float64, dim)
		mat.NewVecDense(dim, images[j]).MulVec(r, mat.NewVecDense(dim, vectors[j]))
	}
	orthogonalise(images, vectors)

	s := &spectrum{values: make([]float64, dim), right: mat.NewDense(dim, dim, nil), rank: rank}
	order, lengths := make([]int, dim), make([]float64, dim)
	for j := range order {
		order[j] = j
		if j < rank {
			lengths[j] = floats.Norm(images[j], 2)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(lengths[b], lengths[a]) })
	for place, j := range order {
		s.values[place] = lengths[j]
		s.right.SetCol(place, vectors[j])
		if j < rank {
			s.images = append(s.images, images[j])
		}
	}
	return s
}

// orthogonalise turns pairs of columns until all are orthogonal, and turns the vectors with them. This is the
// one-sided Jacobi method. The usual SVD errs by a share of the largest singular value, which swamps a small column.
func orthogonalise(columns, vectors [][]float64) {
	const mostSweeps = 60
	turn := func(a, b []float64, cos, sin float64) {
		blas64.Rot(blas64.Vector{N: len(a), Inc: 1, Data: a}, blas64.Vector{N: len(b), Inc: 1, Data: b}, cos, -sin)
	}
	for sweep, turned := 0, true; turned && sweep < mostSweeps; sweep++ {
		turned = false
		for i, a := range columns {
			for j, b := range columns[:i] {
				aa, bb, ab := problem.SquaredNorm(a), problem.SquaredNorm(b), floats.Dot(a, b)
				if math.Abs(ab) <= float64(len(a))*roundoff*math.Sqrt(aa)*math.Sqrt(bb) {
					continue
				}
				cotangent := (bb - aa) / (2 * ab)
				tangent := math.Copysign(1, cotangent) / (math.Abs(cotangent) + math.Hypot(1, cotangent))
				cos := 1 / math.Hypot(1, tangent)
				turn(a, b, cos, cos*tangent)
				turn(vectors[i], vectors[j], cos, cos*tangent)
				turned = true
			}
		}
	}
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
