package kernel

import (
	"unsafe"
)

// The kernels of linear models. They take four rows at once, and four numbers of each.

// Quad is that number.
const Quad = 4

const quadSize = Quad * numberSize

// Rows is a matrix whose rows are padded with zeros to whole quads. So are the vectors that go with it.
type Rows struct {
	Values []float64
	Stride int
}

func (a *Rows) at(row int32) unsafe.Pointer { return unsafe.Pointer(&a.Values[int(row)*a.Stride]) }

func products(x0, x1 pair, row unsafe.Pointer, offset int) pair {
	return x0.Mul(pairAt(row, offset)).Add(x1.Mul(pairAt(row, offset+pairSize)))
}

// Margins sets out to the products of some rows with x. The rows come in whole quads.
func (a *Rows) Margins(out []float64, rows []int32, x []float64) {
	to, point, size := start(out, len(rows)), start(x, a.Stride), a.Stride*numberSize
	for k := 0; k < len(rows)-3; k += Quad {
		r0, r1, r2, r3 := a.at(rows[k]), a.at(rows[k+1]), a.at(rows[k+2]), a.at(rows[k+3])
		s0 := both(0)
		s1, s2, s3 := s0, s0, s0
		for j := 0; j < size; j += quadSize {
			x0, x1 := pairAt(point, j), pairAt(point, j+pairSize)
			s0, s1, s2, s3 = s0.Add(products(x0, x1, r0, j)), s1.Add(products(x0, x1, r1, j)), s2.Add(products(x0, x1, r2, j)), s3.Add(products(x0, x1, r3, j))
		}
		setPair(to, k*numberSize, totals(s0, s1))
		setPair(to, k*numberSize+pairSize, totals(s2, s3))
	}
}

var noBiases [MostMargins]float64

// MarginsFrom is [Rows.Margins] for at most [MostMargins] consecutive rows, of any number but zero.
func (a *Rows) MarginsFrom(out []float64, first int, x []float64) {
	forward(out, a.Values[first*a.Stride:][:len(out)*a.Stride], x[:a.Stride], noBiases[:len(out)])
}

// AddTo adds some rows to sum, each times its weight. The rows come in whole quads.
func (a *Rows) AddTo(sum []float64, rows []int32, weights []float64) {
	to, from, size := start(sum, a.Stride), start(weights, len(rows)), a.Stride*numberSize
	for k := 0; k < len(rows)-3; k += Quad {
		r0, r1, r2, r3 := a.at(rows[k]), a.at(rows[k+1]), a.at(rows[k+2]), a.at(rows[k+3])
		w := unsafe.Add(from, k*numberSize)
		w0, w1, w2, w3 := bothAt(w, 0), bothAt(w, numberSize), bothAt(w, 2*numberSize), bothAt(w, 3*numberSize)
		for j := 0; j < size; j += quadSize {
			next := j + pairSize
			setPair(to, j, pairAt(to, j).Add(w0.Mul(pairAt(r0, j)).Add(w1.Mul(pairAt(r1, j))).Add(w2.Mul(pairAt(r2, j)).Add(w3.Mul(pairAt(r3, j))))))
			setPair(to, next, pairAt(to, next).Add(w0.Mul(pairAt(r0, next)).Add(w1.Mul(pairAt(r1, next))).Add(w2.Mul(pairAt(r2, next)).Add(w3.Mul(pairAt(r3, next))))))
		}
	}
}

// InQuads rounds a length up to whole quads.
func InQuads(length int) int { return (length + Quad - 1) &^ (Quad - 1) }
