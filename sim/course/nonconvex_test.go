package course_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sgdlab/sim/figure"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/probe"
)

func (l *lesson) finals(run int) (finals []float64) {
	return slices.Concat(simtest.Summary(l, l.Experiment(run)).Finals...)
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
		sweep, _ := probe.SweepOf(l.Experiment(0), nil)
		for i, size := range sweep.Sizes {
			if ratio, off := size*narrow.Sharpness/2, math.Abs(sweep.Ends[i]-narrow.X[0]); ratio < 0.95 {
				l.within("the distance from the narrow minimum under 2/λ", off, 0, 1e-4)
			} else if ratio > 1.05 && ratio < 1.5 {
				l.within("and just over it", off, 0.1, 2)
			}
		}
		l.predict()
		l.within("a step of 4 in the narrow well", l.share(0, "narrow"), 1, 1)
		l.within("its gap", l.floor(0), 0.01, 0.3)
	})
}

func TestNoiseCanPreferTheNarrowWell(t *testing.T) {
	eachSeed(t, "large-step", 1, func(l *lesson) {
		l.set(200, "repeats")
		l.within("GD in the wide well", l.share(0, "wide"), 1, 1)
		l.within("SGD in the narrow well", l.share(1, "narrow"), 0.95, 1)
	})
}

// wideWinsBetween checks that the well with the lower test loss changes from narrow to wide between two shifts.
func (l *lesson) wideWinsBetween(below, above float64) {
	l.Helper()
	lead := func(shift float64) float64 {
		minima := figure.ShiftedOf(l.Problem, shift).Minima
		return minima[0].Test - minima[1].Test
	}
	for _, shift := range []float64{0, below / 2, below} {
		l.within("the narrow well's test loss less the wide one's, under break-even", lead(shift), math.Inf(-1), 0)
	}
	for _, shift := range []float64{above, 1, 3} {
		l.within("and over it", lead(shift), 0, math.Inf(1))
	}
}

func TestOnlyAShiftFavoursTheWideWell(t *testing.T) {
	// φ of docs/mathematics.md.
	landscape := func(x, y float64) float64 {
		u, v := math.Hypot(x+1.2, y-0.5), math.Hypot(x-1, y+0.3)
		return 1.5 + 0.05*v*v - math.Exp(-v*v/2) - 3.2*math.Exp(-u*u/0.045)
	}
	eachSeed(t, "narrow-wide", 0, func(l *lesson) {
		// Fresh offsets fill the same disc as the training ones.
		const draws, spread = 20000, 0.3
		source := rand.New(rand.NewPCG(l.Seed, 0))
		var fresh [2]float64
		for range draws {
			radius := spread * math.Sqrt(source.Float64())
			sin, cos := math.Sincos(2 * math.Pi * source.Float64())
			for i, minimum := range l.Problem.Minima {
				fresh[i] += landscape(minimum.X[0]-radius*cos, minimum.X[1]-radius*sin) / draws
			}
		}
		l.within("the narrow well's loss on fresh offsets", fresh[0], 0.322-0.03, 0.322+0.03)
		l.within("the wide well's", fresh[1], 0.524-0.002, 0.524+0.002)
		l.wideWinsBetween(0.55, 0.6)
	})
}

// The wells differ by 0.058, which the narrow one's 0.443 (1 − exp(−s²/1.62)) makes up near s = 0.48.
func TestLargeStepBreaksEven(t *testing.T) {
	eachSeed(t, "large-step", 0, func(l *lesson) { l.wideWinsBetween(0.45, 0.5) })
}

func TestEscapeGoesByStepOverBatch(t *testing.T) {
	eachSeed(t, "escape", 0, func(l *lesson) {
		// Every run covers the same αK.
		escaped := func(size float64, batch int) float64 {
			l.set(size, "runs[1].step.size")
			l.set(batch, "runs[1].batch")
			l.set(math.Round(30/size), "steps")
			return l.share(1, "global")
		}
		l.within("escapes at twice the step and twice the batch", escaped(0.6, 2), 0.631-0.08, 0.631+0.08)
		cooler := escaped(0.15, 1)
		l.within("at half the step", cooler, 0.05, 0.631/2)
		l.within("at twice the batch, less those", escaped(0.3, 2)-cooler, -0.08, 0.08)
	})
}

func TestRipplesWantNeitherLittleNoiseNorMuch(t *testing.T) {
	eachSeed(t, "escape", 1, func(l *lesson) {
		l.set(200, "repeats")
		shareWith := func(batch int) float64 {
			l.set(batch, "runs[1].batch")
			return l.share(1, "global")
		}
		best := shareWith(4)
		l.within("the global basin's share with a batch of 1, against 4", shareWith(1)/best, 0, 0.8)
		l.within("and with 8", shareWith(8)/best, 0, 0.8)
	})
}
