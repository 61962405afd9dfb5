package problem

import (
	"gonum.org/v1/gonum/mat"

	"sgdlab/sim/dataset"
	"sgdlab/sim/random"
)

// Model describes what a problem fits to its data. The problem's objective is a [Scorer].
type Model struct {
	Table *dataset.Table
	// L2 is the weight of the ridge term (L2/2)‖x‖².
	L2 float64
	// ScoreWork is the cost of scoring the held-out rows, in units of package pace.
	ScoreWork float64
	// One of these is set.
	Linear  *Linear
	Network *Network
}

// Network describes a fully connected network. The problem's objective is a [Predictor] and [Layered].
type Network struct {
	// Widths holds the number of inputs, and then that of each layer's outputs.
	Widths []int
	// Homogeneous is set if the activation of c·z is c times that of z, for any c > 0.
	Homogeneous bool
	// Draw writes a start to x: uniform within ±scale/√inputs for each layer.
	Draw func(stream random.Stream, scale float64, x []float64)
	// Weights returns the part of x that multiplies a unit's inputs. Layer 0 is the one after the inputs.
	Weights func(x []float64, layer, unit int) []float64
}

// Network returns the problem's network, or nil.
func (p *Problem) Network() *Network {
	if p.Model == nil {
		return nil
	}
	return p.Model.Network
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
