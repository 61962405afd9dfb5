package figure

import (
	"math"
	"slices"

	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

// The findings about an assumption.
const (
	holds = "holds"
	fails = "fails"
	// unknown means that the problem has no such constant, and impossible that the picture shows why no μ can exist.
	unknown    = "unknown"
	impossible = "impossible"
	// undefined means that f has no value or no slope at the point.
	undefined = "undefined"
)

// Assumption draws smoothness, convexity or the PL inequality at a point x of a problem in one parameter.
type Assumption struct {
	Graph Profile `json:"graph"`
	// Finding is "holds", "fails", "unknown", "impossible" or "undefined".
	Finding string `json:"finding"`
	// Point is (x, f(x)).
	Point [2]float64 `json:"point"`
	// Sides are the inequality's left and right side. Without a μ, the right side of PL is given for μ = 1.
	Sides [2]float64 `json:"sides"`
	// Tangent and Parabola touch f at the point, and are sampled as the Graph is. One that is not drawn is empty.
	Tangent  []float64 `json:"tangent"`
	Parabola []float64 `json:"parabola"`
	// Other is the second point z at which smoothness or convexity is read off, or NaN.
	Other float64 `json:"other"`
	// Breach is the touching curve where that lies on the wrong side of f, and NaN elsewhere.
	Breach []float64 `json:"breach"`
	// AtBottom is set if z is the parabola's lowest point, where a step of size 1/L ends.
	AtBottom bool `json:"atBottom"`
	// Left and Right are PL's two sides all along the Graph. Right is empty without a μ.
	Left  []float64 `json:"left"`
	Right []float64 `json:"right"`
	// Flats are points above f* where the slope is zero. They rule out every μ.
	Flats [][2]float64 `json:"flats"`

	slope float64
}

// AssumptionOf shows "smooth", "convex" or "pl" at x. A problem in more parameters has nothing to show.
func AssumptionOf(p *problem.Problem, shows string, window Window, x float64, pacer *pace.Pacer) (*Assumption, error) {
	a := &Assumption{Finding: undefined, Sides: [2]float64{math.NaN(), math.NaN()}, Other: math.NaN()}
	if p.Dim != 1 {
		return a, nil
	}
	graph, err := GraphOf(p, window[0], pacer)
	if err != nil {
		return nil, err
	}
	a.Graph.Along, a.Graph.Loss = graph.Along, graph.Loss
	f, grad := p.Evaluator(), []float64{0}
	a.Point = [2]float64{x, f.Loss([]float64{x}, grad)}
	a.slope = grad[0]
	switch {
	case !problem.IsFinite(a.Point[1] + a.slope):
	case shows == "pl":
		a.Tangent = a.touching(0)
		a.showPL(f, pacer)
	case shows == "convex":
		a.Tangent = a.touching(0)
		a.compare(f, 0, -1, window)
	case p.L == nil:
		a.Finding = unknown
	default:
		a.Parabola = a.touching(p.L.Value)
		a.compare(f, p.L.Value, 1, window)
	}
	return a, pacer.Err()
}

// touchingAt is the height at z of the parabola of a curvature that touches f at the point.
func (a *Assumption) touchingAt(curvature, z float64) float64 {
	way := z - a.Point[0]
	return a.Point[1] + a.slope*way + curvature/2*way*way
}

func (a *Assumption) touching(curvature float64) []float64 {
	heights := make([]float64, len(a.Graph.Along))
	for i, z := range a.Graph.Along {
		heights[i] = a.touchingAt(curvature, z)
	}
	return heights
}

// compare checks that a touching curve lies above f if side is 1, or below it if side is −1.
// It reads off both heights at the worst breach in view, or else at the parabola's bottom, or else towards the window's middle.
func (a *Assumption) compare(f *problem.Evaluator, curvature, side float64, window Window) {
	const rounding, reach = 1e-9, 1.0 / 6
	x, left, right, low, high := a.Point[0], window[0][0], window[0][1], window[1][0], window[1][1]
	a.Finding, a.Other, a.Breach = holds, x+math.Copysign(reach*(right-left), (left+right)/2-x), a.touching(curvature)
	if bottom := x - a.slope/curvature; bottom >= left && bottom <= right {
		a.Other, a.AtBottom = bottom, true
	}
	worst := math.Inf(-1)
	for i, height := range a.Breach {
		loss := a.Graph.Loss[i]
		excess := side * (loss - height)
		if isBreach := excess > rounding*(high-low+math.Abs(loss)); !isBreach {
			a.Breach[i] = math.NaN()
			continue
		}
		if min(loss, height) < low || max(loss, height) > high {
			// A breach that is out of view ranks below all that can be seen.
			excess = -excess
		}
		if excess > worst {
			a.Finding, a.Other, a.AtBottom, worst = fails, a.Graph.Along[i], false, excess
		}
	}
	a.Sides = [2]float64{f.Loss([]float64{a.Other}, nil), a.touchingAt(curvature, a.Other)}
}

func (a *Assumption) showPL(f *problem.Evaluator, pacer *pace.Pacer) {
	// A measured μ is right to about so many digits.
	const leeway = 1e-4
	a.Finding = unknown
	if f.FStar == nil {
		return
	}
	hasMu, mu, grad := f.Mu != nil && f.Mu.Value > 0, 1.0, []float64{0}
	if hasMu {
		mu = f.Mu.Value
	}
	sidesAt := func(x float64) [2]float64 {
		gap := max(f.Gap([]float64{x}, grad), 0)
		return [2]float64{grad[0] * grad[0], 2 * mu * gap}
	}
	a.Sides = sidesAt(a.Point[0])
	for _, x := range a.Graph.Along {
		if !pacer.Spend(f.MeasureWork()) {
			return
		}
		sides := sidesAt(x)
		a.Left, a.Right = append(a.Left, sides[0]), append(a.Right, sides[1])
	}
	if !hasMu {
		a.Right = nil
		if a.Flats = flatsOf(f.Problem, a.Graph); len(a.Flats) > 0 {
			a.Finding = impossible
		}
		return
	}
	a.Finding = holds
	if a.Sides[0] < (1-leeway)*a.Sides[1]-mu*f.Resolution() {
		a.Finding = fails
	}
}

// flatsOf finds the graph's peaks and pits above f*. Without an L they may be kinks or poles, which are not flat.
func flatsOf(p *problem.Problem, graph Profile) (flats [][2]float64) {
	if p.L == nil {
		return nil
	}
	// The sample nearest to a global minimum lies less than this above it.
	cell := graph.Along[1] - graph.Along[0]
	lowest := p.Floor() + p.L.Value*cell*cell + p.Resolution()
	for i := 1; i+1 < len(graph.Loss); i++ {
		three := graph.Loss[i-1 : i+2]
		if turns := three[1] == slices.Max(three) || three[1] == slices.Min(three); turns && three[1] != three[0] && three[1] > lowest {
			flats = append(flats, [2]float64{graph.Along[i], three[1]})
		}
	}
	return flats
}
