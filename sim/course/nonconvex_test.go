package course_test

import (
	"math"
	"slices"
	"testing"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/probe"
)

func (l *lesson) finals(run int) (finals []float64) {
	tally, _ := ensemble.NewPlan(l.Scene, run, ensemble.Results).ComputeAll(nil)
	return slices.Concat(tally.Summary(nil).Finals...)
}

func TestNonconvex(t *testing.T) {
	eachSeed(t, "nonconvex", 0, func(l *lesson) {
		l.set(200, "repeats")
		bound := last(l.underBound(0, "nonconvex").Value)
		l.within("repeats in the local minimum", l.share(0, "local"), 0.98, 1)
		l.predict()
		l.within("the bound with a smaller step, as a share", last(l.underBound(0, "nonconvex").Value)/bound, 0, 0.4)
		l.within("repeats in the local minimum then", l.share(0, "local"), 0.99, 1)
	})
}

// The shares and places in this file are those of docs/mathematics.md.
func TestEscapeFromTheSine(t *testing.T) {
	eachSeed(t, "escape", 0, func(l *lesson) {
		l.within("GD's end", l.finals(0)[0], 3.837467, 3.837468)
		l.within("SGD in the global basin", l.share(1, "global"), 0.631-0.06, 0.631+0.06)
		l.predict()
		l.within("with a batch of 4", l.share(1, "global"), 0, 0.025)
	})
}

func TestEscapeFromRipples(t *testing.T) {
	eachSeed(t, "escape", 1, func(l *lesson) {
		l.set(200, "repeats")
		l.within("GD's end", l.finals(0)[0], 0.872, 0.874)
		l.within("x*", l.Problem.XStar[0], 0.097, 0.099)
		l.within("SGD's gap, as a share of GD's", l.floor(1)/l.floor(0), 0.05, 0.5)
		l.within("SGD in the global basin", l.share(1, "global"), 0.3, 0.7)
	})
}

func TestLargeStep(t *testing.T) {
	eachSeed(t, "large-step", 0, func(l *lesson) {
		l.within("the small step in the narrow well", l.share(0, "narrow"), 1, 1)
		l.within("the large step in the wide well", l.share(1, "wide"), 1, 1)
		narrow := l.Problem.Minima[0]
		sweep, _ := probe.SweepOf(l.Scene, nil)
		for i, size := range sweep.Sizes {
			if ratio, off := size*narrow.Sharpness/2, math.Abs(sweep.Ends[i]-narrow.X[0]); ratio < 0.95 {
				l.within("the distance from the narrow minimum under 2/λ", off, 0, 1e-4)
			} else if ratio > 1.05 && ratio < 1.5 {
				l.within("and just over it", off, 0.1, 2)
			}
		}
		l.predict()
		l.within("a step of 4 in the narrow well", l.share(1, "narrow"), 1, 1)
		l.within("its gap", l.floor(1), 0.01, 0.3)
	})
}

func TestNoiseCanPreferTheNarrowWell(t *testing.T) {
	eachSeed(t, "large-step", 1, func(l *lesson) {
		l.set(200, "repeats")
		l.within("GD in the wide well", l.share(0, "wide"), 1, 1)
		l.within("SGD in the narrow well", l.share(1, "narrow"), 0.95, 1)
	})
}
