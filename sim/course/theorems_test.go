package course_test

import (
	"math"
	"slices"
	"testing"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/quantity"
	"sgdlab/sim/theory"
)

func TestNoiseFloor(t *testing.T) {
	eachSeed(t, "noise-floor", 0, func(l *lesson) {
		l.set(200, "repeats")
		floor := l.floor(0)
		l.within("the floor with ten times the batch, as a share", l.floor(1)/floor, 0.08, 0.13)
		l.within("the floor with four times the step, as a multiple", l.floor(2)/floor, 4, 5.5)
		l.within("the estimate ασ*²/4, as a share of the floor", l.summary(0).Theory.FloorEstimate/floor, 0.85, 1.1)
		for _, id := range []string{"strong-constant", "pl-constant"} {
			l.within(id+"'s floor, as a multiple of the true one", last(l.underBound(0, id).Floor)/floor, 100, 1e4)
		}
		l.set(5*l.Steps(), "steps")
		l.within("the floor after five times the steps, as a multiple", l.floor(0)/floor, 0.9, 1.1)
	})
}

func TestDecreasingStep(t *testing.T) {
	eachSeed(t, "decreasing-step", 0, func(l *lesson) {
		l.takeSafeSchedule(1)
		l.underBound(1, "strong-decreasing")
		constant, decreasing := l.summary(0).Curves, l.summary(1).Curves
		l.within("the constant step's slope", constant[quantity.Gap].Slope, -0.1, 0.1)
		l.within("the decreasing step's slope", decreasing[quantity.Gap].Slope, -1.1, -0.9)
		beta, gamma := l.Runs[1].Schedule.Size(), l.Runs[1].Schedule.Offset()
		l.within("Σα against its integral", last(decreasing[quantity.StepSum].Mean)/(beta*math.Log(float64(l.Steps())/gamma)), 1, 1.01)
		l.within("Σα² against its integral", last(decreasing[quantity.StepSquares].Mean)/(beta*beta/gamma), 1, 1.03)
		l.predict()
		l.within("the slope with an eighth of β", l.summary(1).Curves[quantity.Gap].Slope, -0.65, -0.4)
	})
}

func TestEarlyBlowUp(t *testing.T) {
	eachSeed(t, "decreasing-step", 1, func(l *lesson) {
		l.set(100, "repeats")
		l.takeSafeSchedule(0)
		l.underBound(1, "pl-decreasing")
		safe, pl := l.gaps(0), l.gaps(1)
		l.within("the safe schedule's peak, as a multiple of the first gap", slices.Max(safe)/safe[0], 1, 1)
		l.within("the PL schedule's", slices.Max(pl)/pl[0], 100, 1e7)
		l.within("its last gap, as a share of the first", last(pl)/pl[0], 0, 0.1)
	})
}

func TestAveraging(t *testing.T) {
	eachSeed(t, "averaging", 0, func(l *lesson) {
		l.set(40, "repeats")
		l.underBound(0, "convex-constant")
		averaged := func() float64 { return last(l.summary(0).Curves[quantity.AveragedGap].Mean) }
		floor, before := l.floor(0), averaged()
		l.within("the average's gap, as a share of the last iterate's", before/floor, 0, 0.2)
		l.predict()
		l.within("the last iterate's floor in a longer run, as a multiple", l.floor(0)/floor, 0.85, 1.15)
		l.within("the average's gap in it, as a share", averaged()/before, 0, 0.8)
	})
}

func TestAveragingWithDecreasingSteps(t *testing.T) {
	eachSeed(t, "averaging", 1, func(l *lesson) {
		l.set(20, "repeats")
		verdict := l.underBound(0, "convex-decreasing")
		l.within("the last noise term, as a share of the largest", last(verdict.Floor)/slices.Max(verdict.Floor[1:]), 0, 0.2)
	})
}

func TestRatesUnderPL(t *testing.T) {
	eachSeed(t, "rates", 0, func(l *lesson) {
		l.set(100, "repeats")
		l.takeSafeSchedule(1)
		// GD's gap shrinks by (1 − αμ)² a step.
		l.within("GD's steps for each digit", l.summary(0).HittingTimes.PerDecade*-2*math.Log10(1-0.9*l.Problem.Mu.Value), 0.99, 1.01)
		sgd := l.summary(1).HittingTimes
		l.within("SGD's slope", sgd.Slope, 0.85, 1.15)
		l.predict()
		larger := l.summary(1).HittingTimes
		l.within("its slope with a batch of 10", larger.Slope, 0.75, 1.15)
		l.within("its steps then, as a share", float64(larger.Steps[len(sgd.Steps)-1])/float64(sgd.Steps[len(sgd.Steps)-1]), 0.05, 0.2)
	})
}

func TestRatesOnAConvexProblem(t *testing.T) {
	eachSeed(t, "rates", 1, func(l *lesson) {
		l.set(30, "repeats")
		l.within("GD's steps for each digit", l.summary(0).HittingTimes.PerDecade, 5, 60)
		l.within("SGD's slope", l.summary(1).HittingTimes.Slope, 0.6, 1.4)
	})
}

func TestRatesWithoutConvexity(t *testing.T) {
	eachSeed(t, "rates", 2, func(l *lesson) {
		l.set(30, "repeats")
		l.within("GD's slope", l.summary(0).HittingTimes.Slope, 0.99, 1.01)
		l.within("SGD's slope", l.summary(1).HittingTimes.Slope, 1.6, 2.1)
	})
}

// exactGaps is E f − f* from the recursion, which needs no repeats.
func (l *lesson) exactGaps(run int) []float64 {
	l.set(1, "repeats")
	return l.summary(run).Theory.Exact[quantity.Gap]
}

func TestTheFloorIsProportionalOnlyToSmallSteps(t *testing.T) {
	eachSeed(t, "noise-floor", 0, func(l *lesson) {
		l.set(3000, "steps")
		perStep := func(size float64) float64 {
			l.set(size, "runs[0].step.size")
			return last(l.exactGaps(0)) / size
		}
		// In one dimension the floor is ασ*²/(4 − 2αL) with additive noise, and higher with these rows'.
		small := perStep(0.05)
		l.within("floor/α at 0.1, as a multiple of that at 0.05", perStep(0.1)/small, 1, 1.05)
		l.within("and at 1.5", perStep(1.5)/small, 3, 10)
	})
}

func TestABatchHardlyMovesTheSecondMomentBound(t *testing.T) {
	eachSeed(t, "noise-floor", 1, func(l *lesson) {
		l.set(20, "repeats")
		share := func(id string) float64 {
			return last(l.summary(1).Theory.Bounds[id].Floor) / last(l.summary(0).Theory.Bounds[id].Floor)
		}
		l.within("the floor with G² at ten times the batch, as a share", share("pl-constant"), 0.8, 1)
		l.within("the floor with σ²", share("strong-constant"), 0.099, 0.101)
	})
}

func TestTheSlopeOfAnInverseSchedule(t *testing.T) {
	eachSeed(t, "decreasing-step", 0, func(l *lesson) {
		slopeAt := func(betaMu float64) float64 {
			l.set(betaMu/l.Problem.Mu.Value, "runs[1].step.size")
			return theory.Slope(ensemble.MeasuredSteps(l.Steps()), l.exactGaps(1))
		}
		for _, betaMu := range []float64{0.125, 0.25, 0.4} {
			l.within("the slope, as a multiple of −2βμ", slopeAt(betaMu)/(-2*betaMu), 0.97, 1.03)
		}
		l.within("the slope at βμ = 0.75, while the first gap dominates", slopeAt(0.75), -1.5, -1.3)
		l.set(l.Problem.XStar, "start")
		l.within("and that of the noise alone", slopeAt(0.75), -1.05, -0.95)
		l.set(map[string]any{"kind": "inverse-sqrt", "size": 1}, "runs[1].step")
		l.within("the last iterate's slope with steps 1/√k", theory.Slope(ensemble.MeasuredSteps(l.Steps()), l.exactGaps(1)), -0.55, -0.45)
	})
}

func TestThePLScheduleCatchesUpLate(t *testing.T) {
	eachSeed(t, "decreasing-step", 1, func(l *lesson) {
		l.takeSafeSchedule(0)
		pl := l.exactGaps(1)
		peak := ensemble.MeasuredSteps(l.Steps())[slices.Index(pl, slices.Max(pl))]
		l.within("the steps of the climb, as a multiple of κ/2", float64(peak)/(l.Problem.L.Value/l.Problem.Mu.Value/2), 0.7, 1.1)
		l.within("the slope after it", theory.Slope(ensemble.MeasuredSteps(l.Steps()), pl), -2.05, -1.9)
		behindAt := func(steps int) float64 {
			l.set(steps, "steps")
			return last(l.exactGaps(1)) / last(l.exactGaps(0))
		}
		first := behindAt(5000)
		l.within("its gap at the slider's end, as a multiple of the safe one's", behindAt(100_000), 1.5, first/5)
		// The text's million is about the lesson's own data, and no seed of the repeats enters an exact mean.
		if l.Seed == 1 {
			l.within("and after a million steps", behindAt(1_000_000), 0.8, 1.25)
		}
	})
}

func TestTheAveragingLossGrowsLinearly(t *testing.T) {
	eachSeed(t, "averaging", 0, func(l *lesson) {
		for angle := 0.0; angle < 2*math.Pi; angle += math.Pi / 8 {
			sin, cos := math.Sincos(angle)
			lossAt := func(radius float64) float64 {
				return l.Problem.Evaluator().Loss([]float64{radius * cos, radius * sin}, nil)
			}
			l.within("the loss twice as far out, as a multiple", lossAt(2000)/lossAt(1000), 1.99, 2.01)
		}
	})
}

func TestTheAverageTrailsAShrinkingStep(t *testing.T) {
	eachSeed(t, "averaging", 1, func(l *lesson) {
		l.set(20, "repeats")
		curves := l.summary(0).Curves
		averaged := curves[quantity.AveragedGap].Mean
		for i, gap := range curves[quantity.Gap].Mean[1:] {
			l.within("the last iterate's gap, as a share of the average's", gap/averaged[i+1], 0, 1)
		}
		l.within("the average's last gap, as a share of the bound", last(averaged)/last(l.underBound(0, "convex-decreasing").Value), 0, 0.05)
		l.set(1.01/(4*l.Problem.L.Value), "runs[0].step.size")
		if l.summary(0).Theory.Bounds["convex-decreasing"].Objection == nil {
			l.Errorf("seed %d: the bound is drawn above 1/(4L)", l.Seed)
		}
	})
}

func TestABatchLeavesTheCostOfAccuracy(t *testing.T) {
	eachSeed(t, "rates", 0, func(l *lesson) {
		l.set(100, "repeats")
		l.takeSafeSchedule(1)
		gapFor := func(batch int) float64 {
			l.set(batch, "runs[1].batch")
			l.set(10000/batch, "steps")
			return last(l.gaps(1))
		}
		l.within("the gap that 10,000 gradients buy in batches of 10, as a multiple", gapFor(10)/gapFor(1), 0.5, 2)
	})
}
