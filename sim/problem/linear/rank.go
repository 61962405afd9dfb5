package linear

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"
)

// rowSpace returns an orthonormal basis whose first rank vectors span the rows of a square matrix.
// The columns are judged at unit length, so the rank does not depend on their units.
func rowSpace(r *mat.Dense, tolerance float64) (basis [][]float64, rank int) {
	// A column shorter than this counts as zero, as its square would underflow on the way.
	const shortest = 1e-100
	// A share of a column below this is rounding error, which a change of units would blow up.
	const leastShare = 1e-9
	dim, _ := r.Dims()
	lengths, unit := make([]float64, dim), mat.NewDense(dim, dim, nil)
	for j := range lengths {
		column := mat.Col(nil, j, r)
		lengths[j] = floats.Norm(column, 2)
		if lengths[j] >= shortest {
			unit.SetCol(j, floats.ScaleTo(column, 1/lengths[j], column))
		}
	}
	order, work := slices.Repeat([]int{-1}, dim), make([]float64, 3*dim+1)
	lapack64.Geqp3(unit.RawMatrix(), order, make([]float64, dim), work, len(work))
	for rank < dim && math.Abs(unit.At(rank, rank)) > tolerance {
		rank++
	}

	basis = make([][]float64, dim)
	for i, j := range order {
		basis[i] = make([]float64, dim)
		basis[i][j] = 1
	}
	independent := blas64.Triangular{Uplo: blas.Upper, Diag: blas.NonUnit, N: rank, Stride: dim, Data: unit.RawMatrix().Data}
	for k := rank; k < dim; k++ {
		// The dependent column is this combination of the independent ones.
		shares := mat.Col(nil, k, unit)[:rank]
		blas64.Trsv(blas.NoTrans, independent, blas64.Vector{N: rank, Inc: 1, Data: shares})
		for i, share := range shares {
			if math.Abs(share) > leastShare {
				weight := share * lengths[order[k]] / lengths[order[i]]
				basis[i][order[k]], basis[k][order[i]] = weight, -weight
			}
		}
	}
	orthonormalise(basis)
	return basis, rank
}

// orthonormalise is Gram–Schmidt, done twice for accuracy. It keeps the zeros between unrelated columns exact.
func orthonormalise(vectors [][]float64) {
	for i, v := range vectors {
		for range 2 {
			for _, earlier := range vectors[:i] {
				floats.AddScaled(v, -floats.Dot(v, earlier), earlier)
			}
			floats.Scale(1/floats.Norm(v, 2), v)
		}
	}
}
