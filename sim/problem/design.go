package problem

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/data"
	"sgdlab/sim/field"
)

// quad is four coordinates. In WebAssembly a loop turn costs more than its
// arithmetic, so rows are padded with zeros and handled a quad at a time.
type quad struct{ a, b, c, d float64 }

func (q *quad) dot(r *quad) float64 { return (q.a*r.a + q.b*r.b) + (q.c*r.c + q.d*r.d) }

func (q *quad) add(weight float64, r *quad) {
	q.a += weight * r.a
	q.b += weight * r.b
	q.c += weight * r.c
	q.d += weight * r.d
}

func (q *quad) shrinkAndAdd(shrink, weight float64, r *quad) {
	q.a = shrink*q.a + weight*r.a
	q.b = shrink*q.b + weight*r.b
	q.c = shrink*q.c + weight*r.c
	q.d = shrink*q.d + weight*r.d
}

func pack(quads []quad, x []float64) {
	for j := range quads {
		var q [4]float64
		copy(q[:], x[4*j:])
		quads[j] = quad{q[0], q[1], q[2], q[3]}
	}
}

func unpack(x []float64, quads []quad) {
	for j, q := range quads {
		copy(x[4*j:], []float64{q.a, q.b, q.c, q.d})
	}
}

// design is the matrix A of a linear model, with scratch space for a point and a sum of rows.
type design struct {
	rows, dim, width int
	quads            []quad
	l2               float64
	largestNorm2     float64
	meanNorm2        float64
	point, sum       []quad
}

// readModel reads the fields that all linear models share. It returns nil after a fault.
func readModel(o *field.Object, target data.Target) *Model {
	model := &Model{
		Target:    target,
		L2:        o.Field("l2").Or(0).Number(0, field.Huge),
		Intercept: o.Field("intercept").Or(false).Bool(),
		Table:     data.Read(o.Field("data").Object(), target),
	}
	if model.Table == nil {
		return nil
	}
	return model
}

// newDesign lays out the model's rows. Rows of two classes are multiplied by their label.
func newDesign(model *Model) *design {
	table := model.Table
	d := &design{rows: len(table.Y), dim: table.Features, l2: model.L2}
	if model.Intercept {
		d.dim++
	}
	d.width = (d.dim + 3) / 4
	d.quads = make([]quad, d.rows*d.width)
	d.point, d.sum = make([]quad, d.width), make([]quad, d.width)
	row := make([]float64, d.dim)
	for i, y := range table.Y {
		model.Row(i, row)
		if model.Target == data.TwoClasses {
			for j := range row {
				row[j] *= y
			}
		}
		pack(d.row(i), row)
		d.largestNorm2 = max(d.largestNorm2, SquaredNorm(row))
		d.meanNorm2 += SquaredNorm(row) / float64(d.rows)
	}
	return d
}

func (d *design) row(i int) []quad { return d.quads[i*d.width:][:d.width] }

func (d *design) rowWork() float64 { return 15 + 10*float64(d.width) }

func dot(row, point []quad) (sum float64) {
	for j := range row {
		sum += row[j].dot(&point[j])
	}
	return sum
}

// begin loads x and clears the sum of rows.
func (d *design) begin(x []float64) (point, sum []quad) {
	pack(d.point, x)
	clear(d.sum)
	return d.point, d.sum
}

// finish turns the sum over count rows into a mean gradient with its ridge term.
func (d *design) finish(x []float64, count int, grad []float64) {
	unpack(grad, d.sum)
	for j := range grad {
		grad[j] = grad[j]/float64(count) + d.l2*x[j]
	}
}

func (d *design) penalty(x []float64) float64 { return d.l2 / 2 * SquaredNorm(x) }

// reach bounds the coordinates along steps x ← (1 − α·l2)x + w·aᵢ that began at
// x, where travel is Σ|w|.
func (d *design) reach(x, sizes []float64, travel float64) float64 {
	if d.l2 > 0 && floats.Max(sizes)*d.l2 > 2 {
		return math.Inf(1)
	}
	return math.Sqrt(SquaredNorm(x)) + travel*math.Sqrt(d.largestNorm2)
}

// SquaredNorm returns ‖x‖².
func SquaredNorm(x []float64) (sum float64) {
	for _, v := range x {
		sum += v * v
	}
	return sum
}
