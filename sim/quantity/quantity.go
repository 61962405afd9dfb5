// Package quantity names what can be measured along a path.
package quantity

// Name is a quantity's name in a scene.
type Name string

// The quantities that a chart can show.
const (
	// Gap is f(xₖ) − f*, or f(xₖ) where there is no f*.
	Gap Name = "gap"
	// Distance is ‖xₖ − x*‖.
	Distance Name = "distance"
	// Gradient is ‖∇f(xₖ)‖².
	Gradient Name = "gradient"
	// AveragedGap is the Gap at the mean of x₀ … xₖ₋₁.
	AveragedGap Name = "averagedGap"
	// MeanGradient is the mean of Gradient over x₀ … xₖ₋₁.
	MeanGradient Name = "meanGradient"
	// TestLoss and Accuracy are on the held-out rows.
	TestLoss Name = "testLoss"
	Accuracy Name = "accuracy"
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
func Charted() []string {
	var names []string
	for _, name := range []Name{Gap, Distance, Gradient, AveragedGap, MeanGradient, TestLoss, Accuracy, StepSum, StepSquares} {
		names = append(names, string(name))
	}
	return names
}
