package lesson

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
	"sgdlab/sim/scene"
)

// A goal is judged on at least so many repeats, so that no lucky one passes.
const fewestRepeats, usualRepeats = 20, 200

// rounding is the relative error by which a schedule may pass a limit that it is meant to meet.
const rounding = 1e-12

// The measures that need more than their row: a well must be named, and a sharpness takes long to find.
const wellShare, sharpness = "well", "sharpness"

// measure is something that a goal can be about.
type measure struct {
	exists func(*problem.Problem) bool
	// atLeast is set if more is better.
	atLeast bool
	of      func(e *problem.Evaluator, x []float64, g *goal, pacer *pace.Pacer) float64
}

// measures has one row for each. All are means over the repeats.
var measures = []field.Option[measure]{
	{Name: "gap", Value: measure{exists: quantity.Gap.ExistsFor, of: gapOf}},
	{Name: "averagedGap", Value: measure{exists: quantity.AveragedGap.ExistsFor, of: gapOf}},
	{Name: "distance", Value: measure{exists: quantity.Distance.ExistsFor, of: func(e *problem.Evaluator, x []float64, _ *goal, _ *pace.Pacer) float64 {
		return math.Sqrt(problem.SquaredDistance(x, e.XStar))
	}}},
	{Name: "testLoss", Value: measure{exists: quantity.TestLoss.ExistsFor, of: func(e *problem.Evaluator, x []float64, _ *goal, _ *pace.Pacer) float64 {
		loss, _ := e.Score(x)
		return loss
	}}},
	{Name: "accuracy", Value: measure{exists: quantity.Accuracy.ExistsFor, atLeast: true, of: func(e *problem.Evaluator, x []float64, _ *goal, _ *pace.Pacer) float64 {
		_, accuracy := e.Score(x)
		return accuracy
	}}},
	{Name: sharpness, Value: measure{exists: quantity.Sharpness.ExistsFor, of: sharpnessOf}},
	{Name: wellShare, Value: measure{exists: (*problem.Problem).HasBasins, atLeast: true, of: func(e *problem.Evaluator, x []float64, g *goal, _ *pace.Pacer) float64 {
		if well := e.Landscape.Basin(x); well != problem.NoBasin && e.Minima[well].Name == g.well {
			return 1
		}
		return 0
	}}},
}

func gapOf(e *problem.Evaluator, x []float64, _ *goal, _ *pace.Pacer) float64 { return e.Gap(x, nil) }

func sharpnessOf(e *problem.Evaluator, x []float64, _ *goal, pacer *pace.Pacer) float64 {
	search := e.Lanczos()
	search.OnProduct = func() bool { return pacer.Spend(e.ProductWork()) }
	return search.Sharpness(x, 1e-4)
}

// MeasuresOf lists what a goal on a problem can be about.
func MeasuresOf(p *problem.Problem) []string {
	return field.Names(slices.DeleteFunc(slices.Clone(measures), func(row field.Option[measure]) bool { return !row.Value.exists(p) }))
}

// goal is the part of a task that the engine measures.
type goal struct {
	field.Option[measure]
	well   string
	target float64
	// gradients is the budget, or zero for none.
	gradients, repeats int
	// largestStep and largestBatch rule out ways to the target that miss the task's point. Zero is no limit.
	largestStep  float64
	largestBatch int
	// run is an index into the lesson's scene.
	run int
	// free lists the paths that a student may change. Those of the run begin with "run.".
	free []string
}

// The parts of a scene that a goal depends on, besides its run.
var experimentFields = []string{"problem", "start", "steps", "epochs"}

func readGoal(o *field.Object, s *scene.Scene) *goal {
	defer o.Close()
	g := &goal{run: readRunID(o.Field("run").Or(s.RunIDs[0]), s)}
	g.Option = measures[slices.Index(field.Names(measures), o.Field("measure").Choice(MeasuresOf(s.Problem)...))]
	if g.Name == wellShare {
		var names []string
		for _, minimum := range s.Problem.Minima {
			names = append(names, minimum.Name)
		}
		g.well = o.Field("well").Choice(slices.Compact(slices.Sorted(slices.Values(names)))...)
	}
	if g.Value.atLeast {
		g.target = o.Field("target").Number(0, 1)
	} else {
		g.target = o.Field("target").Number(-field.Huge, field.Huge)
	}
	if budget := o.Field("gradients"); budget.Present() {
		g.gradients = budget.Int(1, math.MaxInt32)
	}
	if limit := o.Field("largestStep"); limit.Present() {
		g.largestStep = limit.Positive()
	}
	if limit := o.Field("largestBatch"); limit.Present() {
		g.largestBatch = limit.Int(1, math.MaxInt32)
	}
	repeats := usualRepeats
	if s.Problem.Network() != nil {
		repeats = fewestRepeats
	}
	g.repeats = o.Field("repeats").Or(repeats).Int(fewestRepeats, scene.MaxRepeats)
	for _, item := range o.Field("free").List(1, 20) {
		path := item.Text(longestName)
		first, rest, _ := strings.Cut(path, ".")
		isSetting := slices.Contains(experimentFields, first) || first == "run" && rest != "" && rest != "seedOffset"
		if !field.IsPath(path) || !isSetting {
			item.Refuse("lesson.free", nil)
		}
		g.free = append(g.free, path)
	}
	return g
}

// exceededBy lists the settings of a run that pass the goal's limits within so many steps.
func (g *goal) exceededBy(run *optim.Run, steps int) (paths []string) {
	// Every step is looked at, as a schedule's size need not be its largest step.
	for k := 0; g.largestStep > 0 && k < steps; k++ {
		if run.Schedule.At(k) > g.largestStep*(1+rounding) {
			paths = append(paths, "run.step.size")
			break
		}
	}
	if g.largestBatch > 0 && run.Batch > g.largestBatch {
		paths = append(paths, "run.batch")
	}
	return paths
}

// stepsWithin returns how many of a run's steps the budget pays for.
func (g *goal) stepsWithin(run *optim.Run) int {
	return sort.Search(run.Steps, func(k int) bool { return run.GradEvals(k+1) > cmp.Or(g.gradients, math.MaxInt) })
}
