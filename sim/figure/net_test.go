package figure_test

import (
	"testing"

	"sgdlab/sim/figure"
	"sgdlab/sim/internal/simtest"
)

func TestTheSurfaceAndItsNetsHoldTheLossItself(t *testing.T) {
	// The terms are ½(x₁ − 1)², ½(x₂ − 2)² and ½(x₁ − 3)², so f* is above zero.
	s := simtest.Scene(t, `"problem": {"kind": "least-squares", "data": {"x": [[1, 0], [0, 1], [1, 0]], "y": [1, 2, 3]}},
		"start": [0, 0], "steps": 5, "runs": [{"step": {"size": 1}, "batch": 1, "sampling": "cyclic"}]`)
	plane, window := figure.PlaneOf(s.Problem), figure.Window{{0, 4}, {0, 4}}
	ground, _ := plane.Contours(plane.Ground(false), window, nil, nil)
	u, v := ground.Window[0][0], ground.Window[1][0]
	terms := []float64{(u - 1) * (u - 1) / 2, (v - 2) * (v - 2) / 2, (u - 3) * (u - 3) / 2}
	simtest.Near(t, "the surface's corner", ground.Heights[0], (terms[0]+terms[1]+terms[2])/3, 1e-12)
	simtest.Near(t, "its lowest height", ground.Span[0], 1.0/3, 1e-3)
	for update := 1; update <= 5; update++ {
		net, _ := plane.Net(plane.BatchGround(s.Pictured(0), update, nil), window, nil)
		simtest.Near(t, "a batch's corner", net.Heights[0], terms[(update-1)%3], 1e-12)
	}
}
