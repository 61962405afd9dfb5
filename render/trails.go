package render

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	trailWidth   = 1.5
	trailOpacity = 0.6
	dotRadius    = 2.1
	// Up to so many points the layer is repainted whole, which keeps the runs in their order.
	// Beyond it, playing forward only adds what is new.
	repaintUpTo = 2500
	// Beyond so many, the layer is stretched while the window moves, and repainted when it rests.
	stretchFrom = 10_000
)

// trails keeps the paths painted so far on a layer.
type trails struct {
	points [Slots][]float64
	layer  *ebiten.Image
	// The layer shows these runs, as seen by this camera; stale is set when their points change.
	runs   []RunFrame
	camera camera
	scale  float64
	stale  bool
}

func (t *trails) at(cam camera, slot, i int) point {
	return cam.pixel(t.points[slot][2*i], t.points[slot][2*i+1])
}

func (t *trails) shown(run RunFrame) int { return min(run.Points, len(t.points[run.Slot])/2) }

// canExtend reports whether the layer holds a beginning of what the frame shows.
func (t *trails) canExtend(cam camera, frame *Frame) bool {
	return !t.stale && t.camera == cam && t.scale == frame.Scale &&
		slices.EqualFunc(t.runs, frame.Runs, func(was, now RunFrame) bool {
			return was.Slot == now.Slot && was.Colour == now.Colour && was.Points <= now.Points
		})
}

func (t *trails) paint(size image.Point, m *marks, frame *Frame) *ebiten.Image {
	var total, before int
	for _, run := range frame.Runs {
		total += t.shown(run)
	}
	for _, run := range t.runs {
		before += t.shown(run)
	}
	if live := m.camera; frame.Moving && !t.stale && total > stretchFrom && t.layer != nil && t.layer.Bounds().Size() == size {
		m.camera = t.camera
		defer func() { m.camera = live }()
	}
	extend := t.canExtend(m.camera, frame) && (total > repaintUpTo || total == before)
	t.layer = resized(t.layer, size)
	if !extend {
		t.layer.Clear()
	}
	m.target = t.layer
	for i, run := range slices.Backward(frame.Runs) {
		from := 0
		if extend {
			from = t.shown(t.runs[i])
		}
		t.add(m, run, from, frame.Scale)
	}
	m.flush()
	t.runs, t.camera, t.scale, t.stale = frame.Runs, m.camera, frame.Scale, false
	return t.layer
}

// add marks a run's points from the given one on. A point within a pixel of
// the last one marked is passed over: it would only darken the same spot.
func (t *trails) add(m *marks, run RunFrame, from int, scale float64) {
	end := t.shown(run)
	if from >= end {
		return
	}
	last := t.at(m.camera, run.Slot, max(from-1, 0))
	for i := from; i < end; i++ {
		next := t.at(m.camera, run.Slot, i)
		if i > from && math.Abs(next.x-last.x)+math.Abs(next.y-last.y) < scale {
			continue
		}
		// A long trail grows finer, or its jitter would be a solid blot.
		fineness := min(1, 0.55+150/float64(i+150))
		m.setInk(run.Colour, trailOpacity*float32(fineness))
		m.stroke(last, next, trailWidth*scale*fineness)
		m.setInk(run.Colour, 0.9)
		m.marker(next, run.Marker, dotRadius*scale*fineness)
		last = next
	}
}
