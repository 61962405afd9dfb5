package optim

import (
	"sgdlab/sim/problem"
	"sgdlab/sim/random"
)

// Estimator turns a step's batch into a gradient. The zero Estimator takes the batch's mean gradient.
type Estimator struct {
	start func(*Run, *problem.Evaluator, *random.Stream) Estimate
	// extraGradients is how many gradients of each row it takes beyond the first.
	extraGradients int
	keepsTable     bool
	// snapshots is set if it makes a full pass every period steps, or every epoch if that is zero.
	snapshots bool
	period    int
	// mayBeRandom is set for one from another package.
	mayBeRandom bool
}

// Estimate writes the gradient for x to g. rows is the step's batch, or nil for the full batch.
type Estimate func(x []float64, rows []int32, g []float64)

// EstimatorCost is what an estimator spends beyond one gradient of each row of its batch. Races by cost charge for it.
type EstimatorCost struct {
	// ExtraGradients is how many more gradients it takes of each of those rows.
	ExtraGradients int
	// FullPassEvery, if above zero, says that it takes the gradient of all rows at step 0 and then every so many steps.
	FullPassEvery int
}

// NewEstimator returns an estimator of the caller's own. start is called for each repeat, perhaps by
// several goroutines at once, with the problem and the stream of [Step.Random].
func NewEstimator(cost EstimatorCost, start func(e *problem.Evaluator, stream *random.Stream) Estimate) Estimator {
	return Estimator{
		start:          func(_ *Run, e *problem.Evaluator, stream *random.Stream) Estimate { return start(e, stream) },
		extraGradients: max(cost.ExtraGradients, 0), snapshots: cost.FullPassEvery > 0, period: cost.FullPassEvery, mayBeRandom: true,
	}
}

func (s Estimator) isPlain() bool { return s.start == nil }

// begin returns the estimate of one repeat.
func (s Estimator) begin(run *Run, e *problem.Evaluator, stream *random.Stream) Estimate {
	switch {
	case !s.isPlain():
		return s.start(run, e, stream)
	case run.Full:
		return e.Gradient
	default:
		return e.BatchGradient
	}
}
