package ensemble

import (
	"slices"

	"sgdlab/sim/quantity"
	"sgdlab/sim/theory"
)

const (
	blockWork    = 4e7
	largestBlock = 500
	// The cloud and the bands come from the first repeats: so many at most, with so many points in all.
	largestSample    = 2000
	mostSamplePoints = 1_001_000
)

// Plan is how an experiment's repeats are cut up and measured. It does not change, so goroutines may share it.
type Plan struct {
	Experiment
	Steps []int
	// Distinct repeats are computed, and the first Sampled of them are kept for the cloud and the bands.
	Distinct, Sampled int
	perBlock          int
	// team is how many repeats walk together.
	team int
	// measured lists the quantities in order, as later ones use what earlier ones found.
	measured      []quantity.Name
	workPerRepeat float64
}

// NewPlan plans an experiment.
func NewPlan(e Experiment) *Plan {
	p := &Plan{Experiment: e, Steps: MeasuredSteps(e.Run.Steps), Distinct: e.DistinctRepeats(), workPerRepeat: e.repeatWork()}
	p.perBlock = min(max(int(blockWork/p.workPerRepeat), 1), largestBlock)
	p.team = 1
	// Between measurements at every step there is nothing to gain.
	if e.Run.Steps > len(p.Steps) {
		p.team = e.Run.TeamSize()
		p.perBlock = (p.perBlock + p.team - 1) / p.team * p.team
	}
	if e.Picture != nil {
		p.Sampled = min(p.Distinct, largestSample, mostSamplePoints/len(p.Steps))
	}
	p.chooseQuantities()
	return p
}

func (p *Plan) chooseQuantities() {
	wanted := append([]quantity.Name{quantity.Gap, quantity.TestLoss, quantity.Accuracy}, p.Quantities...)
	if p.Run.AverageFrom > 0 {
		wanted = append(wanted, quantity.AveragedGap)
	}
	var someBoundMayHold bool
	for _, bound := range theory.Bounds {
		holds := p.Theory && bound.Objection(p.Run) == nil
		someBoundMayHold = someBoundMayHold || holds
		if holds && p.Picture == nil {
			wanted = append(wanted, bound.Quantity)
		}
	}
	f := p.Run.Problem
	for _, name := range []quantity.Name{
		quantity.Gap, quantity.Gradient, quantity.Distance, quantity.SquaredDistance, quantity.TestLoss, quantity.Accuracy, quantity.StepSize,
	} {
		if slices.Contains(wanted, name) && name.ExistsFor(f) {
			p.measured = append(p.measured, name)
		}
	}
	steps, measuring := float64(p.Run.Steps), float64(len(p.Steps))*f.MeasureWork()
	if slices.Contains(wanted, quantity.AveragedGap) {
		p.afford(steps*p.Run.StepWork()+measuring, quantity.AveragedGap)
	}
	if slices.Contains(wanted, quantity.MeanGradient) {
		p.afford(steps*f.MeasureWork(), quantity.MeanGradient)
	}
	if slices.Contains(wanted, quantity.Sharpness) {
		p.afford(float64(len(p.Steps))*f.SharpnessWork(), quantity.Sharpness)
	}
	if someBoundMayHold && !theory.HasRecursion(p.Run) {
		p.afford(measuring, quantity.Variance, quantity.SecondMoment)
	}
}

// afford measures quantities that cost extra work for each repeat, if that is within the budget.
func (p *Plan) afford(work float64, names ...quantity.Name) {
	if work*float64(p.Distinct) <= theory.Budget {
		p.measured, p.workPerRepeat = append(p.measured, names...), p.workPerRepeat+work
	}
}

func (p *Plan) measures(name quantity.Name) bool { return slices.Contains(p.measured, name) }

// Blocks returns the number of blocks. The first holds one repeat, so that a first curve comes at once.
func (p *Plan) Blocks() int { return 1 + (p.Distinct-1+p.perBlock-1)/p.perBlock }

// repeats returns the half-open range of a block's repeats.
func (p *Plan) repeats(block int) (first, end int) {
	return max(0, 1+(block-1)*p.perBlock), min(1+block*p.perBlock, p.Distinct)
}

// BlockWork returns the cost of a block in units of package pace.
func (p *Plan) BlockWork(block int) float64 {
	first, end := p.repeats(block)
	return float64(end-first) * p.workPerRepeat
}

// cells is the number of values in one repeat's record: quantity by quantity, step by step.
func (p *Plan) cells() int { return len(p.measured) * len(p.Steps) }

// wells is the number of counts for each step: one for each minimum, then one for all other repeats.
func (p *Plan) wells() int {
	if p.Picture == nil || !p.Run.Problem.HasBasins() {
		return 0
	}
	return len(p.Run.Problem.Minima) + 1
}
