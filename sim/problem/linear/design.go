// Package linear makes least-squares and logistic problems from a table, with their constants.
package linear

//go:generate go run ./generate

import (
	"cmp"
	"math"
	"slices"

	"sgdlab/sim/dataset"
	"sgdlab/sim/problem"

	"gonum.org/v1/gonum/floats"
)

// kernels are the inner loops for one width of row. They read a design's point and add to its sum.
type kernels struct {
	// width is zero for any multiple of wideBlock.
	width int
	// The descents take a step x ← (1 − α·l2)x + w·aᵢ on the point for each row, and return Σ|w|.
	logisticDescend func(d *design, rows []int32, sizes []float64) (travel float64)
	// These return Σ(|mᵢ| − mᵢ) and Π(1 + exp(−|mᵢ|)) − 1 over the margins. The first also sums the rows' gradients.
	logisticSum, logisticLoss func(d *design, rows []int32) (hinge, product float64)
	squaresDescend            func(d *design, rows []int32, sizes []float64) (travel float64)
	squaresSum                func(d *design, rows []int32)
}

const (
	wideBlock = 8
	// unsafeShrink makes the travel enormous once 1 − α·l2 is negative, as x may then grow by itself.
	unsafeShrink = 1e300
)

// design is the matrix A of a linear model, its rows padded with zeros, and scratch space for a point and a sum of rows.
type design struct {
	kernels
	rows, dim, stride       int
	values, y               []float64
	l2                      float64
	largestNorm2, meanNorm2 float64
	task                    dataset.Task
	heldOut                 *design
	point, sum              []float64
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
	d.kernels = kernelTable[slices.IndexFunc(kernelTable, func(k kernels) bool { return k.width >= d.dim || k.width == 0 })]
	d.stride = cmp.Or(d.width, (d.dim+wideBlock-1)/wideBlock*wideBlock)
	d.values = make([]float64, d.rows*d.stride)
	for i, y := range table.Y {
		row := d.row(i)[:d.dim]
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
	own.point, own.sum = make([]float64, d.stride), make([]float64, d.stride)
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

func (d *design) row(i int) []float64 { return d.values[i*d.stride:][:d.stride] }

func (d *design) rowWork() float64 { return 10 + float64(d.stride) }

// drawWork is rowWork for a row drawn at random. One from a table that outgrows the processor's cache has to be fetched.
func (d *design) drawWork() float64 {
	const cachedNumbers = 500_000
	if len(d.values) > cachedNumbers {
		return 30 + 3*d.rowWork()
	}
	return d.rowWork()
}

// at returns aᵢ·x the plain way.
func (d *design) at(i int, x []float64) float64 { return floats.Dot(d.row(i)[:d.dim], x) }

// begin loads x and clears the sum of rows.
func (d *design) begin(x []float64) {
	copy(d.point, x)
	clear(d.sum)
}

// finish turns the sum over count rows into a mean gradient with its ridge term.
func (d *design) finish(x []float64, count int, grad []float64) {
	share := 1 / float64(count)
	for j, sum := range d.sum[:len(grad)] {
		grad[j] = share*sum + d.l2*x[j]
	}
}

func (d *design) penalty(x []float64) float64 { return d.l2 / 2 * problem.SquaredNorm(x) }

// descend is [problem.Descender.Descend] by one of the kernels.
func (d *design) descend(kernel func(*design, []int32, []float64) float64, x []float64, rows []int32, sizes []float64) float64 {
	copy(d.point, x)
	bound := math.Sqrt(problem.SquaredNorm(x)) + kernel(d, rows, sizes)*(1+math.Sqrt(d.largestNorm2))
	copy(x, d.point)
	// An overflow leaves NaN in the padding too, where no later copy would mend it.
	clear(d.point[d.dim:])
	return bound
}
