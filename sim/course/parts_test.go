package course_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/quantity"
)

// The measurements 1, 2 and 6 have f = 7/3 + (x − 3)²/2, and one example's gradient has the variance 14/3.
func TestStartHere(t *testing.T) {
	eachSeed(t, "start", 0, func(l *lesson) {
		for step, guess := range []float64{5, 4, 3.5, 3.25} {
			l.within("GD's gap, less that of the guess in the text", l.gaps(0)[step]-(guess-3)*(guess-3)/2, -1e-12, 1e-12)
		}
		l.turnTo("jitter")
		for _, size := range []float64{0.3, 0.1} {
			l.set(size, "runs[1].step.size")
			l.within("SGD's floor, as a multiple of ασ²/(4 − 2α)", l.floor(1)/(size*14/3/(4-2*size)), 0.75, 1.25)
		}
		l.predict()
		l.within("the gap after three steps of 2.2, as a multiple of 2 × 1.2⁶", last(l.gaps(0))/2/math.Pow(1.2, 6), 0.999, 1.001)
	})
}

// tightness is a bound's last value over the measured mean's.
func (l *lesson) tightness(run int, id string) float64 {
	summary := l.summary(run)
	verdict := summary.Theory.Bounds[id]
	if verdict.Objection != nil {
		l.Fatalf("%s is withheld: %v", id, verdict.Objection.Reason)
	}
	return last(verdict.Value) / last(summary.Curves[verdict.Quantity].Mean)
}

func TestEachTheoremIsNearlyTightOnThreeMeasurements(t *testing.T) {
	for _, c := range []struct {
		lesson, bound string
		variant, run  int
		low, high     float64
	}{
		{"noise-floor", "strong-constant", 3, 0, 1.6, 2.3},
		{"noise-floor", "pl-constant", 3, 0, 1.4, 2.3},
		{"decreasing-step", "strong-decreasing", 2, 0, 2.5, 3.6},
		{"decreasing-step", "pl-decreasing", 2, 1, 1.6, 2.6},
		{"interpolation", "strong-optimum", 2, 0, 3.2, 4.5},
		{"nonconvex", "nonconvex", 1, 0, 1.7, 2.3},
	} {
		t.Run(c.bound, func(t *testing.T) {
			eachSeed(t, c.lesson, c.variant, func(l *lesson) {
				l.within("the bound, as a multiple of the mean", l.tightness(c.run, c.bound), c.low, c.high)
			})
		})
	}
}

func TestTheFloorOfThreeMeasurements(t *testing.T) {
	eachSeed(t, "noise-floor", 3, func(l *lesson) {
		floor := l.floor(0)
		l.predict()
		l.within("the floor after five times the steps, as a multiple", l.floor(0)/floor, 0.85, 1.15)
		l.set(0.9, "runs[0].step.size")
		l.within("the bound at a step of 0.9, as a multiple of the mean", l.tightness(0, "strong-constant"), 1, 1.25)
	})
}

func TestGDDivergesAcrossTheBowl(t *testing.T) {
	eachSeed(t, "assumptions", 4, func(l *lesson) {
		l.within("L", l.Problem.L.Value, 0.85, 1.15)
		l.within("μ", l.Problem.Mu.Value, 0.085, 0.115)
		l.set(400, "steps")
		l.set(1.95/l.Problem.L.Value, "runs[0].step.size")
		l.within("the last gap just under 2/L, as a share of the first", last(l.gaps(0))/l.gaps(0)[0], 0, 1e-6)
		l.set(2.02/l.Problem.L.Value, "runs[0].step.size")
		l.within("and just over it", last(l.gaps(0))/l.gaps(0)[0], 100, math.Inf(1))
	})
}

func TestAHundredExamplesRemoveNearlyAllOfTheGap(t *testing.T) {
	eachSeed(t, "finite-sum", 0, func(l *lesson) {
		gaps := l.gaps(2)
		l.within("SGD's gap after 100 steps, as a share of the first", gaps[100]/gaps[0], 0, 0.01)
	})
}

func TestReshufflingEndsBelowReplacement(t *testing.T) {
	eachSeed(t, "batches", 0, func(l *lesson) {
		l.within("its floor, as a share", l.floor(2)/l.floor(0), 0, 0.6)
	})
}

func TestRatesOnAHardConvexProblem(t *testing.T) {
	eachSeed(t, "rates", 3, func(l *lesson) {
		// The chart shows the whole run, so the slope is taken over all of it after the first 20 steps.
		slope := func(run int) float64 {
			gaps := l.gaps(run)
			return math.Log(last(gaps)/gaps[20]) / math.Log(float64(l.Steps())/float64(ensemble.Checkpoints(l.Steps())[20]))
		}
		l.within("GD's slope", slope(0), -1.2, -0.8)
		l.within("SGD's slope", slope(1), -0.65, -0.35)
	})
}

func TestTheFanIsOpenAtTheMinimum(t *testing.T) {
	eachSeed(t, "unbiased", 0, func(l *lesson) {
		l.turnTo("minimum")
		l.within("the start's distance from x*", floats.Distance(l.Start, l.Problem.XStar, 2), 0, 1e-5)
		l.within("the gap after one step", l.gaps(0)[1], 0.01, 1)
	})
}

func TestASmallNetworkPartsTheCircles(t *testing.T) {
	eachSeed(t, "network", 3, func(l *lesson) {
		l.within("its test accuracy", last(l.summary(0).Curves[quantity.Accuracy].Mean), 0.9, 1)
		l.set([]int{}, "problem.hidden")
		l.within("that of a straight boundary", last(l.summary(0).Curves[quantity.Accuracy].Mean), 0, 0.75)
	})
}
