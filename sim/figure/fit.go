package figure

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
	"sgdlab/sim/random"
)

// fittedHome is the window of every Trajectory plane. Its unit is chosen so that the paths fill it, so a camera need not move.
var fittedHome = Window{{-1.2, 1.2}, {-0.9, 0.9}}

// Paths holds the iterates of each run in turn, as [Trail.Iterates] has them.
type Paths [][]float32

// points returns each path's iterates, up to where it has flown far beyond all starts. The rest would leave nothing else to see.
func (paths Paths) points(dim int) (all [][][]float64) {
	const flownOff = 1e3
	for _, path := range paths {
		var points [][]float64
		limit := math.MaxFloat64
		for iterate := range slices.Chunk(path, dim) {
			x := widened(iterate)
			if near := kernel.Dot(x, x) <= limit; !near {
				break
			}
			points = append(points, x)
			limit = flownOff * flownOff * (1 + kernel.Dot(points[0], points[0]))
		}
		all = append(all, points)
	}
	return all
}

func widened(iterate []float32) []float64 {
	x := make([]float64, len(iterate))
	for j, value := range iterate {
		x[j] = float64(value)
	}
	return x
}

// Projected is paths as they lie in a plane.
type Projected struct {
	Plane Plane `json:"plane"`
	// Points holds u and v for each iterate of each path.
	Points [][]float64 `json:"points"`
	// Share is how much of the iterates' squared distances from their own starts lies along the plane.
	Share float64 `json:"share"`
}

// FitPlane returns the plane of the iterates' two leading principal directions. With throughEnds, it goes through the first
// start and the first two ends instead, and takes a principal direction only where those give none.
func FitPlane(p *problem.Problem, paths Paths, throughEnds bool) *Plane {
	separate := slices.DeleteFunc(paths.points(p.Dim), func(path [][]float64) bool { return len(path) == 0 })
	points := slices.Concat(separate...)
	plane := &Plane{Kind: Trajectory, Origin: meanOf(points, p.Dim), Unit: 1}
	var axes [][]float64
	if throughEnds && len(points) > 0 {
		plane.Origin = slices.Clone(points[0])
		for _, path := range separate {
			if axis := floats.SubTo(make([]float64, p.Dim), path[len(path)-1], plane.Origin); len(axes) < 2 && orthonormalise(axis, axes) {
				axes = append(axes, axis)
			}
		}
	}
	for _, x := range points {
		floats.Sub(x, plane.Origin)
	}
	for len(axes) < 2 {
		axes = append(axes, leadingDirection(points, axes, p.Dim))
	}
	plane.U, plane.V = axes[0], axes[1]
	plane.frame(points)
	return plane
}

func meanOf(points [][]float64, dim int) []float64 {
	mean := make([]float64, dim)
	for _, x := range points {
		kernel.AddScaled(mean, 1/float64(len(points)), x)
	}
	return mean
}

// orthonormalise takes the axes out of v and scales it to length 1. It reports false if nothing is left.
func orthonormalise(v []float64, axes [][]float64) bool {
	before := floats.Norm(v, 2)
	for _, axis := range axes {
		kernel.AddScaled(v, -kernel.Dot(v, axis), axis)
	}
	length := floats.Norm(v, 2)
	floats.Scale(1/length, v)
	return length > 1e-6*before
}

// leadingDirection is that of the points' largest second moment across the axes, by power iteration. The first point lies on its negative side.
func leadingDirection(points, axes [][]float64, dim int) []float64 {
	const mostIterations, settled = 60, 1e-7
	direction, stream := make([]float64, dim), random.New(0, len(axes))
	for j := range direction {
		direction[j] = stream.Normal()
	}
	orthonormalise(direction, axes)
	for range mostIterations {
		next := make([]float64, dim)
		for _, x := range points {
			kernel.AddScaled(next, kernel.Dot(x, direction), x)
		}
		if !orthonormalise(next, axes) {
			break
		}
		change := 1 - kernel.Dot(next, direction)
		direction = next
		if change < settled {
			break
		}
	}
	if len(points) > 0 && kernel.Dot(points[0], direction) > 0 {
		floats.Scale(-1, direction)
	}
	return direction
}

// frame moves the origin within the plane and sets the unit, so that the points, given from the origin, fill fittedHome.
func (p *Plane) frame(points [][]float64) {
	const filled = 0.82
	var unit float64
	for j, axis := range [][]float64{p.U, p.V} {
		var low, high float64
		for _, x := range points {
			along := kernel.Dot(x, axis)
			low, high = min(low, along), max(high, along)
		}
		kernel.AddScaled(p.Origin, (low+high)/2, axis)
		unit = max(unit, (high-low)/2/(filled*fittedHome[j][1]))
	}
	if unit > 0 {
		p.Unit = unit
	}
}

// ProjectPaths returns the paths in the plane.
func (p *Plane) ProjectPaths(paths Paths) *Projected {
	dim := len(p.Origin)
	projected, x := &Projected{Plane: *p}, make([]float64, dim)
	for _, path := range paths {
		var points []float64
		for iterate := range slices.Chunk(path, dim) {
			for j, value := range iterate {
				x[j] = float64(value) - p.Origin[j]
			}
			points = append(points, kernel.Dot(x, p.U)/p.Unit, kernel.Dot(x, p.V)/p.Unit)
		}
		projected.Points = append(projected.Points, points)
	}
	var held, all float64
	for _, path := range paths.points(dim) {
		for _, iterate := range path {
			floats.SubTo(x, iterate, path[0])
			held, all = held+math.Pow(kernel.Dot(x, p.U), 2)+math.Pow(kernel.Dot(x, p.V), 2), all+kernel.Dot(x, x)
		}
	}
	projected.Share = 1
	if all > 0 {
		projected.Share = min(held/all, 1)
	}
	return projected
}
