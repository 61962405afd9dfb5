package landscape

import (
	"math"
	"slices"

	"sgdlab/sim/problem"
)

// Beside a large constant, or at a minimum as flat as that of x⁸ + 1, rounding levels the values of f. Its
// exact gradient still shows which way is down. So the ground around a point is judged by gradients on a ring.

// exit is where a valley crosses a ring.
type exit struct {
	at []float64
	// slope is that of the valley's floor, outwards.
	slope float64
}

// bearing is the gradient at a point of a ring, split along its radius and its tangent.
type bearing struct{ angle, radial, tangential float64 }

type ring struct {
	surveyor
	centre []float64
	radius float64
}

func (r ring) point(angle float64) []float64 {
	sin, cos := math.Sincos(angle)
	return []float64{r.centre[0] + r.radius*cos, r.centre[r.Dim-1] + r.radius*sin}[:r.Dim]
}

func (r ring) bearing(angle float64) bearing {
	var grad [2]float64
	r.Loss(r.point(angle), grad[:r.Dim])
	sin, cos := math.Sincos(angle)
	return bearing{angle, grad[0]*cos + grad[1]*sin, grad[1]*cos - grad[0]*sin}
}

func (b bearing) isDefined() bool { return !math.IsNaN(b.radial) }

// exitBetween closes in on the valley between two bearings. The edge of where f is defined counts as a wall.
func (r ring) exitBetween(low, high bearing) exit {
	rim := max(r.riseAt(low), r.riseAt(high))
	for range 50 {
		middle := r.bearing((low.angle + high.angle) / 2)
		if middle.tangential < 0 && low.isDefined() || !middle.isDefined() && !low.isDefined() || middle.isDefined() && !high.isDefined() {
			low = middle
		} else {
			high = middle
		}
	}
	if !high.isDefined() {
		high = low
	}
	// The slope along the floor is what is left when the two walls cancel, which holds in a kinked valley too.
	walls, slope := high.tangential-low.tangential, high.radial
	if walls > 0 {
		slope = (low.radial*high.tangential - high.radial*low.tangential) / walls
	}
	// Between sheer walls, as of √|u|, the gradients drown that slope, and only the values can show it.
	if isClear := math.Abs(slope) >= 1e-6*walls && low != high; !isClear {
		slope = r.riseAt(high) / r.radius
		if math.Abs(r.riseAt(high)) <= 1e-5*rim+roundingOf(r.Loss(r.centre, nil)) {
			slope = 0
		}
	}
	return exit{r.point(high.angle), slope}
}

// riseAt is how far f lies above the centre at a bearing, or zero where it is undefined.
func (r ring) riseAt(b bearing) float64 {
	if !b.isDefined() {
		return 0
	}
	return r.Loss(r.point(b.angle), nil) - r.Loss(r.centre, nil)
}

// lowestExit returns the exit with the least slope, and the largest gradient on the ring.
func (r ring) lowestExit() (lowest exit, steepest float64) {
	spokes := [...]int{1: 2, 2: 16}[r.Dim]
	lowest.slope = math.Inf(1)
	before := r.bearing(0)
	for spoke := 1; spoke <= spokes; spoke++ {
		next := r.bearing(2 * math.Pi * float64(spoke) / float64(spokes))
		found := exit{r.point(next.angle), next.radial}
		if next.isDefined() {
			steepest = max(steepest, math.Hypot(next.radial, next.tangential))
		}
		switch {
		case r.Dim == 1:
		case before.tangential <= 0 && next.tangential >= 0, before.isDefined() != next.isDefined():
			found = r.exitBetween(before, next)
		default:
			found.slope = math.Inf(1)
		}
		before = next
		if found.slope < lowest.slope {
			lowest = found
		}
	}
	return lowest, steepest
}

// settle follows falling valleys from x, on rings that grow while it moves and shrink while it does not.
func (p surveyor) settle(x []float64, cell float64) []float64 {
	const mostRings = 120
	r := ring{p, x, cell / 4}
	for rings := 0; rings < mostRings && r.radius > 1e-10*cell; rings++ {
		lowest, _ := r.lowestExit()
		loss := p.Loss(r.centre, nil)
		if lowest.slope < 0 && confined(p.Loss, p.Landscape.Domain, lowest.at) <= loss+roundingOf(loss) {
			r.centre, r.radius = lowest.at, 2*r.radius
		} else {
			r.radius /= 4
		}
	}
	return r.centre
}

func roundingOf(loss float64) float64 { return 1e-13 * math.Abs(loss) }

// ground is what lies around a point that a descent has ended at.
type ground int

const (
	// falling ground holds no minimum: the point is pressed against an edge, or sunk in a pole.
	falling ground = iota
	// level ground is a line or a plateau of minima.
	level
	// rising ground has the point for its only minimum.
	rising
)

func (p surveyor) groundAt(x []float64, cell float64) ground {
	if !p.isFloor(x, cell) {
		return falling
	}
	// Narrow wells show on small rings, and flat ones on large rings.
	if slices.ContainsFunc([]float64{cell / 1000, cell / 8, cell}, func(radius float64) bool { return p.risesAround(x, radius) }) {
		return rising
	}
	lowest, steepest := ring{p, x, cell}.lowestExit()
	if holds := lowest.slope >= -1e-9*steepest; !holds || p.saturates(x) {
		return falling
	}
	return level
}

// risesAround asks several rings, as rounding errors on level ground do not agree in sign.
func (p surveyor) risesAround(x []float64, radius float64) bool {
	const rings = 8
	for i := range rings {
		lowest, _ := ring{p, x, radius * (1 + float64(i)/(rings+1))}.lowestExit()
		if rises := lowest.slope > 0; !rises {
			return false
		}
	}
	return true
}

// isFloor reports whether no point close by is lower, and f comes down to x without a jump or a pole.
func (p surveyor) isFloor(x []float64, cell float64) bool {
	loss, moved := p.Loss(x, nil), slices.Clone(x)
	if !problem.IsFinite(loss) {
		return false
	}
	rise := func(j int, offset float64) float64 {
		moved[j] = x[j] + offset
		defer copy(moved, x)
		return p.Loss(moved, nil) - loss
	}
	for j := range x {
		for _, side := range []float64{-cell, cell} {
			near, far := rise(j, side*1e-4), rise(j, side/4)
			if holds := min(near, far) >= -roundingOf(loss) && near <= far/4+roundingOf(loss); !holds && !math.IsNaN(far) {
				return false
			}
		}
	}
	return true
}
