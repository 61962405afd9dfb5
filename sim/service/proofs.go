package service

import (
	"slices"

	"sgdlab/sim/figure"
	"sgdlab/sim/theory"
)

func assumption(c *call, a struct {
	Shows  string        `json:"shows"`
	Window figure.Window `json:"window"`
	At     float64       `json:"at"`
}) (*figure.Assumption, error) {
	return figure.AssumptionOf(c.scene.Problem, a.Shows, a.Window, a.At, c.pacer)
}

// proof measures a bound's proof on the first repeat. It has no values if that has diverged by the given step.
func proof(c *call, a struct {
	Run   int    `json:"run"`
	Step  int    `json:"step"`
	Bound string `json:"bound"`
}) (*theory.Proof, error) {
	e := c.run(a.Run)
	walker := e.NewWalker(c.pacer)
	if !slices.Contains(theory.IDs(), a.Bound) || !walker.AdvanceTo(a.Step) {
		return &theory.Proof{Step: a.Step}, c.pacer.Err()
	}
	return theory.BoundOf(a.Bound).ProofAt(e.Run, walker.X, a.Step, c.pacer)
}
