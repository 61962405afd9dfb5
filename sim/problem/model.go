package problem

import (
	"gonum.org/v1/gonum/mat"

	"sgdlab/sim/dataset"
)

// Model describes what a problem fits to its data. The problem's objective is a [Scorer].
type Model struct {
	Table *dataset.Table
	// L2 is the weight of the ridge term (L2/2)‖x‖².
	L2 float64
	// ScoreWork is the cost of scoring the held-out rows, in units of package pace.
	ScoreWork float64
	// Linear is set if the prediction is linear in x.
	Linear *Linear
}

// Linear describes a linear model.
type Linear struct {
	// Intercept appends a column of ones to the table.
	Intercept bool
	// Flattest and Steepest are the extreme eigenvectors of the Hessian at x*, or at 0 without one.
	Flattest, Steepest []float64
	// Quadratic is set for least squares.
	Quadratic *Quadratic
}

// Quadratic is the Hessian of least squares without its ridge term, AᵀA/n.
type Quadratic struct {
	Eigenvalues []float64
	// Eigenvectors holds them as columns.
	Eigenvectors *mat.Dense
}

// Linear returns the problem's linear model, or nil.
func (p *Problem) Linear() *Linear {
	if p.Model == nil {
		return nil
	}
	return p.Model.Linear
}

// Quadratic returns the Hessian of a least-squares problem, or nil.
func (p *Problem) Quadratic() *Quadratic {
	if p.Linear() == nil {
		return nil
	}
	return p.Linear().Quadratic
}

// HasTestRows reports whether rows are held out.
func (p *Problem) HasTestRows() bool { return p.Model != nil && p.Model.Table.HeldOut != nil }

// HasAccuracy reports whether the held-out rows have classes.
func (p *Problem) HasAccuracy() bool {
	return p.HasTestRows() && p.Model.Table.Task != dataset.Regression
}
