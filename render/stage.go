// Package render draws contours, trails and clouds with Ebitengine, from plain data.
//
//	stage, err := render.NewStage()
//	stage.SetContours(contours)
//	stage.SetTrail(render.Trail{Slot: 0, Points: points})
//	stage.SetFrame(frame)
//	ebiten.RunGame(stage)
//
// It has no clock and takes no input: each frame shows what it was last told. Text and axes are the page's.
package render

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	headRadius     = 7.5
	headRim        = 2.2
	particleRadius = 2.1
	particleHalo   = 0.8
)

// Stage is an [ebiten.Game] that shows the latest [Frame].
type Stage struct {
	frame     Frame
	landscape landscape
	trails    trails
	clouds    [Slots][]Cloud
	marks     marks
	relief    *Relief
	nets      []Net
	solid     *solid
}

var _ ebiten.Game = (*Stage)(nil)

// NewStage compiles the shaders.
func NewStage() (*Stage, error) {
	stage := &Stage{}
	var err error
	if stage.landscape.shader, err = ebiten.NewShader(landscapeSource); err != nil {
		return nil, err
	}
	stage.marks.shader, err = ebiten.NewShader(marksSource)
	return stage, err
}

// SetContours replaces the landscape; nil leaves it transparent.
func (s *Stage) SetContours(contours *Contours) { s.landscape.contours = contours }

// SetRelief replaces the heights of the surface. Without any, the map stays flat.
func (s *Stage) SetRelief(relief *Relief) { s.relief = relief }

// SetNets replaces the nets over the surface.
func (s *Stage) SetNets(nets []Net) { s.nets = nets }

// SetTrail replaces a slot's trail.
func (s *Stage) SetTrail(trail Trail) {
	s.trails.points[trail.Slot], s.trails.stale = trail.Points, true
}

// AddCloud adds repeats to a slot's cloud.
func (s *Stage) AddCloud(cloud Cloud) {
	if cloud.Fresh {
		s.clouds[cloud.Slot] = nil
	}
	s.clouds[cloud.Slot] = append(s.clouds[cloud.Slot], cloud)
}

// SetFrame says what the next Draw shows.
func (s *Stage) SetFrame(frame Frame) { s.frame = frame }

// Update implements [ebiten.Game].
func (*Stage) Update() error { return nil }

// Layout implements [ebiten.Game]. The outside size is in device pixels already.
func (*Stage) Layout(width, height int) (int, int) { return width, height }

// Draw implements [ebiten.Game].
func (s *Stage) Draw(screen *ebiten.Image) {
	frame, size := &s.frame, screen.Bounds().Size()
	if frame.Scale == 0 {
		screen.Clear()
		return
	}
	m := &s.marks
	m.camera = camera{frame.Window, float64(size.X), float64(size.Y), nil}
	if frame.Pose != nil && s.relief != nil {
		s.solid = s.solid.seen(*frame.Pose, s.relief, frame.Window)
		m.camera.solid = s.solid
	}
	ground := s.landscape.paint(size, m.camera, frame)
	paths := s.trails.paint(size, m, frame)

	m.target = screen
	screen.DrawImage(ground, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	for i := 0; i < len(s.nets) && m.camera.solid != nil; i++ {
		m.addNet(&s.nets[i], frame.Scale)
	}
	// The step under way is drawn twice: here for its halo, and again over the halo of the trail's end.
	m.setHalo(halo{colour: frame.Palette.Paper, width: trailHalo * frame.Scale})
	for _, run := range slices.Backward(frame.Runs) {
		s.addStep(run)
	}
	m.setHalo(halo{})
	screen.DrawImage(paths, &ebiten.DrawImageOptions{GeoM: s.trails.camera.onto(m.camera)})
	// A long trail covers the same ground as its cloud, and would hide it.
	m.setHalo(halo{colour: frame.Palette.Paper, width: particleHalo * frame.Scale})
	for _, run := range slices.Backward(frame.Runs) {
		s.addCloud(run)
	}
	m.setHalo(halo{})
	for _, run := range slices.Backward(frame.Runs) {
		s.addStep(run)
		s.addHead(run)
	}
	m.flush()
}

func (s *Stage) addCloud(run RunFrame) {
	if run.Cloud < 0 {
		return
	}
	whole, fraction := math.Modf(run.Cloud)
	m := &s.marks
	for _, cloud := range s.clouds[run.Slot] {
		for i := 2 * int(whole); i < len(cloud.Points); i += 2 * cloud.Steps {
			u, v := float64(cloud.Points[i]), float64(cloud.Points[i+1])
			if fraction > 0 {
				u += fraction * (float64(cloud.Points[i+2]) - u)
				v += fraction * (float64(cloud.Points[i+3]) - v)
			}
			at, seen := m.camera.place(u, v)
			m.setInk(run.Colour, 0.7*seen)
			m.marker(at, 0, particleRadius*s.frame.Scale)
		}
	}
}

func (s *Stage) addStep(run RunFrame) {
	if shown := s.trails.shown(run); shown > 0 {
		s.marks.ride(s.trails.at(run.Slot, shown-1), run.Head, run.Colour, trailOpacity, trailWidth*s.frame.Scale)
	}
}

func (s *Stage) addHead(run RunFrame) {
	if s.trails.shown(run) == 0 {
		return
	}
	m, scale := &s.marks, s.frame.Scale
	head, seen := m.camera.place(run.Head[0], run.Head[1])
	// A head is dimmed less than its trail, so that it can still be found.
	seen = min(1.8*seen, 1)
	m.setInk(s.frame.Palette.Paper, seen)
	m.marker(head, run.Marker, (headRadius+headRim)*scale)
	m.setInk(run.Colour, seen)
	m.marker(head, run.Marker, headRadius*scale)
}
