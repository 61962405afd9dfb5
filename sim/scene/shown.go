package scene

import (
	"slices"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/quantity"
)

// Shown is what a scene's view asks of the engine, beyond what every picture needs. It changes no path.
type Shown struct {
	// Quantities is sorted.
	Quantities     []quantity.Name
	Theory         bool
	HittingTimes   bool
	FinalSharpness bool
	// Plotted lists the quantities that the panels draw, in their order and with any repeats.
	Plotted []quantity.Name
	// Lanes is how many gradients are computed at once, in one unit of time.
	Lanes int
}

// alwaysShown are measured for every picture, so that a change of chart need not wait for them.
var alwaysShown = []quantity.Name{quantity.Gap, quantity.Distance, quantity.Gradient, quantity.TestLoss, quantity.Accuracy}

func (s *Shown) add(name quantity.Name) {
	if name == quantity.BothLosses {
		name = quantity.Loss
	}
	s.Plotted = append(s.Plotted, name)
	if !slices.Contains(alwaysShown, name) && !slices.Contains(s.Quantities, name) {
		s.Quantities = append(s.Quantities, name)
		slices.Sort(s.Quantities)
	}
}

// Pictured returns a run with what the page shows of it. The numbers that [Scene.Experiment] has too are the same.
func (s *Scene) Pictured(run int) ensemble.Experiment {
	e := s.repeatsOf(run)
	e.Quantities, e.Theory = slices.Concat(alwaysShown, s.Shown.Quantities), s.Shown.Theory
	e.HittingTimes, e.FinalSharpness, e.Picture = s.Shown.HittingTimes, s.Shown.FinalSharpness, &ensemble.Picture{}
	// A network's plane is known only once the paths are.
	if s.Problem.Network() == nil {
		e.Picture.NewProjection = func() ensemble.Projection { return figure.PlaneOf(s.Problem).Project }
	}
	return e
}
