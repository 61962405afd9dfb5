package probe

import (
	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

// Sweep is where gradient descent ends up on a problem in one variable, against its step size.
type Sweep struct {
	// Sizes and Ends pair up: each size has its last few iterates, and none if it diverged.
	Sizes []float64 `json:"sizes"`
	Ends  []float64 `json:"ends"`
}

// CanSweep reports whether the problem has one variable and an L to set the range of steps.
func CanSweep(p *problem.Problem) bool { return p.Dim == 1 && p.L != nil && p.L.Value > 0 }

// SweepOf tries steps from well under 1/L to well over 2/L, from an experiment's start. It needs [CanSweep].
func SweepOf(e ensemble.Experiment, pacer *pace.Pacer) (*Sweep, error) {
	const sizes, lastIterates, mostSteps = 240, 6, 1000
	p := e.Run.Problem
	sweep, l, steps := &Sweep{}, p.L.Value, min(e.Run.With(1, optim.FullBatch).Steps, mostSteps)
	for _, size := range floats.LogSpan(make([]float64, sizes), 0.05/l, 20/l) {
		walker := optim.Plain(p, size, optim.FullBatch, optim.WithReplacement).NewWalker(e.Start, e.Seed, pacer)
		for step := max(steps-lastIterates+1, 0); step <= steps && walker.AdvanceTo(step); step++ {
			sweep.Sizes, sweep.Ends = append(sweep.Sizes, size), append(sweep.Ends, walker.X[0])
		}
	}
	return sweep, pacer.Err()
}
