package service

import (
	"sgdlab/sim"
	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/pace"
	"sgdlab/sim/probe"
	"sgdlab/sim/rule"
	"sgdlab/sim/scene"
)

// The arguments that several jobs share. Run is an index into the scene's runs.
type (
	none  struct{}
	ofRun struct {
		Run int `json:"run"`
	}
	ofStep struct {
		Run  int `json:"run"`
		Step int `json:"step"`
	}
	ofIterate struct {
		Iterate []float32 `json:"iterate"`
	}
	inWindow struct {
		Window figure.Window `json:"window"`
	}
)

// Jobs has one row per job.
var Jobs = map[string]Job{
	"outline": onScene(wholeText, func(c *call, _ none) (*sim.Outline, error) { return sim.OutlineOf(c.scene), nil }),
	"reopen":  sceneless(wholeText, reopen),
	"header":  onScene(wholeText, header),
	"block":   reporting[float64](onScene(wholeText, block)),
	"result":  onScene(wholeText, result),
	"tally":   reporting[ensemble.Summary](onScene(scene.OfPicture, tally)),

	"trail":    reporting[figure.Trail](onScene(scene.OfPicture, trail)),
	"replay":   onScene(scene.OfPicture, func(c *call, a ofStep) (*figure.Trail, error) { return c.trace(a.Run, []int{a.Step}) }),
	"project":  onScene(onlyProblem, project),
	"contours": reporting[figure.Contours](onScene(onlyProblem, contours)),
	"testNet":  onScene(onlyProblem, testNet),
	"batchNet": onScene(scene.OfRun, batchNet),
	"reading":  onScene(onlyProblem, reading),
	"examples": onScene(onlyProblem, func(c *call, _ none) (*figure.Examples, error) { return figure.ExamplesOf(c.scene.Problem), nil }),
	"predict":  onScene(onlyProblem, predict),
	"inside":   onScene(onlyProblem, inside),
	"mistakes": onScene(onlyProblem, mistakes),
	"worked":   onScene(scene.OfRun, worked),
	"graph": onScene(onlyProblem, func(c *call, a inWindow) (*figure.Profile, error) {
		return figure.GraphOf(c.scene.Problem, a.Window[0], c.pacer)
	}),
	"pushes": onScene(onlyProblem, func(c *call, a inWindow) (*figure.Profile, error) {
		return figure.PushesOf(c.scene.Problem, a.Window[0], c.pacer)
	}),
	"section": onScene(scene.OfRunButSizeAndBatch, func(c *call, a ofRun) (*figure.Profile, error) {
		return figure.SectionOf(c.scene.Problem, c.run(a.Run).Start, c.pacer)
	}),
	"shifted": onScene(onlyProblem, shifted),

	"firstStep": onScene(scene.OfRun, probing(probe.FirstStepOf)),
	"deal":      onScene(scene.OfRun, func(c *call, a ofRun) (*probe.Deal, error) { return probe.DealOf(c.run(a.Run)), nil }),
	"variances": onScene(scene.OfRunButSizeAndBatch, probing(probe.VariancesOf)),
	"sweep":     onScene(scene.OfRunButSizeAndBatch, probing(probe.SweepOf)),
	"anatomy":   onScene(scene.OfRun, anatomy),
	"tune": onScene(scene.OfRunsButSizes, func(c *call, a ofRun) (*probe.Tuning, error) {
		return probe.Tune(c.run(a.Run), c.scene.Runs, c.pacer)
	}),
	"segment":     onScene(scene.OfRuns, segment),
	"rescaling":   onScene(scene.OfRun, probing(probe.RescalingOf)),
	"scaling":     reporting[probe.Scaling](onScene(scene.OfRunButSizeAndBatch, scaling)),
	"stepMapRow":  onScene(scene.OfRunButSizeAndBatch, stepMapRow),
	"startMapRow": onScene(scene.OfRunButStart, startMapRow),

	"assumption": onScene(onlyProblem, assumption),
	"proof":      onScene(scene.OfRun, proof),

	"python": onScene(wholeText, pythonCells),
	"rows":   onScene(onlyProblem, splitRows),

	"checkLesson": sceneless(onlyArgs, checkLesson),
	"checkCourse": sceneless(onlyArgs, checkCourse),
	"checkHandIn": sceneless(onlyArgs, checkHandIn),
	"setUpTask":   onTask(setUpTask),
	"judge":       onTask(judge),
	"compare":     onTask(compare),

	"syntax":  sceneless(onlyArgs, syntax),
	"typeset": sceneless(onlyArgs, typeset),
	"review":  sceneless(onlyArgs, review),
	"gallery": sceneless(onlyArgs, func(*call, none) ([]rule.Example, error) { return rule.Gallery, nil }),
	"sheet":   sceneless(onlyProblem, previewSheet),
	"fit":     sceneless(onlyProblem, fit),
	"bulk":    sceneless(onlyProblem, checkBulk),
	"refit":   sceneless(wholeText, refit),
}

// probing makes a job of a small experiment on one run.
func probing[Result any](do func(ensemble.Experiment, *pace.Pacer) (Result, error)) func(*call, ofRun) (Result, error) {
	return func(c *call, a ofRun) (Result, error) { return do(c.run(a.Run), c.pacer) }
}

func (c *call) run(index int) ensemble.Experiment { return c.scene.Pictured(index) }
