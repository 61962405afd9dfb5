package course_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/probe"
	"sgdlab/sim/quantity"
)

// cloud returns the mean of a run's last iterates, and their root mean square distance from it.
func (l *lesson) cloud(run int) (centre []float64, spread float64) {
	finals := simtest.Summary(l, l.Experiment(run)).Finals
	centre = make([]float64, l.Problem.Dim)
	for _, x := range finals {
		floats.AddScaled(centre, 1/float64(len(finals)), x)
	}
	for _, x := range finals {
		spread += math.Pow(floats.Distance(x, centre, 2), 2) / float64(len(finals))
	}
	return centre, math.Sqrt(spread)
}

func TestStepsFallWithTheBatchUntilTheKnee(t *testing.T) {
	eachSeed(t, "batch-scaling", 0, func(l *lesson) {
		s, _ := probe.ScalingOf(l.Pictured(0), 0.1, nil, func(*probe.Scaling) {})
		steps := func(batch int) float64 { return float64(s.Steps[slices.Index(s.Batches, batch)]) }
		l.within("the steps with 4 rows, as a share of those with 1", steps(4)/steps(1), 0.18, 0.4)
		l.within("with 256, as a share of those with 64", steps(256)/steps(64), 0.6, 1.1)
		l.within("the knee", s.Knee, 6, 40)
		l.within("the batch of fewest gradients", float64(s.Batches[slices.Index(s.Cost, slices.Min(s.Cost))]), 1, 4)
		for _, batch := range s.Batches {
			l.within("the time on 16 lanes, as a multiple of that with 16 rows", steps(batch)*math.Ceil(float64(batch)/16)/steps(16), 1, math.Inf(1))
		}
	})
}

func TestSchedulesEndBelowEitherConstantStep(t *testing.T) {
	eachSeed(t, "schedules", 0, func(l *lesson) {
		stairs, cosine := last(l.gaps(1)), l.gaps(2)
		l.within("the cosine's last gap, as a share of the constant step's", last(cosine)/l.floor(0), 0, 0.1)
		l.within("and of step decay's", last(cosine)/stairs, 0.5, 2)
		l.within("and of its own halfway", last(cosine)/cosine[len(cosine)/2], 0, 0.25)
		l.predict()
		l.within("the small step's last gap, as a multiple of the cosine's", last(l.gaps(0))/last(cosine), 4, math.Inf(1))
	})
}

// lastLosses returns the loss at the end of each repeat.
func (l *lesson) lastLosses(run int) (losses []float64) {
	summary := simtest.Summary(l, l.Experiment(run))
	// A single repeat that diverges would void the mean, and leave the chart without its point.
	l.within("the repeats that diverge", float64(summary.Diverged), 0, 0)
	for _, x := range summary.Finals {
		losses = append(losses, l.Problem.Evaluator().Loss(x, nil))
	}
	return losses
}

func TestWarmUpHelpsOnlyWhereTheStartIsTooSharp(t *testing.T) {
	var shares []float64
	eachSeed(t, "schedules", 1, func(l *lesson) {
		plain, warmed := l.lastLosses(0), l.lastLosses(1)
		l.within("the last loss without warm-up, as a multiple", floats.Sum(plain)/floats.Sum(warmed), 2, 20)
		harmed := floats.Count(func(ratio float64) bool { return ratio > 3 }, floats.DivTo(plain, plain, warmed))
		shares = append(shares, float64(harmed)/float64(len(plain)))
		l.set(12, "repeats")
		losses := l.gaps(0)
		l.within("the loss after one full step, as a multiple of the first", losses[1]/losses[0], 2, math.Inf(1))
		l.set(1, "start.scale")
		l.within("the last loss from a small start, as a multiple", floats.Sum(l.lastLosses(0))/floats.Sum(l.lastLosses(1)), 0.7, 1.2)
	})
	simtest.Near(t, "the share of starts that end three times worse", floats.Sum(shares)/float64(len(shares)), 1.0/3, 0.07)
}

func TestClippingIsCalmAndBiased(t *testing.T) {
	eachSeed(t, "schedules", 2, func(l *lesson) {
		plain, plainSpread := l.cloud(0)
		clipped, clippedSpread := l.cloud(1)
		l.within("the clipped cloud's spread, as a share", clippedSpread/plainSpread, 0, 0.25)
		l.within("SGD's bias, in spreads", floats.Distance(plain, l.Problem.XStar, 2)/plainSpread, 0, 0.15)
		l.within("clipping's", floats.Distance(clipped, l.Problem.XStar, 2)/clippedSpread, 4, math.Inf(1))
		l.within("its mean distance from x*, as a multiple of SGD's", last(l.curve(1, quantity.Distance))/last(l.curve(0, quantity.Distance)), 1.1, math.Inf(1))
		truth := []float64{3, 4}
		l.within("its distance from the true line, as a share", floats.Distance(clipped, truth, 2)/floats.Distance(plain, truth, 2), 0, 0.5)
	})
}

func TestAdamWinsOnlyAlongTheAxes(t *testing.T) {
	eachSeed(t, "adam", 0, func(l *lesson) {
		l.set(50, "repeats")
		tuned := func(run int) float64 {
			best, _ := probe.Tune(l.Pictured(run), l.Runs, nil)
			return best.Gap
		}
		sgd, momentum, rival := last(l.gaps(0)), last(l.gaps(1)), min(tuned(0), tuned(1))
		l.within("Adam's last gap, as a share of the best rival's", last(l.gaps(2))/rival, 0, 0.01)
		l.predict()
		l.within("SGD's once it is turned, as a multiple", last(l.gaps(0))/sgd, 1-1e-9, 1+1e-9)
		l.within("momentum's", last(l.gaps(1))/momentum, 1-1e-9, 1+1e-9)
		l.within("Adam's then at its best step, as a multiple of the best rival's", tuned(2)/rival, 0.7, 2)
	})
}

func TestAdamWIsNotARidgeTerm(t *testing.T) {
	eachSeed(t, "adam", 2, func(l *lesson) {
		decayed, _ := l.cloud(1)
		penalised, _ := l.cloud(2)
		l.within("AdamW's weak weight, as a multiple of that with a ridge term", decayed[1]/penalised[1], 1.7, 3)
		l.set(0.1, "problem.l2")
		l.within("the distance of that from the ridge minimiser", floats.Distance(penalised, l.Problem.XStar, 2), 0, 0.03)
	})
}

func TestInterpolationHasNoFloor(t *testing.T) {
	eachSeed(t, "interpolation", 0, func(l *lesson) {
		l.within("the bound's floor", last(l.underBound(0, "strong-optimum").Floor), 0, 0)
		distances := l.curve(0, quantity.SquaredDistance)
		half := distances[len(distances)/2]
		l.within("the digits of the second half, as a multiple of the first's", math.Log(last(distances)/half)/math.Log(half/distances[0]), 0.8, 1.1)
		l.predict()
		l.underBound(0, "strong-optimum")
		distances = l.curve(0, quantity.SquaredDistance)
		l.within("with noise, the last as a share of that a fifth earlier", last(distances)/distances[len(distances)*4/5], 0.7, 1.4)
	})
}

func TestThePolyakStepReliesOnInterpolation(t *testing.T) {
	eachSeed(t, "interpolation", 1, func(l *lesson) {
		// The theorem allows half the inverse of this smoothness, which is that of a batch of 4 drawn with replacement.
		safe := 1 / (2 * (l.Problem.Lmax.Value/4 + 3*l.Problem.L.Value/4))
		if l.Seed == 1 {
			l.within("the rival's step on the lesson's own data, as a share of that", l.Runs[0].Schedule.Size()/safe, 0.98, 1)
		}
		polyak := l.gaps(1)
		stepsOf := func(gaps []float64) float64 {
			return float64(slices.IndexFunc(gaps, func(gap float64) bool { return gap < 1e-8 }))
		}
		l.set(0.8, "runs[0].step.size")
		l.within("the steps to eight digits at the size found by trial, as a multiple", stepsOf(l.gaps(0))/stepsOf(polyak), 1.5, 5)
		l.set(safe, "runs[0].step.size")
		l.within("its last gap, as a share of the safe step's", last(polyak)/last(l.gaps(0)), -1e-6, 1e-6)
		l.set(0.5, "problem.data.noise")
		l.within("its floor with noise, as a multiple", l.floor(1)/l.floor(0), 2, math.Inf(1))
	})
}

func TestPLHoldsWithoutConvexity(t *testing.T) {
	eachSeed(t, "noise-floor", 2, func(l *lesson) {
		l.within("μ", l.Problem.Mu.Value, 0.17552, 0.17554)
		l.within("L", l.Problem.L.Value, 7.999, 8.001)
		l.within("the floor, as a share of the bound's", l.floor(0)/last(l.underBound(0, "strong-constant").Floor), 0.001, 0.1)
	})
}
