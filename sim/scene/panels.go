package scene

import (
	"sgdlab/sim/field"
	"sgdlab/sim/quantity"
	"sgdlab/sim/theory"
)

// MaxPanels limits a view.
const MaxPanels = 8

func noFields(*Scene, *field.Object) {}

// panels has one row per kind of panel, with a reader of its own fields.
var panels = []field.Option[func(*Scene, *field.Object)]{
	{Name: "chart", Value: readChart},
	{Name: "theorem", Value: readTheorem},
	{Name: "rates", Value: readRates},
	{Name: "wells", Value: noFields},
	{Name: "shift", Value: noFields},
	{Name: "data", Value: noFields},
	{Name: "terms", Value: noFields},
	{Name: "pushes", Value: noFields},
	{Name: "fan", Value: readFocus},
	{Name: "one-step", Value: readFocus},
	{Name: "deal", Value: noFields},
	{Name: "variance", Value: noFields},
	{Name: "sweep", Value: noFields},
	{Name: "update", Value: readFocus},
	{Name: "step-map", Value: readStepMap},
	{Name: "start-map", Value: readFocus},
	{Name: "model", Value: noFields},
	{Name: "segment", Value: readSegment},
	{Name: "sharpness", Value: func(s *Scene, _ *field.Object) { s.Shown.FinalSharpness = true }},
	{Name: "rescaling", Value: readFocus},
	{Name: "scaling", Value: readScaling},
	{Name: "guess", Value: func(_ *Scene, o *field.Object) { o.Field("losses").Or(true).Bool() }},
	{Name: "slope", Value: readFocus},
	{Name: "network", Value: readFocus},
	{Name: "assumption", Value: readAssumption},
	{Name: "proof", Value: readProof},
}

// PanelKinds lists the kinds of panel.
func PanelKinds() []string { return field.Names(panels) }

func (s *Scene) readPanel(o *field.Object) {
	defer o.Close()
	field.Pick(o.Field("kind"), panels).Value(s, o)
	o.Field("below").Or(false).Bool()
	if lead := o.Field("lead"); lead.Present() {
		lead.Bool()
	}
}

func readAxes(o *field.Object) {
	o.Field("logX").Or(false).Bool()
	o.Field("logY").Or(true).Bool()
}

// readFocus reads the id of the run that a panel is about.
func readFocus(_ *Scene, o *field.Object) { o.Field("run").Or(0).Int(0, MaxRuns-1) }

func readChart(s *Scene, o *field.Object) {
	s.Shown.add(field.OneOf(o.Field("y").Or("gap"), quantity.Charted))
	o.Field("x").Or("step").Choice("step", "epoch", "cost", "time")
	readAxes(o)
}

func readTheorem(s *Scene, o *field.Object) {
	ids := theory.IDs()
	bound := theory.BoundOf(o.Field("bound").Or(ids[0]).Choice(ids...))
	s.Shown.Theory = true
	s.Shown.add(bound.Quantity)
	readFocus(s, o)
	readAxes(o)
}

func readProof(s *Scene, o *field.Object) {
	ids := theory.IDs()
	s.Shown.Theory = true
	s.Shown.add(theory.BoundOf(o.Field("bound").Or(ids[0]).Choice(ids...)).Quantity)
	readFocus(s, o)
}

func readAssumption(_ *Scene, o *field.Object) {
	o.Field("shows").Or("smooth").Choice("smooth", "convex", "pl")
}

func readRates(s *Scene, _ *field.Object) {
	_, name := theory.Class(s.Problem)
	s.Shown.HittingTimes = true
	s.Shown.add(name)
}

func readStepMap(s *Scene, o *field.Object) {
	readFocus(s, o)
	o.Field("colour").Or("gap").Choice("gap", "divergence", "wells")
}

func readSegment(s *Scene, o *field.Object) {
	readFocus(s, o)
	o.Field("to").Or(1).Int(0, MaxRuns-1)
}

func readScaling(s *Scene, o *field.Object) {
	readFocus(s, o)
	o.Field("target").Or(0.1).Positive()
}
