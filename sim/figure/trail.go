package figure

import (
	"slices"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/quantity"
)

// Trail is the first repeat's path at chosen steps. It ends early where the repeat diverged.
type Trail struct {
	Steps []int `json:"steps"`
	// Points holds u and v for each step. On a Trajectory plane it is empty, and Iterates holds each x instead.
	Points   []float64 `json:"points"`
	Iterates []float32 `json:"iterates"`
	// Averages holds the same for the averaged iterate, where the scene shows that.
	Averages []float64 `json:"averages"`
	// DivergedAt is the first update whose result was not finite, or zero.
	DivergedAt int `json:"divergedAt"`
	// Trials counts the values of f that a line search computed.
	Trials int `json:"trials"`
	// Lines holds the model at each step as three numbers (see [Scatter]), where data can be drawn.
	Lines []float64 `json:"lines"`
	// Rows[RowEnds[i-1]:RowEnds[i]] is the batch that led to step i, where data can be drawn.
	Rows    []int32 `json:"rows"`
	RowEnds []int32 `json:"rowEnds"`
}

// Trace walks the first repeat and keeps it at the given steps. It hands the growing trail to
// begin, so that a caller who is paused by the pacer can show what there is so far.
func Trace(e ensemble.Experiment, steps []int, pacer *pace.Pacer, begin func(*Trail)) (*Trail, error) {
	run := e.Run
	trail, plane := &Trail{}, PlaneOf(run.Problem)
	begin(trail)
	walker := e.NewWalker(pacer)
	var average *optim.Average
	if averaged := run.AverageFrom > 0 || slices.Contains(e.Quantities, quantity.AveragedGap); averaged && plane.Kind != Trajectory {
		average = walker.Average()
	}
	keep := func() {
		if plane.Kind == Trajectory {
			trail.Steps = append(trail.Steps, walker.Step)
			for _, value := range walker.X {
				trail.Iterates = append(trail.Iterates, float32(value))
			}
			return
		}
		if average != nil && !walker.Diverged {
			u, v := plane.Project(average.Point())
			trail.Averages = append(trail.Averages, u, v)
		}
		u, v := plane.Project(walker.X)
		trail.Steps, trail.Points = append(trail.Steps, walker.Step), append(trail.Points, u, v)
		if CanScatter(run.Problem) {
			trail.Lines = appendLine(trail.Lines, run.Problem.Model, walker.X)
			if !walker.Diverged && run.Batch <= mostScatterRows {
				trail.Rows = append(trail.Rows, walker.LastBatch()...)
			}
			trail.RowEnds = append(trail.RowEnds, int32(len(trail.Rows)))
		}
	}
	for _, step := range steps {
		if !walker.AdvanceTo(step) {
			break
		}
		keep()
	}
	trail.Trials = walker.Trials()
	if walker.Diverged {
		trail.DivergedAt = walker.Step + 1
		if kept := len(trail.Steps); kept == 0 || trail.Steps[kept-1] < walker.Step {
			keep()
		}
	}
	return trail, pacer.Err()
}
