package figure_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/figure"
	"sgdlab/sim/internal/simtest"
)

const threeParameters = `{"kind": "network", "hidden": [], "data": {"generator": "moons"}}`

func TestTheFittedPlaneHoldsTheLargestSpread(t *testing.T) {
	p := simtest.Problem(t, threeParameters).Problem
	// The sums of squares along the three axes are 2, 32 and 8.
	paths := figure.Paths{{1, 0, 0, -1, 0, 0}, {0, 4, 0, 0, -4, 0, 0, 0, 2, 0, 0, -2}}
	projected := figure.FitPlane(p, paths, false).ProjectPaths(paths)
	// From their own starts, the iterates lie 4 along the first axis, 96 along the second and 8 along the third, in squares.
	simtest.Near(t, "share", projected.Share, 104.0/108, 1e-6)
	simtest.Near(t, "U", math.Abs(projected.Plane.U[1]), 1, 1e-6)
	simtest.Near(t, "a distance", math.Abs(projected.Points[1][0]-projected.Points[1][2])*projected.Plane.Unit, 8, 1e-5)
}

func TestThePlaneThroughTheEndsHasTheirTrueLoss(t *testing.T) {
	p := simtest.Problem(t, threeParameters)
	paths := figure.Paths{{1, 1, 1, 9, 9, 9, 2, 0, 3}, {1, 1, 1, -1, 4, 0}}
	projected := figure.FitPlane(p.Problem, paths, true).ProjectPaths(paths)
	for i, end := range [][]float64{{2, 0, 3}, {-1, 4, 0}} {
		at := projected.Points[i][len(projected.Points[i])-2:]
		simtest.Near(t, "loss", projected.Plane.On(p.Problem).Read(at[0], at[1]).Loss, p.Loss(end, nil), 1e-12)
	}
}

func TestPathsThatStandStillOrFlyOffStillGetAPlane(t *testing.T) {
	p := simtest.Problem(t, threeParameters).Problem
	for _, paths := range []figure.Paths{{}, {{1, 2, 3}}, {{1, 2, 3, 1, 2, 4, float32(math.Inf(1)), 0, 0}, {}}} {
		plane := figure.FitPlane(p, paths, true)
		simtest.Near(t, "U·V", floats.Dot(plane.U, plane.V), 0, 1e-9)
		simtest.Near(t, "unit", plane.Unit, 1, 0.6)
		simtest.Near(t, "share", plane.ProjectPaths(paths).Share, 1, 1e-9)
	}
}

func TestRegionsFollowTheSignOfTheOutput(t *testing.T) {
	p := simtest.Problem(t, threeParameters).Problem
	// The output is the first feature.
	examples, leads := figure.ExamplesOf(p), figure.PredictionsOf(p, []float32{1, 0, 0}).Leads
	simtest.Near(t, "at the left", leads[1][0], examples.Window[0][0], 1e-12)
	simtest.Near(t, "at the right", leads[0][examples.Side-1], -examples.Window[0][1], 1e-12)
}
