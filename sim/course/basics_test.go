package course_test

import (
	"math"
	"testing"
)

func TestNarrowWide(t *testing.T) {
	eachSeed(t, "narrow-wide", 0, func(l *lesson) {
		l.set(300, "repeats")
		l.within("small-step GD in the narrow well", l.share(0, "narrow"), 1, 1)
		l.within("large-step GD in the wide well", l.share(1, "wide"), 1, 1)
		l.within("SGD in the wide well", l.share(2, "wide"), 0.9, 1)
		l.set(8, "runs", 2, "batch")
		l.within("SGD with batch 8 in the wide well", l.share(2, "wide"), 0, 0.03)
		l.set(0.15, "runs", 1, "step", "size")
		l.within("GD just above 2/λ in the narrow well", l.share(1, "narrow"), 1, 1)
		l.within("its gap, as it never settles", l.floor(1), 0.01, 2)
	})
}

func TestLogistic(t *testing.T) {
	eachSeed(t, "logistic", 0, func(l *lesson) {
		l.set(40, "repeats")
		gd := l.gaps(0)
		l.within("the first gap", gd[0], 7, 13)
		l.within("GD's last gap", last(gd), 0, 1e-8)
		l.within("the bend of GD's line", math.Log(gd[50]/gd[0])/math.Log(gd[100]/gd[50]), 0.9, 1.1)
		for run := 1; run < 4; run++ {
			l.within("a smaller batch's floor, as a multiple", l.floor(run+1)/l.floor(run), 2, 20)
		}
		l.within("SGD's gap at half the cost of a GD step, as a share of GD's after it", l.gaps(4)[100]/gd[1], 0, 0.05)
	})
}

func TestLogisticInTwoFeatures(t *testing.T) {
	eachSeed(t, "logistic", 1, func(l *lesson) {
		l.set(40, "repeats")
		l.within("GD's last gap", last(l.gaps(0)), 0, 1e-6)
		l.within("SGD's floor", l.floor(1), 1e-3, 0.03)
	})
}

func TestLineFit(t *testing.T) {
	eachSeed(t, "line-fit", 0, func(l *lesson) {
		floor := l.floor(0)
		l.within("the floor, as a share of the first gap", floor/l.gaps(0)[0], 1e-3, 1e-2)
		l.set(20, "runs", 0, "batch")
		l.within("the floor with ten times the batch, as a share", l.floor(0)/floor, 0.05, 0.15)
	})
}
