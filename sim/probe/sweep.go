package probe

import (
	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/scene"
)

// Sweep is where gradient descent ends up on a problem in one variable, against its step size.
type Sweep struct {
	// Sizes and Ends pair up: each size has its last few iterates, and none if it diverged.
	Sizes []float64 `json:"sizes"`
	Ends  []float64 `json:"ends"`
}

// CanSweep reports whether the problem has one variable and an L to set the range of steps.
func CanSweep(s *scene.Scene) bool {
	return s.Problem.Dim == 1 && s.Problem.L != nil && s.Problem.L.Value > 0
}

// SweepOf tries steps from well under 1/L to well over 2/L, from the scene's start. It needs [CanSweep].
func SweepOf(s *scene.Scene, pacer *pace.Pacer) (*Sweep, error) {
	const sizes, lastIterates, mostSteps = 240, 6, 1000
	sweep, l, steps := &Sweep{}, s.Problem.L.Value, min(s.Steps(), mostSteps)
	for _, size := range floats.LogSpan(make([]float64, sizes), 0.05/l, 20/l) {
		walker := optim.Plain(s.Problem, size, optim.FullBatch, optim.WithReplacement).NewWalker(s.Start, s.Seed, pacer)
		for step := max(steps-lastIterates+1, 0); step <= steps && walker.AdvanceTo(step); step++ {
			sweep.Sizes, sweep.Ends = append(sweep.Sizes, size), append(sweep.Ends, walker.X[0])
		}
	}
	return sweep, pacer.Err()
}
