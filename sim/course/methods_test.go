package course_test

import (
	"math"
	"slices"
	"testing"

	"sgdlab/sim/ensemble"
)

func TestMomentumWhileConditioningDominates(t *testing.T) {
	eachSeed(t, "momentum", 0, func(l *lesson) {
		// These data's own L decides which step is near the edge of stability.
		l.set(1.86/l.Problem.L.Value, "runs[0].step.size")
		l.set(1.86/l.Problem.L.Value, "runs[1].step.size")
		gd, momentum := last(l.gaps(0)), last(l.gaps(1))
		l.within("momentum's last gap, as a share of GD's", momentum/gd, 0, 1e-6)
		l.predict()
		l.within("the gap with β = 0.99, as a share of the first", l.floor(1)/l.gaps(1)[0], 0.05, 1)
	})
}

func TestMomentumOnceNoiseDominates(t *testing.T) {
	eachSeed(t, "momentum", 1, func(l *lesson) {
		l.set(100, "repeats")
		l.within("momentum's floor, as a multiple of SGD's", l.floor(1)/l.floor(0), 0.85, 1.1)
		l.within("its gap on the way down", l.gaps(1)[95]/l.gaps(0)[95], 0.85, 1.15)
	})
}

func TestVarianceReduction(t *testing.T) {
	eachSeed(t, "variance-reduction", 0, func(l *lesson) {
		l.set(20, "repeats")
		costTo := func(run int) float64 {
			reached := slices.IndexFunc(l.gaps(run), func(gap float64) bool { return gap < 1e-5 })
			if reached < 0 {
				return math.Inf(1)
			}
			return float64(l.Runs[run].GradEvals(ensemble.MeasuredSteps(l.Steps())[reached]))
		}
		floor, first, saga := l.floor(0), l.gaps(1)[0], last(l.gaps(1))
		l.within("SGD's floor", floor, 1e-3, 1e-2)
		l.within("SAGA's cost to 1e-5, as a share of GD's", costTo(1)/costTo(3), 0, 0.15)
		l.within("SVRG's", costTo(2)/costTo(3), 0, 0.4)
		l.predict()
		l.within("SGD's floor after twice the steps, as a multiple", l.floor(0)/floor, 0.7, 1.4)
		if gap := last(l.gaps(1)); gap > l.Problem.Resolution() {
			l.within("SAGA's digits then, as a multiple", math.Log(gap/first)/math.Log(saga/first), 1.4, 2.2)
		}
	})
}

func TestMomentumBeatsEveryStepOfGD(t *testing.T) {
	eachSeed(t, "momentum", 0, func(l *lesson) {
		limit := 2 / l.Problem.L.Value
		size := 0.93 * limit
		l.set(size, "runs[1].step.size")
		momentum := last(l.gaps(1))
		gdAt := func(size float64) float64 {
			l.set(size, "runs[0].step.size")
			return last(l.gaps(0))
		}
		for share := 0.02; share < 1.01; share += 0.02 {
			l.within("momentum's last gap, as a share of GD's", momentum/gdAt(share*limit), 0, 1e-4)
		}
		l.within("GD's last gap at momentum's effective step", gdAt(size/(1-0.7)), 1e6, math.Inf(1))
		// Matching the effective step from the other side leaves momentum no gain.
		size = 0.7 * limit
		l.set(size*(1-0.7), "runs[1].step.size")
		l.within("momentum's digits at GD's step, as a multiple", math.Log(last(l.gaps(1)))/math.Log(gdAt(size)), 0.9, 1.15)
	})
}

func TestMomentumAtAnEqualStepIsOnlyALargerStep(t *testing.T) {
	eachSeed(t, "momentum", 1, func(l *lesson) {
		l.set(60, "repeats")
		l.set(0.02, "runs[0].step.size")
		l.set(0.02, "runs[1].step.size")
		// By step 60 the flat direction, with μ near 0.1, has had time to tell the two steps apart.
		early, _ := slices.BinarySearch(ensemble.MeasuredSteps(l.Steps()), 60)
		l.within("momentum's early gap, as a share of SGD's", l.gaps(1)[early]/l.gaps(0)[early], 0, 0.5)
		floor := l.floor(1)
		l.within("its floor, as a multiple of SGD's last gaps", floor/l.floor(0), 3, 15)
		l.set(0.2, "runs[0].step.size")
		l.within("and of SGD's floor at ten times the step", floor/l.floor(0), 0.7, 1.2)
	})
}

func TestVarianceReductionCostsOneToThreeGradientsAStep(t *testing.T) {
	eachSeed(t, "variance-reduction", 0, func(l *lesson) {
		perStep := func(run int) float64 { return float64(l.Runs[run].GradEvals(l.Steps())) / float64(l.Steps()) }
		l.within("SAGA's gradients a step", perStep(1), 1, 1)
		l.within("SVRG's", perStep(2), 3, 3)
	})
}
