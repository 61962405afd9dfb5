package optim

import (
	"sgdlab/sim/problem"
	"sgdlab/sim/random"
)

// Transform is a link of the chain between the gradient and the step, or of the chain after the step.
type Transform interface {
	// Start returns the update of one repeat in dim variables, which keeps its state between steps in its closure.
	// Several goroutines may call Start at once.
	Start(dim int) Update
}

// Update changes a step that is being made.
type Update func(step *Step)

// Start makes an Update that keeps no state a [Transform].
func (u Update) Start(int) Update { return u }

// Step is an update in the making. After the last of a run's Transforms, X becomes X − Size·Direction.
// The transforms of its After then see that X, and only what they do to X counts.
type Step struct {
	// Direction is at first the estimated gradient, and X the iterate. A transform may change the numbers in both.
	X, Direction []float64
	// Size is αₖ, and Number is k, from 0.
	Size   float64
	Number int
	// Random is the repeat's own stream. It follows from the seed, and drawing from it changes no batch.
	Random *random.Stream

	evaluator *problem.Evaluator
	from      []float64
	rows      []int32
}

// From returns the iterate with which the step began. It must not be changed.
func (s *Step) From() []float64 {
	if s.from == nil {
		return s.X
	}
	return s.from
}

// Gradient writes the gradient of this step's batch at another point. A transform that calls it must say so in its [Traits].
func (s *Step) Gradient(at, grad []float64) { s.evaluator.Gradient(at, s.rows, grad) }

// Loss returns the batch's mean loss at the iterate with which the step began.
func (s *Step) Loss() float64 { return s.evaluator.BatchLoss(s.from, s.rows) }

// builtIn is a transform of this package. None of them draws random numbers.
type builtIn struct {
	start     func(dim int) Update
	usualSize float64
	// isAddition is set if it goes with any method, and is no method itself.
	isAddition bool
}

func addition(update Update) builtIn { return builtIn{start: update.Start, isAddition: true} }

func (b builtIn) Start(dim int) Update { return b.start(dim) }

func (b builtIn) Traits() Traits { return Traits{UsualSize: b.usualSize, Deterministic: true} }
