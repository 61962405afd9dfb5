package scene

import "sgdlab/sim/field"

const mostPanels = 8

// panels has one row per kind of panel, with a check of its own fields.
var panels = []field.Kind[func(*field.Object)]{
	{Name: "chart", Is: checkChart},
	{Name: "wells", Is: func(*field.Object) {}},
	{Name: "shift", Is: func(*field.Object) {}},
	{Name: "data", Is: func(*field.Object) {}},
}

func checkView(o *field.Object) {
	defer o.Close()
	if window := o.Field("window"); window.Present() {
		for _, side := range window.List(2, 2) {
			side.Interval()
		}
	}
	o.Field("race").Or("step").Choice("step", "cost")
	o.Field("speed").Or(1).Number(0.01, 100)
	o.Field("cloud").Or(false).Bool()
	o.Field("shift").Or(1).Number(-100, 100)
	for _, value := range o.Field("panels").Or([]any{map[string]any{"kind": "chart"}}).List(0, mostPanels) {
		panel := value.Object()
		field.Pick(panel.Field("kind"), panels).Is(panel)
		panel.Field("below").Or(false).Bool()
		panel.Close()
	}
}

func checkChart(o *field.Object) {
	o.Field("y").Or("gap").Choice("gap", "distance", "gradient")
	o.Field("x").Or("step").Choice("step", "epoch", "cost")
	o.Field("logX").Or(false).Bool()
	o.Field("logY").Or(true).Bool()
}
