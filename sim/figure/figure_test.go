package figure_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/internal/simtest"
)

func TestASliceIsOrthonormalAndPassesThroughTheOptimum(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "logistic", "l2": 0.1, "data": {"generator": "classes", "features": 6}}`)
	plane := figure.PlaneOf(p.Problem)
	simtest.Near(t, "f at the origin", plane.Read(0, 0).Loss, p.FStar.Value, 1e-15)
	x := make([]float64, p.Dim)
	plane.Lift(x, 3, -4)
	u, v := plane.Project(x)
	simtest.Near(t, "round trip", math.Hypot(u-3, v+4), 0, 1e-12)
	simtest.Near(t, "distance", floats.Distance(x, p.XStar, 2), 5, 1e-12)
}

func TestContourLevelsRiseWithTheLossAtAnyZoom(t *testing.T) {
	// f = (u² + v²)/4, so levels must be ordered as radii are.
	plane := figure.PlaneOf(simtest.Problem(t, `{"kind": "least-squares", "data": {"x": [[1, 0], [0, 1]], "y": [0, 0]}}`).Problem)
	for _, window := range []figure.Window{{{-1, 2}, {-1, 1}}, {{-1e-6, 2e-6}, {-1e-6, 1e-6}}, {{1, 1.0001}, {2, 2.0001}}} {
		c, _ := plane.Contours(plane.Ground(false), window, nil, nil)
		radius := func(node int) float64 {
			return math.Hypot(
				c.Window[0][0]+(c.Window[0][1]-c.Window[0][0])*float64(node%c.Columns)/float64(c.Columns-1),
				c.Window[1][0]+(c.Window[1][1]-c.Window[1][0])*float64(node/c.Columns)/float64(c.Rows-1))
		}
		for node, level := range c.Levels {
			other := node * 7919 % len(c.Levels)
			if radius(node) > radius(other) && level < c.Levels[other]-1e-5 || level < 0 || level > float32(c.Bands) {
				t.Fatalf("%v: level %v at radius %v, %v at %v", window, level, radius(node), c.Levels[other], radius(other))
			}
		}
		if c.Bands < 10 || c.Bands > 30 {
			t.Errorf("%v has %d bands", window, c.Bands)
		}
	}
}

// The expected values are those of docs/mathematics.md.
func TestTestLossAtTheTwoWells(t *testing.T) {
	shifted := figure.ShiftedOf(simtest.Problem(t, `{"kind": "two-wells"}`).Problem, 1)
	simtest.Near(t, "narrow", shifted.Minima[0].Test, 0.936213, 2e-6)
	simtest.Near(t, "wide", shifted.Minima[1].Test, 0.562045, 2e-6)
	simtest.Near(t, "bottom of the slice", floats.Min(shifted.Train), 0.320871, 1e-3)
}

func TestATrailShowsTheBatchThatMovedTheLine(t *testing.T) {
	s := simtest.Scene(t, `"problem": {"kind": "least-squares", "intercept": true, "data": {"generator": "line"}},
		"start": [5, 1], "steps": 20, "runs": [{"step": {"size": 0.5}, "batch": 2}]`)
	trail, _ := figure.Trace(s.Pictured(0), ensemble.TrailSteps(s.Steps()), nil, func(*figure.Trail) {})
	points := figure.ScatterOf(s.Problem).Points
	for k := 1; k <= s.Steps(); k++ {
		slope, intercept := trail.Lines[3*k-3], trail.Lines[3*k-1]
		want := intercept
		for _, row := range trail.Rows[trail.RowEnds[k-1]:trail.RowEnds[k]] {
			want -= 0.5 * (slope*points[2*row] + intercept - points[2*row+1]) / 2
		}
		simtest.Near(t, "intercept", trail.Points[2*k+1], want, 1e-12)
	}
}

// The value is that of docs/mathematics.md.
func TestTheWideWellTestsBetterOnlyPastTheBreakEven(t *testing.T) {
	p := simtest.Problem(t, `{"kind": "two-wells"}`)
	breakEven := figure.BreakEven(p.Problem)
	simtest.Near(t, "the break-even", breakEven, 0.58, 0.01)
	for amount, narrowWins := range map[float64]bool{0: true, breakEven - 0.001: true, breakEven + 0.001: false} {
		if minima := figure.ShiftedOf(p.Problem, amount).Minima; minima[0].Test < minima[1].Test != narrowWins {
			t.Errorf("at %v: %+v", amount, minima)
		}
	}
}
