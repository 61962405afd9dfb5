package scene

import (
	"fmt"
	"slices"
	"strconv"

	"sgdlab/sim/field"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
)

// Curvatures are L and Lmax of the problem that a scene's steps were chosen for. They are zero if the steps are to stay.
type Curvatures struct{ L, Lmax float64 }

// Refit returns the changes that make the settings of a scene fit a new problem: its start, batches, schedules and steps.
func Refit(text []byte, p *problem.Problem, before Curvatures) (changes []field.Change) {
	o := field.Parse("", text)
	var start []float64
	for _, item := range o.Field("start").List(0, field.MaxItems) {
		start = append(start, item.Number(-field.Huge, field.Huge))
	}
	if fitted := p.StartNear(start); !slices.Equal(fitted, start) {
		changes = append(changes, field.Change{Path: "start", Value: fitted})
	}
	for i, value := range o.Field("runs").List(0, MaxRuns) {
		change := func(path string, to any) {
			changes = append(changes, field.Change{Path: fmt.Sprintf("runs[%d].%s", i, path), Value: to})
		}
		// A run that is refused is still read to its end.
		run := optim.ReadRun(value.Object(), p, 1)
		if !run.Full && run.Sampling.Is.Distinct && run.Batch > p.Terms {
			change("batch", p.Terms)
		}
		if run.Schedule.Kind == optim.PL && (p.Mu == nil || p.Mu.Value == 0) {
			change("step", map[string]any{"kind": optim.Inverse, "size": 1})
		}
		if size := refittedSize(run, before); size != run.Schedule.Size {
			change("step.size", size)
		}
	}
	return changes
}

// refittedSize keeps α·L as it was, but at most 1, where the old step would be unsafe or over ten times too timid.
func refittedSize(run *optim.Run, before Curvatures) float64 {
	const timid = 10
	size, was, now := run.Schedule.Size, before.Lmax, run.Problem.Lmax
	if run.Full {
		was, now = before.L, run.Problem.L
	}
	if size == 0 || was == 0 || now == nil || now.Value == 0 || run.Method.UsualSize > 0 || run.Schedule.Kind == optim.Backtracking {
		return size
	}
	ratio, safe := was/now.Value, max(run.Schedule.Offset, 1)/now.Value
	if unsafe := ratio < 0.99 && size > safe; !unsafe && (ratio < timid || size > safe) {
		return size
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(min(size*ratio, 0.95*safe), 'g', 2, 64), 64)
	return rounded
}
