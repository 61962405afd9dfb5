// Package quantity names what can be measured along a path.
package quantity

import "sgdlab/sim/problem"

// Name is a quantity's name in a scene.
type Name string

// The quantities that a chart can show.
const (
	// Gap is f(xₖ) − f*, or f(xₖ) where there is no f*.
	Gap Name = "gap"
	// Loss is f(xₖ).
	Loss Name = "loss"
	// Distance is ‖xₖ − x*‖.
	Distance Name = "distance"
	// SquaredDistance is its square.
	SquaredDistance Name = "squaredDistance"
	// Gradient is ‖∇f(xₖ)‖².
	Gradient Name = "gradient"
	// AveragedGap is the Gap at the averaged iterate.
	AveragedGap Name = "averagedGap"
	// MeanGradient is the mean of Gradient over x₀ … xₖ₋₁.
	MeanGradient Name = "meanGradient"
	// TestLoss and Accuracy are on the held-out rows.
	TestLoss Name = "testLoss"
	Accuracy Name = "accuracy"
	// BothLosses stands for Loss and TestLoss on one chart.
	BothLosses Name = "bothLosses"
	// Sharpness is the largest eigenvalue of ∇²f(xₖ).
	Sharpness Name = "sharpness"
	// StepSize is αₖ, and at the end that of the last step.
	StepSize Name = "stepSize"
	// StepSum and StepSquares are Σα and Σα² over the updates so far.
	StepSum     Name = "stepSum"
	StepSquares Name = "stepSquares"
)

// The quantities that only theory needs.
const (
	// Variance is E‖g − ∇f(xₖ)‖² over the batch, and SecondMoment is E‖g‖².
	Variance     Name = "variance"
	SecondMoment Name = "secondMoment"
)

// Charted lists the quantities that a chart can show.
var Charted = []Name{
	Gap, Loss, Distance, SquaredDistance, Gradient, AveragedGap, MeanGradient, TestLoss, BothLosses, Accuracy, Sharpness, StepSize, StepSum, StepSquares,
}

// ExistsFor reports whether a problem has the quantity.
func (n Name) ExistsFor(p *problem.Problem) bool {
	switch n {
	case Distance, SquaredDistance:
		return p.HasDistance()
	case TestLoss, BothLosses:
		return p.HasTestRows()
	case Accuracy:
		return p.HasAccuracy()
	default:
		return true
	}
}
