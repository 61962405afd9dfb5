package scene

import (
	"strings"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/field"
	"sgdlab/sim/random"
)

// draw is how a network's start is drawn.
type draw struct {
	scale float64
	// fresh draws a start for each repeat. Otherwise all have the first's.
	fresh bool
}

func (s *Scene) readStart(v field.Value) {
	if s.Problem.Network() == nil || strings.HasPrefix(v.Raw(), "[") {
		s.Start = v.Vector(s.Problem.Dim)
		if !s.Problem.Evaluator().Defined(s.Start) {
			v.Refuse("refuse.undefined", nil)
		}
		return
	}
	o := v.Or(map[string]any{}).Object()
	defer o.Close()
	s.draw = &draw{o.Field("scale").Or(1).Sliding(field.LogSlider(0.1, 10)).Positive(), o.Field("fresh").Or(false).Bool()}
	s.Start = s.drawn(s.Seed, 0)
}

// StartScale returns the scale of a start that is drawn, or zero for one that is given.
func (s *Scene) StartScale() float64 {
	if s.draw == nil {
		return 0
	}
	return s.draw.scale
}

func (s *Scene) drawn(seed uint64, repeat int) []float64 {
	x := make([]float64, s.Problem.Dim)
	s.Problem.Network().Draw(random.New(seed, random.StartIndex(repeat)), s.draw.scale, x)
	return x
}

// repeatsOf returns the repeats of a run, with nothing asked of them.
func (s *Scene) repeatsOf(run int) ensemble.Experiment {
	e := ensemble.Experiment{Run: s.Runs[run], Start: s.Start, Seed: s.Seed + s.seedOffsets[run], Repeats: s.Repeats}
	if s.draw != nil {
		e.Start = s.drawn(e.Seed, 0)
		if s.draw.fresh {
			e.StartOf = func(repeat int) []float64 { return s.drawn(e.Seed, repeat) }
		}
	}
	return e
}
