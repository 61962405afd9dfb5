package scene

import (
	"fmt"
	"slices"

	"sgdlab/sim/field"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
	"sgdlab/sim/problem/landscape"
	"sgdlab/sim/suggest"
	"sgdlab/sim/theory"
)

// Refit returns the changes that make the settings of a scene fit a new problem: its start, batches, schedules and steps.
func Refit(text []byte, built *Built, move suggest.Move) (changes []theory.Change) {
	o, p := field.Parse("", text), built.Problem
	if start, moved := refittedStart(o.Field("start"), p); moved {
		changes = append(changes, theory.Change{Path: "start", Value: start})
	}
	change := func(run int, path string, to any) {
		changes = append(changes, theory.Change{Path: fmt.Sprintf("runs[%d].%s", run, path), Value: to})
	}
	var runs []*optim.Run
	var indices []int
	for i, value := range o.Field("runs").List(0, MaxRuns) {
		// A run that is refused is still read to its end.
		fields := value.Object()
		run, _ := (&Scene{Built: built, steps: 1}).readRun(fields)
		if run == nil {
			continue
		}
		runs, indices = append(runs, run), append(indices, i)
		if batch, _ := fields.Field("batch").Whole(1, MaxBatch); run.Sampling.Distinct() && batch > p.Terms {
			change(i, "batch", p.Terms)
		}
		switch isPL := fields.Field("step").Object().Field("kind").Raw() == `"pl"`; {
		case isPL && move.Largest > 0:
			change(i, "step", map[string]any{"kind": "constant", "size": move.Largest})
		case isPL && !hasMu(p):
			change(i, "step", map[string]any{"kind": "inverse", "size": 1})
		}
	}
	for i, size := range move.Sizes(runs) {
		if size != runs[i].Schedule.Size() {
			change(indices[i], "step.size", size)
		}
	}
	return changes
}

// refittedStart gives a network a drawn start unless it has one that fits, and any other problem a point.
func refittedStart(v field.Value, p *problem.Problem) (start any, moved bool) {
	var point []float64
	for _, item := range v.List(0, field.MaxItems) {
		point = append(point, item.Number(-field.Huge, field.Huge))
	}
	if p.Network() != nil {
		return map[string]any{}, point != nil && len(point) != p.Dim
	}
	fitted := landscape.StartNear(p, point)
	return fitted, !slices.Equal(fitted, point)
}
