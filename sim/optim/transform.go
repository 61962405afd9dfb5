package optim

import "sgdlab/sim/problem"

// Transform is a link of the chain between the gradient and the step.
type Transform interface {
	// Start returns the update of one repeat in dim variables, which keeps its state between steps in its closure.
	// Several goroutines may call Start at once.
	Start(dim int) Update
}

// Update changes a step that is being made.
type Update func(step *Step)

// Start makes an Update that keeps no state a [Transform].
func (u Update) Start(int) Update { return u }

// Step is an update in the making. After the last transform, x becomes X − Size·Direction.
type Step struct {
	// Direction is at first the estimated gradient, and X the iterate. A transform may change the numbers in both.
	X, Direction []float64
	// Size is αₖ, and Number is k, from 0.
	Size   float64
	Number int

	evaluator *problem.Evaluator
	from      []float64
	rows      []int32
}

// Gradient writes the gradient of this step's batch at another point. A transform that calls it must say so in its [Traits].
func (s *Step) Gradient(at, grad []float64) { s.evaluator.Gradient(at, s.rows, grad) }

// Loss returns the batch's mean loss at the iterate with which the step began.
func (s *Step) Loss() float64 { return s.evaluator.BatchLoss(s.from, s.rows) }

// Traits are what a run must know of a transform besides its update. A transform states them by a method Traits() Traits.
type Traits struct {
	// Gradients is how often a step calls [Step.Gradient]. Races by cost charge for it.
	Gradients int
	// IgnoresEstimate is set if it never reads the Direction that it is given. No gradient is then estimated, or charged for.
	IgnoresEstimate bool
	// IgnoresSize is set if the step size has no effect on it.
	IgnoresSize bool
	// ReadsLoss is set if it calls [Step.Loss], and Operations counts its passes over x if they are many. Both go into estimates of work.
	ReadsLoss  bool
	Operations int
	// UsualSize is set if it divides the gradient by its own size. It is a step that suits an x
	// of order 1, however steep the problem, and thresholds such as 2/L say nothing then.
	UsualSize float64
	// UnknownScale is set if it may or may not do that.
	UnknownScale bool
}

// FeelsCurvature reports whether the step is known to grow with the gradient, so that a good size goes with 1/L.
func (t Traits) FeelsCurvature() bool { return t.UsualSize == 0 && !t.UnknownScale }

func traitsOf(transforms []Transform) (all Traits) {
	for _, transform := range transforms {
		if described, ok := transform.(interface{ Traits() Traits }); ok {
			own := described.Traits()
			all.IgnoresSize = own.IgnoresSize && len(transforms) == 1
			all.Gradients, all.Operations = all.Gradients+own.Gradients, all.Operations+own.Operations
			all.IgnoresEstimate, all.ReadsLoss = all.IgnoresEstimate || own.IgnoresEstimate, all.ReadsLoss || own.ReadsLoss
			all.UsualSize, all.UnknownScale = max(all.UsualSize, own.UsualSize), all.UnknownScale || own.UnknownScale
		}
	}
	return all
}

// stateful is a built-in transform with state.
type stateful struct {
	start     func(dim int) Update
	usualSize float64
}

func (s stateful) Start(dim int) Update { return s.start(dim) }

func (s stateful) Traits() Traits { return Traits{UsualSize: s.usualSize} }
