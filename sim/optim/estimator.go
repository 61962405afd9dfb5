package optim

import "sgdlab/sim/problem"

// Estimator turns a step's batch into a gradient. The zero Estimator takes the batch's mean gradient.
type Estimator struct {
	start func(*Run, *problem.Evaluator) estimate
	// extraGradients is how many gradients of each row it takes beyond the first.
	extraGradients int
	keepsTable     bool
	// snapshots is set if it makes a full pass every period steps, or every epoch if that is zero.
	snapshots bool
	period    int
}

// estimate writes the gradient for x to g. rows is nil for the full batch.
type estimate func(x []float64, rows []int32, g []float64)

func (s Estimator) isPlain() bool { return s.start == nil }

// begin returns the estimate of one repeat.
func (s Estimator) begin(run *Run, e *problem.Evaluator) estimate {
	switch {
	case !s.isPlain():
		return s.start(run, e)
	case run.Full:
		return e.Gradient
	default:
		return e.BatchGradient
	}
}
