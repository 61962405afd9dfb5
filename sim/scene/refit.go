package scene

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
	"sgdlab/sim/problem/landscape"
	"sgdlab/sim/theory"
)

// Curvatures are L and Lmax of the problem that a scene's steps were chosen for. They are zero if it has none, or the steps are to stay.
type Curvatures struct {
	// Steps is set if the steps may change.
	Steps bool    `json:"steps"`
	L     float64 `json:"l"`
	Lmax  float64 `json:"lmax"`
}

// Refit returns the changes that make the settings of a scene fit a new problem: its start, batches, schedules and steps.
func Refit(text []byte, built *Built, before Curvatures) (changes []theory.Change) {
	o, p := field.Parse("", text), built.Problem
	if start, moved := refittedStart(o.Field("start"), p); moved {
		changes = append(changes, theory.Change{Path: "start", Value: start})
	}
	for i, value := range o.Field("runs").List(0, MaxRuns) {
		change := func(path string, to any) {
			changes = append(changes, theory.Change{Path: fmt.Sprintf("runs[%d].%s", i, path), Value: to})
		}
		// A run that is refused is still read to its end.
		fields := value.Object()
		run, _ := (&Scene{Built: built, steps: 1}).readRun(fields)
		if run == nil {
			continue
		}
		if batch, _ := fields.Field("batch").Whole(1, MaxBatch); run.Sampling.Distinct() && batch > p.Terms {
			change("batch", p.Terms)
		}
		if kind, _ := fields.Field("step").Object().Field("kind").AsText(); kind == "pl" && !hasMu(p) {
			change("step", map[string]any{"kind": "inverse", "size": 1})
		}
		size := refittedSize(run, before)
		if p.Network() != nil && before.Steps {
			size = min(size, safeOnNetwork(run))
		}
		if size != run.Schedule.Size() {
			change("step.size", size)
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

// refittedSize keeps α·L as it was, but at most 1, where the old step would be unsafe or over ten times too timid.
func refittedSize(run *optim.Run, before Curvatures) float64 {
	const timid = 10
	size, was, now := run.Schedule.Size(), before.Lmax, run.Problem.Lmax
	if run.Full {
		was, now = before.L, run.Problem.L
	}
	if size == 0 || was == 0 || now == nil || now.Value == 0 || !run.Traits.FeelsCurvature() || run.LineSearch {
		return size
	}
	ratio, safe := was/now.Value, max(run.Schedule.Offset(), 1)/now.Value
	if unsafe := ratio < 0.99 && size > safe; !unsafe && (ratio < timid || size > safe) {
		return size
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(min(size*ratio, 0.95*safe), 'g', 2, 64), 64)
	return rounded
}

// safeOnNetwork is a rule of thumb for the largest step size, as a network has no L. A squared loss has no bound on its slope, and needs less.
func safeOnNetwork(run *optim.Run) float64 {
	if !run.Traits.FeelsCurvature() || run.LineSearch {
		return math.Inf(1)
	}
	if run.Problem.Model.Table.Task == dataset.Regression {
		return 0.05 * max(run.Schedule.Offset(), 1)
	}
	return 0.3 * max(run.Schedule.Offset(), 1)
}
