package scene

import (
	"sgdlab/sim/field"
)

func (s *Scene) readView(o *field.Object) {
	defer o.Close()
	if window := o.Field("window"); window.Present() {
		for _, side := range window.List(2, 2) {
			side.Interval()
		}
	}
	o.Field("race").Or("step").Choice("step", "cost", "time")
	s.Shown.Lanes = o.Field("lanes").Or(1).Int(1, MaxBatch)
	o.Field("speed").Or(1).Number(0.01, 100)
	o.Field("logClock").Or(false).Bool()
	o.Field("cloud").Or(false).Bool()
	o.Field("shift").Or(1).Number(-100, 100)
	o.Field("plane").Or("principal").Choice("principal", "ends")
	o.Field("ground").Or("train").Choice("train", "test")
	o.Field("surface").Or(false).Bool()
	o.Field("heights").Or("linear").Choice("linear", "log")
	o.Field("testSheet").Or(false).Bool()
	o.Field("batchSheet").Or(false).Bool()
	if orbit := o.Field("orbit"); orbit.Present() {
		limits := [][2]float64{{-360, 360}, {0, 85}}
		for i, angle := range orbit.List(2, 2) {
			angle.Number(limits[i][0], limits[i][1])
		}
	}
	for _, value := range o.Field("panels").Or([]any{map[string]any{"kind": "chart"}}).List(0, MaxPanels) {
		s.readPanel(value.Object())
	}
}
