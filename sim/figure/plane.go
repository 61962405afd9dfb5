// Package figure computes what pictures of a problem are made of: the plane,
// contour grids, paths, slices and data. Nothing here draws.
package figure

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/problem"
)

// PlaneKind says how parameters are drawn.
type PlaneKind string

// The kinds of plane.
const (
	// Graph shows one parameter x as the point (x, f(x)).
	Graph PlaneKind = "graph"
	// Map shows two parameters as they are.
	Map PlaneKind = "map"
	// Slice is a plane through x*, or through 0 without one; paths are projected onto it.
	Slice PlaneKind = "slice"
	// Trajectory is a plane through the runs' paths. It is fitted once they are known: see [FitPlane].
	Trajectory PlaneKind = "trajectory"
)

// Plane maps parameters to the stage's coordinates (u, v): x = Origin + Unit·(u·U + v·V), for orthonormal U and V.
// One goroutine uses it at a time.
type Plane struct {
	Kind   PlaneKind `json:"kind"`
	Origin []float64 `json:"origin"`
	U      []float64 `json:"u"`
	V      []float64 `json:"v"`
	Unit   float64   `json:"unit"`
	// FromZero is set for a slice whose U points from 0 to x*, and not along the flattest direction.
	FromZero bool `json:"fromZero"`
	problem  *problem.Evaluator
}

// PlaneOf returns the problem's plane. It does not depend on the start, so dragging that leaves the map still.
func PlaneOf(p *problem.Problem) *Plane {
	plane := &Plane{Origin: make([]float64, p.Dim), Unit: 1, problem: p.Evaluator()}
	switch {
	case p.Network() != nil:
		plane.Kind, plane.Origin = Trajectory, nil
	case p.Dim == 1:
		plane.Kind, plane.U, plane.V = Graph, []float64{1}, []float64{0}
	case p.Dim == 2:
		plane.Kind, plane.U, plane.V = Map, []float64{1, 0}, []float64{0, 1}
	default:
		plane.Kind, plane.U, plane.V = Slice, make([]float64, p.Dim), make([]float64, p.Dim)
		plane.U[0], plane.V[1] = 1, 1
		copy(plane.Origin, p.XStar)
		if model := p.Linear(); model != nil {
			plane.U, plane.V = model.Flattest, model.Steepest
			if p.Model.Table.Names != nil && p.XStar != nil {
				plane.turnToZero()
			}
		}
	}
	return plane
}

// turnToZero puts 0 into the plane. Training on real data starts there, and
// hardly moves along their flattest direction, which is mostly noise.
func (p *Plane) turnToZero() {
	u, v := slices.Clone(p.Origin), slices.Clone(p.V)
	floats.Scale(1/floats.Norm(u, 2), u)
	floats.AddScaled(v, -floats.Dot(u, v), u)
	if length := floats.Norm(v, 2); length > 1e-3 {
		floats.Scale(1/length, v)
		p.U, p.V, p.FromZero = u, v, true
	}
}

// Project returns where x is drawn.
func (p *Plane) Project(x []float64) (u, v float64) {
	if p.Kind == Graph {
		return x[0], p.problem.Loss(x, nil)
	}
	for j, origin := range p.Origin {
		u += (x[j] - origin) * p.U[j]
		v += (x[j] - origin) * p.V[j]
	}
	return u / p.Unit, v / p.Unit
}

// On returns the same plane for a problem. A plane that has crossed between workers has lost its own.
func (p Plane) On(of *problem.Problem) *Plane {
	p.problem = of.Evaluator()
	return &p
}

// Along returns a vector's components in the plane.
func (p *Plane) Along(vector []float64) [2]float64 {
	return [2]float64{floats.Dot(vector[:len(p.U)], p.U), floats.Dot(vector[:len(p.V)], p.V)}
}

// Lift writes the parameters at (u, v) to x.
func (p *Plane) Lift(x []float64, u, v float64) {
	for j, origin := range p.Origin {
		x[j] = origin + p.Unit*(u*p.U[j]+v*p.V[j])
	}
}

// Window is a rectangle of the plane: the intervals of u and v.
type Window [2][2]float64

// Home returns a window that shows the start and the problem's landmarks.
func (p *Plane) Home(start []float64) Window {
	if p.Kind == Trajectory {
		return fittedHome
	}
	u, v := p.Project(start)
	var window Window
	if landscape := p.problem.Landscape; landscape != nil {
		frame := landscape.Frame
		copy(window[:], frame)
		for j, at := range []float64{u, v}[:len(frame)] {
			margin := (window[j][1] - window[j][0]) / 20
			if at < window[j][0] || at > window[j][1] {
				window[j] = [2]float64{min(window[j][0], at-margin), max(window[j][1], at+margin)}
			}
		}
	} else {
		window = p.around(u, v)
	}
	if p.Kind == Graph {
		window[1] = p.heights(window[0])
	}
	return window
}

// around frames (u, v) and the optimum, with room to overshoot it.
func (p *Plane) around(u, v float64) Window {
	centre := p.problem.XStar
	if centre == nil {
		centre = p.Origin
	}
	centreU, centreV := p.Project(centre)
	if p.Kind == Graph {
		v, centreV = 0, 0
	}
	distance := math.Hypot(u-centreU, v-centreV)
	if distance <= 1e-9*math.Hypot(u, v) || p.problem.XStar == nil {
		distance = max(distance, 1, 1e-3*math.Hypot(u, v))
	}
	side := func(from, to float64) [2]float64 {
		return [2]float64{min(from-0.2*distance, to-0.5*distance), max(from+0.2*distance, to+0.5*distance)}
	}
	return Window{side(u, centreU), side(v, centreV)}
}

// heights returns an interval that holds the graph over span, but for poles, with room below for a histogram.
func (p *Plane) heights(span [2]float64) [2]float64 {
	const samples = 200
	var finite []float64
	for _, x := range floats.Span(make([]float64, samples), span[0], span[1]) {
		if loss := p.problem.Loss([]float64{x}, nil); problem.IsFinite(loss) {
			finite = append(finite, loss)
		}
	}
	low, high := bulk(finite)
	return [2]float64{low - 0.35*(high-low), high + 0.1*(high-low)}
}
