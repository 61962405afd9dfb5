package scene

import (
	"slices"

	"sgdlab/sim/field"
	"sgdlab/sim/optim"
	"sgdlab/sim/quantity"
	"sgdlab/sim/theory"
)

// MaxPanels limits a view.
const MaxPanels = 8

// Shown is what a scene's view asks of the engine, beyond what every picture needs. It changes no path.
type Shown struct {
	// Quantities is sorted.
	Quantities []quantity.Name `json:"quantities"`
	Theory     bool            `json:"theory"`
	Reach      bool            `json:"reach"`
	// Lanes is how many gradients are computed at once, in one unit of time.
	Lanes int `json:"-"`
}

func (s *Shown) add(name quantity.Name) {
	always := []quantity.Name{quantity.Gap, quantity.Distance, quantity.Gradient, quantity.TestLoss, quantity.Accuracy}
	if !slices.Contains(always, name) && !slices.Contains(s.Quantities, name) {
		s.Quantities = append(s.Quantities, name)
		slices.Sort(s.Quantities)
	}
}

func noFields(*Scene, *field.Object) {}

// panels has one row per kind of panel, with a reader of its own fields.
var panels = []field.Kind[func(*Scene, *field.Object)]{
	{Name: "chart", Is: readChart},
	{Name: "theorem", Is: readTheorem},
	{Name: "rates", Is: readRates},
	{Name: "wells", Is: noFields},
	{Name: "shift", Is: noFields},
	{Name: "data", Is: noFields},
	{Name: "terms", Is: noFields},
	{Name: "pushes", Is: noFields},
	{Name: "fan", Is: readFocus},
	{Name: "one-step", Is: readFocus},
	{Name: "deal", Is: noFields},
	{Name: "variance", Is: noFields},
	{Name: "sweep", Is: noFields},
	{Name: "update", Is: readFocus},
	{Name: "step-map", Is: readStepMap},
	{Name: "start-map", Is: readFocus},
}

func (s *Scene) readView(o *field.Object) {
	defer o.Close()
	if window := o.Field("window"); window.Present() {
		for _, side := range window.List(2, 2) {
			side.Interval()
		}
	}
	o.Field("race").Or("step").Choice("step", "cost", "time")
	s.Shown.Lanes = o.Field("lanes").Or(1).Int(1, optim.MaxBatch)
	o.Field("speed").Or(1).Number(0.01, 100)
	o.Field("logClock").Or(false).Bool()
	o.Field("cloud").Or(false).Bool()
	o.Field("shift").Or(1).Number(-100, 100)
	for _, value := range o.Field("panels").Or([]any{map[string]any{"kind": "chart"}}).List(0, MaxPanels) {
		panel := value.Object()
		field.Pick(panel.Field("kind"), panels).Is(s, panel)
		panel.Field("below").Or(false).Bool()
		panel.Close()
	}
}

func readAxes(o *field.Object) {
	o.Field("logX").Or(false).Bool()
	o.Field("logY").Or(true).Bool()
}

// readFocus reads the style of the run that a panel is about.
func readFocus(_ *Scene, o *field.Object) { o.Field("run").Or(0).Int(0, MaxRuns-1) }

func readChart(s *Scene, o *field.Object) {
	s.Shown.add(quantity.Name(o.Field("y").Or("gap").Choice(quantity.Charted()...)))
	o.Field("x").Or("step").Choice("step", "epoch", "cost", "time")
	readAxes(o)
}

func readTheorem(s *Scene, o *field.Object) {
	ids := theory.IDs()
	bound := theory.Bounds[slices.Index(ids, o.Field("bound").Or(ids[0]).Choice(ids...))]
	s.Shown.Theory = true
	s.Shown.add(bound.Quantity)
	readFocus(s, o)
	readAxes(o)
}

func readRates(s *Scene, _ *field.Object) {
	_, name := theory.Class(s.Problem)
	s.Shown.Reach = true
	s.Shown.add(name)
}

func readStepMap(s *Scene, o *field.Object) {
	readFocus(s, o)
	o.Field("colour").Or("gap").Choice("gap", "divergence", "wells")
}
