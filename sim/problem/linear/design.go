// Package linear makes least-squares and logistic problems from a table, with their constants.
package linear

import (
	"math"

	"sgdlab/sim/dataset"
	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"

	"gonum.org/v1/gonum/floats"
)

// design is the matrix A of a linear model, and scratch space.
type design struct {
	matrix                  kernel.Descent
	rows, dim               int
	y                       []float64
	l2                      float64
	largestNorm2, meanNorm2 float64
	task                    dataset.Task
	heldOut                 *design
	// point and sum, a sum of rows, are padded as the rows are. margins holds a number for each of some rows.
	point, sum, margins []float64
	team                [problem.Team]kernel.Descender
	padded              []int32
}

// Options are the settings of a linear model.
type Options struct {
	// L2 adds the ridge term (L2/2)‖x‖².
	L2 float64
	// Intercept appends a column of ones. It is the last coordinate, and is penalised like the rest.
	Intercept bool
}

// newDesign lays out a table's rows. Rows of two classes are multiplied by their label.
func newDesign(table *dataset.Table, options Options) *design {
	d := &design{rows: len(table.Y), dim: table.Features, y: table.Y, l2: options.L2, task: table.Task}
	if options.Intercept {
		d.dim++
	}
	stride := kernel.InQuads(d.dim)
	d.matrix = kernel.Descent{Rows: kernel.Rows{Values: make([]float64, d.rows*stride), Stride: stride}, Width: d.dim, L2: d.l2}
	if table.Task == dataset.Regression {
		d.matrix.Targets = table.Y
	}
	for i, y := range table.Y {
		row := d.row(i)
		row[d.dim-1] = 1
		copy(row, table.Row(i))
		if table.Task == dataset.TwoClasses {
			floats.Scale(y, row)
		}
		norm2 := problem.SquaredNorm(row)
		d.largestNorm2, d.meanNorm2 = max(d.largestNorm2, norm2), d.meanNorm2+norm2/float64(d.rows)
	}
	if table.HeldOut != nil {
		d.heldOut = newDesign(table.HeldOut, options)
	}
	return d.withScratch()
}

// withScratch returns a design that shares the rows, and has scratch space of its own.
func (d *design) withScratch() *design {
	own := *d
	own.point, own.sum = make([]float64, d.matrix.Stride), make([]float64, d.matrix.Stride)
	own.margins = make([]float64, kernel.MostMargins+kernel.Quad)
	for member := range own.team {
		own.team[member] = kernel.Descender{X: make([]float64, d.matrix.Stride)}
	}
	own.padded = make([]int32, kernel.MostMargins)
	return &own
}

// problem returns what all linear problems have in common.
func (d *design) problem(table *dataset.Table, options Options) *problem.Problem {
	model := &problem.Model{Table: table, L2: options.L2, Linear: &problem.Linear{Intercept: options.Intercept}}
	if d.heldOut != nil {
		model.ScoreWork = (2*d.rowWork() + 70) * float64(d.heldOut.rows)
	}
	return &problem.Problem{Terms: d.rows, Dim: d.dim, RowWork: d.drawWork(), Convex: true, Model: model}
}

func (d *design) row(i int) []float64 { return d.matrix.Values[i*d.matrix.Stride:][:d.dim] }

func (d *design) rowWork() float64 { return 10 + float64(d.dim) }

// drawWork is rowWork for a row drawn at random. One from a table that outgrows the processor's cache has to be fetched.
func (d *design) drawWork() float64 {
	const cachedNumbers = 500_000
	if len(d.matrix.Values) > cachedNumbers {
		return 30 + 3*d.rowWork()
	}
	return d.rowWork()
}

// at returns aᵢ·x the plain way.
func (d *design) at(i int, x []float64) float64 { return floats.Dot(d.row(i), x) }

// begin loads x and clears the sum of rows.
func (d *design) begin(x []float64) {
	copy(d.point, x)
	clear(d.sum)
}

// finish turns the sum of count rows, each times its pull, into a mean gradient with its ridge term.
func (d *design) finish(x []float64, count int, grad []float64) {
	share := 1 / float64(count)
	for j, sum := range d.sum[:len(grad)] {
		grad[j] = d.l2*x[j] - share*sum
	}
}

func (d *design) penalty(x []float64) float64 { return d.l2 / 2 * problem.SquaredNorm(x) }

// inQuads pads at most [kernel.MostMargins] rows to whole quads, with any others.
func (d *design) inQuads(rows []int32) []int32 {
	if len(rows)%kernel.Quad == 0 {
		return rows
	}
	copy(d.padded, rows)
	return d.padded[:kernel.InQuads(len(rows))]
}

// filled returns the margins of so many rows, and pads them to whole quads with a filler.
func (d *design) filled(rows int, filler float64) []float64 {
	*(*[kernel.Quad]float64)(d.margins[rows:]) = [...]float64{filler, filler, filler, filler}
	return d.margins[:kernel.InQuads(rows)]
}

// Descend implements [problem.Descender].
func (d *design) Descend(x []float64, rows []int32, sizes []float64) float64 {
	return d.DescendTogether([][]float64{x}, [][]int32{rows}, sizes)
}

// DescendTogether implements [problem.TeamDescender].
func (d *design) DescendTogether(xs [][]float64, rows [][]int32, sizes []float64) float64 {
	var squares float64
	for member, x := range xs {
		m := &d.team[member]
		// An overflow leaves NaN in the padding too.
		clear(m.X[d.dim:])
		m.Rows = rows[member]
		for j, value := range x {
			m.X[j], squares = value, squares+value*value
		}
	}
	travel := d.matrix.Descend(&d.team, len(xs), sizes)
	for member, x := range xs {
		copy(x, d.team[member].X)
	}
	return math.Sqrt(squares) + travel*(1+math.Sqrt(d.largestNorm2))
}
