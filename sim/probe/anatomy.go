package probe

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/pace"
)

// Anatomy is one update of the first repeat, in the plane's coordinates: Step = Gradient + Rest.
type Anatomy struct {
	// Number counts updates from 1.
	Number int     `json:"number"`
	Size   float64 `json:"size"`
	// Gradient is −αg for the batch's gradient g: the step that plain SGD would take.
	Gradient [2]float64 `json:"gradient"`
	// Rest is what the method adds to that: its momentum, rescaling or correction.
	Rest [2]float64 `json:"rest"`
	Step [2]float64 `json:"step"`
}

// AnatomyOf replays the run to the given update. It is nil if the run has diverged by then.
func AnatomyOf(e ensemble.Experiment, number int, pacer *pace.Pacer) (*Anatomy, error) {
	walker := e.NewWalker(pacer)
	walker.AdvanceTo(max(number, 1) - 1)
	from := slices.Clone(walker.X)
	if !walker.AdvanceTo(max(number, 1)) {
		return nil, pacer.Err()
	}
	plane, grad := figure.PlaneOf(e.Run.Problem), make([]float64, len(from))
	e.Run.Problem.Evaluator().Gradient(from, walker.LastBatch(), grad)
	a := &Anatomy{Number: walker.Step, Size: walker.LastSize()}
	floats.Scale(-a.Size, grad)
	a.Gradient, a.Step = plane.Along(grad), plane.Along(floats.SubTo(from, walker.X, from))
	floats.SubTo(a.Rest[:], a.Step[:], a.Gradient[:])
	return a, nil
}
