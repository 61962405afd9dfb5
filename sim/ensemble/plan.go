// Package ensemble repeats a run and gathers statistics.
//
// Repeats are cut into blocks by the scene alone. Any worker may compute any
// block, and a [Tally] adds them up in order, so the numbers never depend on
// how many workers there are.
package ensemble

import (
	"slices"

	"sgdlab/sim/optim"
	"sgdlab/sim/quantity"
	"sgdlab/sim/scene"
	"sgdlab/sim/theory"
)

const (
	blockWork    = 4e7
	largestBlock = 500
	// The cloud and the bands come from the first repeats: so many at most, with so many points in all.
	largestSample    = 2000
	mostSamplePoints = 1_001_000
)

// Detail says how much is measured.
type Detail int

// The levels of detail. The numbers that both have are the same.
const (
	// Results are what a script gets: the loss, the final iterates and, if the scene says so, theory.
	Results Detail = iota
	// Pictures are what the page shows: what the view asks for, with bands, the cloud and the wells.
	Pictures
)

// Plan is how one run's repeats are cut up and measured.
type Plan struct {
	Scene  *scene.Scene
	Run    *optim.Run
	Detail Detail
	Steps  []int
	// Distinct repeats are computed, and the first Sampled of them are kept for the cloud and the bands.
	Distinct, Sampled int
	theory            bool
	perBlock          int
	// quantities are measured in this order, and later ones use what earlier ones found.
	quantities []quantity.Name
	repeatWork float64
}

// NewPlan plans the given run of a scene.
func NewPlan(s *scene.Scene, run int, detail Detail) *Plan {
	p := &Plan{Scene: s, Run: s.Runs[run], Detail: detail, Steps: s.MeasuredSteps(), theory: s.Theory}
	p.Distinct, p.repeatWork = s.DistinctRepeats(p.Run), s.RepeatWork(p.Run)
	p.perBlock = min(max(int(blockWork/p.repeatWork), 1), largestBlock)
	p.quantities = []quantity.Name{quantity.Gap}

	var wanted []quantity.Name
	var someBoundMayHold bool
	for _, bound := range theory.Bounds {
		if bound.Objection(p.Run) == nil {
			wanted, someBoundMayHold = append(wanted, bound.Quantity), true
		}
	}
	if detail == Pictures {
		p.Sampled = min(p.Distinct, largestSample, mostSamplePoints/len(p.Steps))
		p.theory, wanted = s.Shown.Theory, s.Shown.Quantities
		p.quantities = append(p.quantities, quantity.Gradient)
		if s.Problem.HasDistance() {
			p.quantities = append(p.quantities, quantity.Distance)
		}
	} else if !p.theory {
		wanted = nil
	}

	steps, measured := float64(s.Steps), float64(len(p.Steps))
	if test := s.Problem.HeldOut; test != nil {
		p.quantities = append(p.quantities, quantity.TestLoss)
		if test.Classifies {
			p.quantities = append(p.quantities, quantity.Accuracy)
		}
	}
	if slices.Contains(wanted, quantity.AveragedGap) {
		p.afford(steps*p.Run.StepWork()+measured*s.MeasureWork(), quantity.AveragedGap)
	}
	if slices.Contains(wanted, quantity.MeanGradient) {
		p.afford(steps*s.MeasureWork(), quantity.MeanGradient)
	}
	if p.theory && someBoundMayHold && !theory.HasRecursion(p.Run) {
		p.afford(measured*s.MeasureWork(), quantity.Variance, quantity.SecondMoment)
	}
	return p
}

// afford measures quantities that cost extra work for each repeat, if that is within the budget.
func (p *Plan) afford(work float64, names ...quantity.Name) {
	if work*float64(p.Distinct) <= theory.Budget {
		p.quantities, p.repeatWork = append(p.quantities, names...), p.repeatWork+work
	}
}

func (p *Plan) measures(name quantity.Name) bool { return slices.Contains(p.quantities, name) }

// Blocks returns the number of blocks. The first holds one repeat, so that a first curve comes at once.
func (p *Plan) Blocks() int { return 1 + (p.Distinct-1+p.perBlock-1)/p.perBlock }

// repeats returns the half-open range of a block's repeats.
func (p *Plan) repeats(block int) (first, end int) {
	return max(0, 1+(block-1)*p.perBlock), min(1+block*p.perBlock, p.Distinct)
}

// Work returns the cost of a block in units of package pace.
func (p *Plan) Work(block int) float64 {
	first, end := p.repeats(block)
	return float64(end-first) * p.repeatWork
}

// cells is the number of values in one repeat's record: quantity by quantity, step by step.
func (p *Plan) cells() int { return len(p.quantities) * len(p.Steps) }

// wells is the number of counts for each step: one for each minimum, then one for all other repeats.
func (p *Plan) wells() int {
	if p.Detail != Pictures || p.Scene.Problem.Basins == nil {
		return 0
	}
	return len(p.Scene.Problem.Minima) + 1
}
