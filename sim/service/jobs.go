package service

import (
	"context"
	"encoding/json"
	"time"

	"sgdlab/sim"
	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/optim"
	"sgdlab/sim/probe"
)

// jobs has one row per job; site/src/engine/jobs.ts types them for the page.
var jobs = map[string]func(*job) (any, error){
	"outline":    func(j *job) (any, error) { return sim.OutlineOf(j.scene), nil },
	"header":     header,
	"block":      block,
	"tally":      tally,
	"trail":      func(j *job) (any, error) { return trace(j, j.scene.TrailSteps()) },
	"replay":     func(j *job) (any, error) { return trace(j, []int{j.Step}) },
	"contours":   func(j *job) (any, error) { return j.plane().Contours(j.Window, j.pacer) },
	"reading":    func(j *job) (any, error) { return j.plane().Read(j.At[0], j.At[1]), nil },
	"graph":      func(j *job) (any, error) { return figure.GraphOf(j.scene.Problem, j.Window[0], j.pacer) },
	"shifted":    func(j *job) (any, error) { return figure.ShiftedOf(j.scene.Problem, j.Amount), nil },
	"section":    func(j *job) (any, error) { return figure.SectionOf(j.scene.Problem, j.scene.Start, j.pacer) },
	"pushes":     func(j *job) (any, error) { return figure.PushesOf(j.scene.Problem, j.Window[0], j.pacer) },
	"firstStep":  func(j *job) (any, error) { return probe.FirstStepOf(j.scene, j.run(), j.pacer) },
	"deal":       func(j *job) (any, error) { return probe.DealOf(j.scene, j.run()), nil },
	"variances":  func(j *job) (any, error) { return probe.VariancesOf(j.scene, j.pacer) },
	"sweep":      func(j *job) (any, error) { return probe.SweepOf(j.scene, j.pacer) },
	"anatomy":    func(j *job) (any, error) { return probe.AnatomyOf(j.scene, j.run(), j.Step, j.pacer) },
	"tune":       func(j *job) (any, error) { return probe.Tune(j.scene, j.run(), j.pacer) },
	"stepMapRow": func(j *job) (any, error) { return probe.StepMapRow(j.scene, j.run(), j.Row, j.pacer) },
	"startMapRow": func(j *job) (any, error) {
		return probe.StartMapRow(j.scene, j.run(), j.Window[0], j.At[1], j.Columns, j.pacer)
	},
}

func (j *job) run() *optim.Run { return j.scene.Runs[j.Run] }

func (j *job) plane() *figure.Plane { return figure.PlaneOf(j.scene.Problem) }

func (j *job) plan() *ensemble.Plan {
	if j.Pictures {
		return ensemble.NewPlan(j.scene, j.Run, ensemble.Pictures)
	}
	return ensemble.NewPlan(j.scene, j.Run, ensemble.Results)
}

func marshal(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

// header returns the JSON of a result without its runs, and how many blocks each run has.
func header(j *job) (any, error) {
	var blocks []int
	for run := range j.scene.Runs {
		blocks = append(blocks, ensemble.NewPlan(j.scene, run, ensemble.Results).Blocks())
	}
	result, err := marshal(sim.NewResult(j.scene))
	return map[string]any{"result": result, "blocks": blocks}, err
}

func block(j *job) (any, error) {
	plan := j.plan()
	j.interim = func(spent float64) any { return min(spent/plan.Work(j.Block), 1) }
	return plan.Compute(j.Block, j.pacer)
}

func trace(j *job, steps []int) (any, error) {
	return figure.Trace(j.scene, j.run(), steps, j.pacer, func(growing *figure.Trail) {
		j.interim = func(float64) any { return growing }
	})
}

// tally adds up blocks as they come. For pictures it reports summaries on the
// way and returns the last; otherwise it returns the JSON of the run's result.
func tally(j *job) (any, error) {
	plan := j.plan()
	total := plan.NewTally()
	var nextReport time.Time
	for !total.Complete() {
		select {
		case <-j.done:
			return nil, context.Canceled
		case block := <-j.Blocks:
			total.Add(block)
		}
		if began := time.Now(); j.Pictures && !total.Empty() && !total.Complete() && began.After(nextReport) {
			j.Report(total.Summary(j.pacer))
			// Summaries grow dearer with the repeats; they get a fifth of the time at most.
			nextReport = time.Now().Add(max(reportEvery, 4*time.Since(began)))
		}
	}
	if j.Pictures {
		return total.Summary(j.pacer), nil
	}
	return marshal(sim.NewRunResult(plan, total.Summary(j.pacer)))
}
