package course_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/probe"
)

func TestNarrowWide(t *testing.T) {
	eachSeed(t, "narrow-wide", 0, func(l *lesson) {
		l.set(300, "repeats")
		l.within("small-step GD in the narrow well", l.share(0, "narrow"), 1, 1)
		l.within("large-step GD in the wide well", l.share(1, "wide"), 1, 1)
		l.within("SGD in the wide well", l.share(2, "wide"), 0.9, 1)
		l.predict()
		l.within("SGD with batch 8 in the wide well", l.share(2, "wide"), 0, 0.03)
		l.set(0.15, "runs[1].step.size")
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
		floor := l.floor(4)
		l.set(10, "repeats")
		l.predict()
		l.within("the floor with a tenth of the step, as a share", l.floor(4)/floor, 0.07, 0.14)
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
		l.predict()
		l.within("the floor with a quarter of the step, as a share", l.floor(0)/floor, 0.1, 0.3)
		floor = l.floor(0)
		l.set(20, "runs[0].batch")
		l.within("the floor with ten times the batch, as a share", l.floor(0)/floor, 0.05, 0.15)
	})
}

// costToReach is what a run has spent when its mean gap first is a twentieth of what it was.
func (l *lesson) costToReach(run int) float64 {
	gaps := l.gaps(run)
	return float64(l.Runs[run].GradEvals(slices.IndexFunc(gaps, func(gap float64) bool { return gap < gaps[0]/20 })))
}

func TestFiniteSum(t *testing.T) {
	eachSeed(t, "finite-sum", 0, func(l *lesson) {
		gd, sgd := l.costToReach(0), l.costToReach(2)
		l.within("SGD's cost, as a share of one GD step", sgd/float64(l.Problem.Terms), 0.01, 0.1)
		l.within("SGD's steps, as a multiple of GD's", sgd/(gd/float64(l.Problem.Terms)), 0.9, 1.4)
		l.predict()
		l.within("SGD's cost with a million terms, as a multiple", l.costToReach(2)/sgd, 0.7, 1.4)
		l.within("GD's", l.costToReach(0)/gd, 700, 1400)
	})
}

func TestUnbiased(t *testing.T) {
	eachSeed(t, "unbiased", 0, func(l *lesson) {
		for _, start := range [][]float64{l.Start, l.Problem.XStar, {float64(l.Seed), -1}} {
			l.set(start, "start")
			step, _ := probe.FirstStepOf(l.Experiment(0), nil)
			l.within("the mean's distance from ∇f", math.Hypot(step.FanMean[0]-step.Gradient[0], step.FanMean[1]-step.Gradient[1]), 0, 1e-12)
			l.within("E f(x₊)", step.Expected.Left, 0, step.Expected.Right)
			l.within("f(x₊)", step.Single.Left, 0, step.Single.Right)
			curve := l.summary(0).Curves["gap"]
			l.within("E f(x₊) less the repeats' mean", step.Expected.Left-l.Problem.Floor()-curve.Mean[1], -5*curve.Error[1], 5*curve.Error[1])
		}
		// From x*, the gap after one step is all noise.
		l.set(l.Problem.XStar, "start")
		noise := l.gaps(0)[1]
		l.predict()
		l.within("the noise with a batch of 8, as a share", l.gaps(0)[1]/noise, 0.1, 0.15)
	})
}

func TestBatches(t *testing.T) {
	eachSeed(t, "batches", 0, func(l *lesson) {
		schemes, _ := probe.VariancesOf(l.Experiment(0), nil)
		for i, batch := range schemes[0].Batches {
			b, one := float64(batch), schemes[0].Predicted[0]
			l.within("variance against 1/b", schemes[0].Measured[i]/(one/b), 0.8, 1.2)
			l.within("variance against the finite-population factor", schemes[1].Measured[i]/(one/b*(12-b)/11), 0.8, 1.2)
		}
		for run, usesEachRow := range []bool{false, false, true, true} {
			rows := probe.DealOf(l.Experiment(run)).Rows
			complete := true
			for epoch := range slices.Chunk(rows, 12) {
				complete = complete && len(slices.Compact(slices.Sorted(slices.Values(epoch)))) == 12
			}
			if complete != usesEachRow {
				l.Errorf("run %d dealt %v", run, rows)
			}
		}
		l.predict()
		l.within("the spread with replacement", last(l.summary(0).Curves["gap"].Error), 1e-6, 1)
		for run := 1; run < 4; run++ {
			l.within("the spread of the others", last(l.summary(run).Curves["gap"].Error), 0, 1e-14)
		}
	})
}

func TestLanes(t *testing.T) {
	eachSeed(t, "batches", 1, func(l *lesson) {
		for run, want := range []int{200, 200, 1600} {
			if got := l.Runs[run].Time(200, l.Shown.Lanes); got != want {
				l.Errorf("run %d takes %d units of time, want %d", run, got, want)
			}
		}
		l.within("the floor of single rows, as a multiple of a batch of 8's", l.floor(0)/l.floor(1), 7, 40)
		l.set(1.0, "runs[0].step.size")
		l.set(1.0, "runs[2].step.size")
		l.within("single rows at a step near 1/L, as a multiple of a batch of 64", l.floor(0)/l.floor(2), 300, math.Inf(1))
	})
}

func TestSGDKeepsPaceOnlyAtFirst(t *testing.T) {
	eachSeed(t, "finite-sum", 0, func(l *lesson) {
		gd, sgd := l.gaps(0), l.gaps(2)
		l.within("SGD's gap after ten steps, as a multiple of GD's", sgd[10]/gd[10], 0.9, 1.3)
		l.within("and at the end", last(sgd)/last(gd), 10, math.Inf(1))
	})
}

// rowGradients are the ∇fᵢ at the start.
func (l *lesson) rowGradients() (gradients [][]float64) {
	for row := range l.Problem.Terms {
		gradients = append(gradients, make([]float64, l.Problem.Dim))
		l.Problem.Evaluator().BatchGradient(l.Start, []int32{int32(row)}, gradients[row])
	}
	return gradients
}

func TestMostRowsPointDownhill(t *testing.T) {
	for variant, name := range []string{"ten-features", "two-features"} {
		t.Run(name, func(t *testing.T) {
			eachSeed(t, "logistic", variant, func(l *lesson) {
				gradient := make([]float64, l.Problem.Dim)
				l.Problem.Evaluator().Loss(l.Start, gradient)
				downhill := slices.DeleteFunc(l.rowGradients(), func(row []float64) bool { return floats.Dot(row, gradient) <= 0 })
				l.within("the share of rows that point downhill", float64(len(downhill))/float64(l.Problem.Terms), 0.6, 1)
			})
		})
	}
}

func TestOnlySmallBatchesLeadByFar(t *testing.T) {
	eachSeed(t, "logistic", 0, func(l *lesson) {
		l.set(20, "repeats")
		rows := float64(l.Problem.Terms)
		l.within("the GD steps that a batch of 10 costs to get near", l.costToReach(3)/rows, 0, 1)
		l.within("and a batch of 100", l.costToReach(1)/rows, 5, 10)
	})
}

func TestTheLineStartsUnderEveryPoint(t *testing.T) {
	eachSeed(t, "line-fit", 0, func(l *lesson) {
		// A row's gradient in the intercept is its residual.
		for _, row := range l.rowGradients() {
			l.within("a residual at the start", row[1], math.Inf(-1), 0)
		}
	})
}

func TestSingleRowsAreStableUnderTwoOverLmax(t *testing.T) {
	eachSeed(t, "batches", 1, func(l *lesson) {
		for _, share := range []float64{0.99, 1.5} {
			l.set(share*2/l.Problem.Lmax.Value, "runs[0].step.size")
			l.within("the floor, as a share of the first gap, on either side of the guarantee", l.floor(0)/l.gaps(0)[0], 0, 0.1)
		}
	})
}
