package service

import (
	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
)

// plane returns the given plane, or else the problem's own.
func (c *call) plane(given *figure.Plane) *figure.Plane {
	if given != nil {
		return given.On(c.scene.Problem)
	}
	return figure.PlaneOf(c.scene.Problem)
}

func (c *call) trace(run int, steps []int) (*figure.Trail, error) {
	return figure.Trace(c.run(run), steps, c.pacer, func(growing *figure.Trail) {
		c.interim = func(float64) any { return growing }
	})
}

func trail(c *call, a ofRun) (*figure.Trail, error) {
	steps := ensemble.TrailSteps
	if c.scene.Problem.Network() != nil {
		steps = ensemble.Checkpoints
	}
	return c.trace(a.Run, steps(c.scene.Runs[a.Run].Steps))
}

// project puts a network's paths into the given plane, or into one that it fits to them.
func project(c *call, a struct {
	Paths       figure.Paths  `json:"paths"`
	Plane       *figure.Plane `json:"plane"`
	ThroughEnds bool          `json:"throughEnds"`
}) (*figure.Projected, error) {
	if a.Plane == nil {
		a.Plane = figure.FitPlane(c.scene.Problem, a.Paths, a.ThroughEnds)
	}
	return a.Plane.ProjectPaths(a.Paths), nil
}

func contours(c *call, a struct {
	Window figure.Window `json:"window"`
	Plane  *figure.Plane `json:"plane"`
	Test   bool          `json:"test"`
}) (*figure.Contours, error) {
	plane := c.plane(a.Plane)
	return plane.Contours(plane.Ground(a.Test), a.Window, c.pacer, func(coarse *figure.Contours) { c.Report(coarse) })
}

// testNet is the test loss, as a net over the surface.
func testNet(c *call, a struct {
	Window figure.Window `json:"window"`
	Plane  *figure.Plane `json:"plane"`
	Shift  float64       `json:"shift"`
}) (*figure.Contours, error) {
	plane := c.plane(a.Plane)
	return plane.Net(plane.TestGround(a.Shift), a.Window, c.pacer)
}

// batchNet is the same for the loss of a run's batch at a step.
func batchNet(c *call, a struct {
	Window figure.Window `json:"window"`
	Plane  *figure.Plane `json:"plane"`
	Run    int           `json:"run"`
	Step   int           `json:"step"`
}) (*figure.Contours, error) {
	plane := c.plane(a.Plane)
	return plane.Net(plane.BatchGround(c.run(a.Run), a.Step, c.pacer), a.Window, c.pacer)
}

func reading(c *call, a struct {
	At    [2]float64    `json:"at"`
	Plane *figure.Plane `json:"plane"`
}) (figure.Reading, error) {
	return c.plane(a.Plane).Read(a.At[0], a.At[1]), nil
}

func predict(c *call, a ofIterate) (*figure.Predictions, error) {
	return figure.PredictionsOf(c.scene.Problem, a.Iterate), nil
}

func shifted(c *call, a struct {
	Amount float64 `json:"amount"`
}) (*figure.Shifted, error) {
	return figure.ShiftedOf(c.scene.Problem, a.Amount), nil
}

func inside(c *call, a ofIterate) (*figure.Inside, error) {
	return figure.InsideOf(c.scene.Problem, a.Iterate), nil
}

func mistakes(c *call, a struct {
	Line [3]float64 `json:"line"`
}) (int, error) {
	return figure.Mistakes(c.scene.Problem, a.Line), nil
}

func worked(c *call, a struct {
	Run  int        `json:"run"`
	Step int        `json:"step"`
	Span [2]float64 `json:"span"`
}) (*figure.Worked, error) {
	return figure.WorkedOf(c.run(a.Run), a.Step, a.Span, c.pacer)
}
