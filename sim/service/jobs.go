package service

import (
	"sgdlab/sim"
	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/probe"
	"sgdlab/sim/rule"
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
	inWindow struct {
		Window figure.Window `json:"window"`
	}
)

// Jobs has one row per job.
var Jobs = map[string]Job{
	"outline": onScene(func(c *call, _ none) (*sim.Outline, error) { return sim.OutlineOf(c.scene), nil }),
	"reopen":  sceneless(reopen),
	"header":  onScene(header),
	"block":   reporting[float64](onScene(block)),
	"tally":   reporting[ensemble.Summary](onScene(tally)),
	"result":  onScene(result),

	"trail":    reporting[figure.Trail](onScene(trail)),
	"replay":   onScene(func(c *call, a ofStep) (*figure.Trail, error) { return c.trace(a.Run, []int{a.Step}) }),
	"project":  onScene(project),
	"contours": reporting[figure.Contours](onScene(contours)),
	"overlay":  onScene(overlay),
	"reading":  onScene(reading),
	"examples": onScene(func(c *call, _ none) (*figure.Examples, error) { return figure.ExamplesOf(c.scene.Problem), nil }),
	"predict":  onScene(predict),
	"graph": onScene(func(c *call, a inWindow) (*figure.Profile, error) {
		return figure.GraphOf(c.scene.Problem, a.Window[0], c.pacer)
	}),
	"pushes": onScene(func(c *call, a inWindow) (*figure.Profile, error) {
		return figure.PushesOf(c.scene.Problem, a.Window[0], c.pacer)
	}),
	"section": onScene(func(c *call, _ none) (*figure.Profile, error) {
		return figure.SectionOf(c.scene.Problem, c.scene.Start, c.pacer)
	}),
	"shifted": onScene(shifted),

	"firstStep": onScene(func(c *call, a ofRun) (*probe.FirstStep, error) {
		return probe.FirstStepOf(c.run(a.Run), c.pacer)
	}),
	"deal":        onScene(func(c *call, a ofRun) (*probe.Deal, error) { return probe.DealOf(c.run(a.Run)), nil }),
	"variances":   onScene(func(c *call, _ none) ([]probe.Variances, error) { return probe.VariancesOf(c.run(0), c.pacer) }),
	"sweep":       onScene(func(c *call, _ none) (*probe.Sweep, error) { return probe.SweepOf(c.scene, c.pacer) }),
	"anatomy":     onScene(anatomy),
	"tune":        onScene(func(c *call, a ofRun) (*probe.Tuning, error) { return probe.Tune(c.run(a.Run), c.scene.Runs, c.pacer) }),
	"segment":     onScene(segment),
	"rescaling":   onScene(func(c *call, a ofRun) (*probe.Rescaling, error) { return probe.RescalingOf(c.run(a.Run), c.pacer) }),
	"scaling":     reporting[probe.Scaling](onScene(scaling)),
	"stepMapRow":  onScene(stepMapRow),
	"startMapRow": onScene(startMapRow),

	"python": onScene(pythonCells),
	"rows":   onScene(splitRows),

	"checkLesson": sceneless(checkLesson),
	"checkCourse": sceneless(checkCourse),
	"checkHandIn": sceneless(checkHandIn),
	"judge":       sceneless(judge),

	"typeset": sceneless(typeset),
	"review":  sceneless(review),
	"gallery": sceneless(func(*call, none) ([]rule.Example, error) { return rule.Gallery, nil }),
	"sheet":   sceneless(previewSheet),
	"fit":     sceneless(fit),
	"bulk":    sceneless(checkBulk),
	"refit":   sceneless(refit),
}

func (c *call) run(index int) ensemble.Experiment { return c.scene.Pictured(index) }
