package service

import (
	"sgdlab/sim"
	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/optim"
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
	"header":  onScene(header),
	"block":   reporting[float64](onScene(block)),
	"tally":   reporting[ensemble.Summary](onScene(tally)),
	"result":  onScene(result),

	"trail": reporting[figure.Trail](onScene(func(c *call, a ofRun) (*figure.Trail, error) {
		return c.trace(a.Run, ensemble.TrailSteps(c.run(a.Run).Steps))
	})),
	"replay":   onScene(func(c *call, a ofStep) (*figure.Trail, error) { return c.trace(a.Run, []int{a.Step}) }),
	"contours": onScene(func(c *call, a inWindow) (*figure.Contours, error) { return c.plane().Contours(a.Window, c.pacer) }),
	"reading":  onScene(reading),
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
		return probe.FirstStepOf(c.scene, c.run(a.Run), c.pacer)
	}),
	"deal":        onScene(func(c *call, a ofRun) (*probe.Deal, error) { return probe.DealOf(c.scene, c.run(a.Run)), nil }),
	"variances":   onScene(func(c *call, _ none) ([]probe.Variances, error) { return probe.VariancesOf(c.scene, c.pacer) }),
	"sweep":       onScene(func(c *call, _ none) (*probe.Sweep, error) { return probe.SweepOf(c.scene, c.pacer) }),
	"anatomy":     onScene(anatomy),
	"tune":        onScene(func(c *call, a ofRun) (*probe.Tuning, error) { return probe.Tune(c.scene, c.run(a.Run), c.pacer) }),
	"stepMapRow":  onScene(stepMapRow),
	"startMapRow": onScene(startMapRow),

	"typeset": sceneless(typeset),
	"review":  sceneless(review),
	"gallery": sceneless(func(*call, none) ([]rule.Example, error) { return rule.Gallery, nil }),
	"sheet":   sceneless(previewSheet),
	"fit":     sceneless(fit),
	"bulk":    sceneless(checkBulk),
	"refit":   sceneless(refit),
}

func (c *call) run(index int) *optim.Run { return c.scene.Runs[index] }

func (c *call) plane() *figure.Plane { return figure.PlaneOf(c.scene.Problem) }

func (c *call) trace(run int, steps []int) (*figure.Trail, error) {
	return figure.Trace(c.scene.Pictured(run), steps, c.pacer, func(growing *figure.Trail) {
		c.interim = func(float64) any { return growing }
	})
}

func reading(c *call, a struct {
	At [2]float64 `json:"at"`
}) (figure.Reading, error) {
	return c.plane().Read(a.At[0], a.At[1]), nil
}

func shifted(c *call, a struct {
	Amount float64 `json:"amount"`
}) (*figure.Shifted, error) {
	return figure.ShiftedOf(c.scene.Problem, a.Amount), nil
}

// anatomy has one item, or none if the run has diverged by then.
func anatomy(c *call, a ofStep) ([]probe.Anatomy, error) {
	found, err := probe.AnatomyOf(c.scene, c.run(a.Run), a.Step, c.pacer)
	if found == nil {
		return nil, err
	}
	return []probe.Anatomy{*found}, nil
}

func stepMapRow(c *call, a struct {
	Run int `json:"run"`
	Row int `json:"row"`
}) (*probe.MapRow, error) {
	return probe.StepMapRow(c.scene, c.run(a.Run), a.Row, c.pacer)
}

func startMapRow(c *call, a struct {
	Run     int        `json:"run"`
	Span    [2]float64 `json:"span"`
	Height  float64    `json:"height"`
	Columns int        `json:"columns"`
}) (*probe.MapRow, error) {
	return probe.StartMapRow(c.scene, c.run(a.Run), a.Span, a.Height, a.Columns, c.pacer)
}
