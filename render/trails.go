package render

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	trailWidth   = 2.2
	trailOpacity = 1
	trailHalo    = 1.3
	dotRadius    = 2.8
	shortStep    = 8
	// Up to so many points the layer is repainted whole, which keeps the runs in their order.
	// Beyond it, playing forward only adds what is new.
	repaintUpTo = 2500
	// Beyond so many, the layer is stretched while the window moves, and repainted when it rests.
	stretchFrom = 10_000
	// Halos double the cost of painting, and more points than these cover the ground that a halo sets them off from.
	halosUpTo = 12_000
	// A surface cannot be stretched. While it moves, it carries about so many points.
	mostWhileMoving = 2000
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
	// stride is above 1 while points are left out.
	stride int
}

func (t *trails) at(slot, i int) [2]float64 { return [2]float64(t.points[slot][2*i:]) }

func (t *trails) shown(run RunFrame) int { return min(run.Points, len(t.points[run.Slot])/2) }

// canExtend reports whether the layer holds a beginning of what the frame shows.
func (t *trails) canExtend(cam camera, frame *Frame) bool {
	return !t.stale && t.camera == cam && t.scale == frame.Scale &&
		slices.EqualFunc(t.runs, frame.Runs, func(was, now RunFrame) bool {
			return was.Slot == now.Slot && was.Colour == now.Colour && was.Points <= now.Points
		})
}

func (t *trails) paint(size image.Point, m *marks, frame *Frame) *ebiten.Image {
	var total, before, atEnd int
	for _, run := range frame.Runs {
		total += t.shown(run)
		atEnd += len(t.points[run.Slot]) / 2
	}
	for _, run := range t.runs {
		before += t.shown(run)
	}
	stride := 1
	if frame.Moving && m.camera.solid != nil {
		stride += total / mostWhileMoving
	}
	t.stale, t.stride = t.stale || stride != t.stride, stride
	if live := m.camera; frame.Moving && live.solid == nil && t.camera.solid == nil && !t.stale && total > stretchFrom && t.layer != nil && t.layer.Bounds().Size() == size {
		m.camera = t.camera
		defer func() { m.camera = live }()
	}
	extend := t.canExtend(m.camera, frame) && (total > repaintUpTo || total == before)
	t.layer = resized(t.layer, size)
	if !extend {
		t.layer.Clear()
	}
	m.target = t.layer
	if atEnd <= halosUpTo {
		m.setHalo(halo{frame.Palette.Paper, trailHalo * frame.Scale, true})
	}
	for i, run := range slices.Backward(frame.Runs) {
		from := 0
		if extend {
			from = t.shown(t.runs[i])
		}
		t.add(m, run, from, frame.Scale)
	}
	m.setHalo(halo{})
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
	last := t.at(run.Slot, max(from-1, 0))
	lastAt, _ := m.camera.place(last[0], last[1])
	// A pixel, in the plane's units.
	window := m.camera.window
	across, up := scale*(window[0][1]-window[0][0])/m.camera.width, scale*(window[1][1]-window[1][0])/m.camera.height
	for i := from; i < end; i++ {
		// A path's first steps are its longest, and are never left out.
		const opening = 60
		if t.stride > 1 && i > opening && i%t.stride != 0 && i < end-1 {
			continue
		}
		next := t.at(run.Slot, i)
		if i > from && math.Abs(next[0]-last[0])/across+math.Abs(next[1]-last[1])/up < 1 {
			continue
		}
		// A long trail grows finer, or its jitter would be a solid blot.
		fineness := min(1, 0.55+150/float64(i+150))
		opacity, width := trailOpacity*float32(fineness), trailWidth*scale*fineness
		at, seen := m.camera.place(next[0], next[1])
		// On the flat map both ends are placed already.
		if m.camera.solid == nil {
			m.setInk(run.Colour, opacity)
			m.stroke(lastAt, at, width)
		} else {
			m.ride(last, next, run.Colour, opacity, width)
		}
		// The markers of short steps would run together into a rough line.
		if math.Abs(at.x-lastAt.x)+math.Abs(at.y-lastAt.y) > shortStep*scale {
			m.setInk(run.Colour, seen)
			m.marker(at, run.Marker, dotRadius*scale*fineness)
		}
		last, lastAt = next, at
	}
}
