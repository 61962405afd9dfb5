package ensemble

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/pace"
	"sgdlab/sim/quantity"
	"sgdlab/sim/theory"
)

// Curve is one quantity at each measured step. A value that is not finite does not
// exist: a mean ends where the first repeat diverges.
type Curve struct {
	Mean []float64 `json:"mean"`
	// Error is the standard error of Mean.
	Error []float64 `json:"error"`
	// Low and High are the 10 % and 90 % points of the sampled repeats.
	Low  []float64 `json:"low"`
	High []float64 `json:"high"`
	// Slope and Plateau are [theory.Slope] and [theory.Plateau] of Mean.
	Slope   float64 `json:"slope"`
	Plateau float64 `json:"plateau"`
}

// Summary is what the repeats so far have shown.
type Summary struct {
	Repeats int `json:"repeats"`
	// Steps lists the steps at which the curves were measured.
	Steps  []int                    `json:"-"`
	Curves map[quantity.Name]*Curve `json:"curves"`
	// Wells counts, at each measured step, the repeats in each minimum's basin and then all others.
	Wells    []int32 `json:"wells"`
	Diverged int     `json:"diverged"`
	// Overflowed counts those of Diverged that were stopped by an overflow inside a formula.
	Overflowed int `json:"overflowed"`
	// FirstDivergence is the earliest step at which a repeat diverged, or zero.
	FirstDivergence int `json:"firstDivergence"`
	// Theory and HittingTimes are nil unless the experiment asks for them.
	Theory       *theory.Report       `json:"theory"`
	HittingTimes *theory.HittingTimes `json:"hittingTimes"`
	// Sharpness and TestLoss are those of each repeat's last iterate, under FinalSharpness.
	Sharpness []float64 `json:"sharpness"`
	TestLoss  []float64 `json:"testLoss"`
	// Finals holds each repeat's last finite iterate, if the experiment keeps them.
	Finals [][]float64 `json:"-"`
}

// Summary sums up the blocks so far. The tally must not be Empty.
func (t *Tally) Summary(pacer *pace.Pacer) *Summary {
	plan := t.plan
	// One path stands for all the repeats of a deterministic run.
	copies := plan.Repeats / plan.Distinct
	summary := &Summary{
		Repeats: t.count * copies, Steps: plan.Steps, Curves: map[quantity.Name]*Curve{}, Diverged: len(t.total.DivergedAt) * copies,
		Overflowed: t.total.Overflowed * copies,
		Sharpness:  slices.Repeat(t.total.Sharpness, copies), TestLoss: slices.Repeat(t.total.TestLoss, copies),
		Finals: slices.Repeat(slices.Collect(slices.Chunk(t.total.Finals, plan.Run.Problem.Dim)), copies),
	}
	if summary.Diverged > 0 {
		summary.FirstDivergence = int(slices.Min(t.total.DivergedAt))
	}
	for _, count := range t.total.Wells {
		summary.Wells = append(summary.Wells, count*int32(copies))
	}
	means, errors := map[quantity.Name][]float64{}, map[quantity.Name][]float64{}
	for q, name := range plan.measured {
		summary.Curves[name] = t.curve(q*len(plan.Steps), pacer)
		means[name], errors[name] = summary.Curves[name].Mean, summary.Curves[name].Error
	}
	if plan.Theory {
		if t.analysis == nil {
			t.analysis = theory.Analyse(plan.Run, plan.Start, plan.Steps, pacer)
		}
		summary.Theory = t.analysis.Report(theory.Observed{
			Diverged: summary.Diverged > summary.Overflowed, Overflowed: summary.Overflowed > 0,
			Evidence: t.total.Evidence, Repeats: t.count, Means: means, Errors: errors,
		})
	}
	t.addDerived(summary.Curves)
	if mean := means[theory.Scored(plan.Run)]; plan.HittingTimes && mean != nil {
		summary.HittingTimes = theory.HittingTimesOf(plan.Run, plan.Steps, mean)
	}
	return summary
}

// addDerived adds the curves that need no measuring.
func (t *Tally) addDerived(curves map[quantity.Name]*Curve) {
	plan := t.plan
	for name, power := range map[quantity.Name]int{quantity.StepSum: 1, quantity.StepSquares: 2} {
		if slices.Contains(plan.Quantities, name) && !plan.Run.LineSearch {
			curves[name] = t.newCurve(plan.Run.Schedule.Sums(plan.Steps, power))
		}
	}
	if slices.Contains(plan.Quantities, quantity.Loss) {
		raised := func(gaps []float64) []float64 {
			losses := slices.Clone(gaps)
			floats.AddConst(plan.Run.Problem.Floor(), losses)
			return losses
		}
		gap := curves[quantity.Gap]
		loss := t.newCurve(raised(gap.Mean))
		loss.Error, loss.Low, loss.High = gap.Error, raised(gap.Low), raised(gap.High)
		curves[quantity.Loss] = loss
	}
}

func (t *Tally) newCurve(mean []float64) *Curve {
	steps := t.plan.Steps
	return &Curve{Mean: mean, Error: make([]float64, len(mean)), Slope: theory.Slope(steps, mean), Plateau: theory.Plateau(steps, mean)}
}

func (t *Tally) curve(firstCell int, pacer *pace.Pacer) *Curve {
	steps, cells := len(t.plan.Steps), t.plan.cells()
	curve := t.newCurve(slices.Clone(t.total.Mean[firstCell:][:steps]))
	if t.count > 1 {
		for i, squares := range t.total.Squares[firstCell:][:steps] {
			curve.Error[i] = math.Sqrt(squares / float64(t.count-1) / float64(t.count))
		}
	}
	ranks := make([]int32, len(t.total.Ranks)/cells)
	for i := 0; i < steps && len(ranks) > 1 && pacer.Spend(40*float64(len(ranks))); i++ {
		for repeat := range ranks {
			ranks[repeat] = t.total.Ranks[repeat*cells+firstCell+i]
		}
		curve.Low, curve.High = append(curve.Low, quantile(ranks, 0.1)), append(curve.High, quantile(ranks, 0.9))
	}
	return curve
}
