package problem

import "sgdlab/sim/kernel"

// Objective evaluates a finite sum. It may keep scratch space, so one goroutine uses it at a time.
// The other interfaces here are what an objective may offer besides.
type Objective interface {
	// Loss returns f(x) and, unless grad is nil, writes ∇f(x) to it.
	Loss(x, grad []float64) float64
	// TermLoss returns fᵢ(x).
	TermLoss(x []float64, i int) float64
	// BatchGradient writes the mean of ∇fᵢ(x) over rows to grad.
	BatchGradient(x []float64, rows []int32, grad []float64)
}

// Descender has a fused loop for plain SGD on single rows.
type Descender interface {
	// Descend takes one step for each row and returns a bound on the size of
	// any coordinate on the way. The bound may be loose, infinite or NaN.
	Descend(x []float64, rows []int32, sizes []float64) (bound float64)
}

// Team is how many repeats can descend together.
const Team = kernel.Team

// TeamDescender is quicker on several repeats at once than on each in turn.
type TeamDescender interface {
	Descender
	// DescendTogether gives each of up to [Team] points the bits that Descend would. Its bound holds for all of them.
	DescendTogether(xs [][]float64, rows [][]int32, sizes []float64) (bound float64)
}

// Scorer scores a model on rows that it was not trained on.
type Scorer interface {
	// Score returns the mean loss without the ridge term, and the share of rows classed rightly. Ties share the credit.
	Score(x []float64) (loss, accuracy float64)
}

// Predictor applies a model to any features.
type Predictor interface {
	// Predict takes rows of features, and returns the model's outputs for each in turn.
	Predict(x, features []float64) []float64
}

// Layered shows the values inside a network.
type Layered interface {
	// Units takes rows of features, and returns by layer and unit the value for each row. The inputs are the first layer.
	Units(x, features []float64) [][][]float64
}

// Curved has exact products with the Hessian.
type Curved interface {
	// HessianProduct writes ∇²f(x)·v to product.
	HessianProduct(x, v, product []float64)
}

// ExactGapper computes f(x) − f* without cancellation.
type ExactGapper interface {
	ExactGap(x []float64) float64
}

// FastVariancer computes [Evaluator.RowVariance] without taking each row's gradient.
type FastVariancer interface {
	FastVariance(x, grad []float64) float64
}

// Overflower can tell an overflow from a point outside its domain.
type Overflower interface {
	// OverflowsAt reports whether f or its gradient has no value at x only because a part of it is too large for a float64.
	OverflowsAt(x []float64) bool
}
