package course_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/probe"
	"sgdlab/sim/quantity"
)

func (l *lesson) barrier() float64 {
	segment, _ := probe.SegmentOf(l.Pictured(0), l.Pictured(1), nil)
	return segment.Barrier
}

func (l *lesson) curve(run int, name quantity.Name) []float64 {
	return l.summary(run).Curves[name].Mean
}

func TestSeedsOfANetworkEndInDifferentMinima(t *testing.T) {
	eachSeed(t, "network", 0, func(l *lesson) {
		l.set(1, "repeats")
		l.within("the higher of the last losses", max(last(l.gaps(0)), last(l.gaps(1))), 0, 0.01)
		l.within("the barrier", l.barrier(), 0.2, 10)
		l.predict()
		l.within("the barrier without hidden layers", l.barrier(), 0, 1e-12)
		l.within("the loss then", last(l.gaps(0)), 0.3, 1)
	})
}

func TestANetworkFitsAWaveFromEitherSeed(t *testing.T) {
	eachSeed(t, "network", 1, func(l *lesson) {
		l.set(1, "repeats")
		worse := max(last(l.gaps(0)), last(l.gaps(1)))
		// The noise alone has a loss of 0.15²/2.
		l.within("the higher of the last losses", worse, 0, 0.035)
		l.within("the barrier, as a multiple of that", l.barrier()/worse, 1, math.Inf(1))
	})
}

func TestANetworkReadsDigitsFromEitherSeed(t *testing.T) {
	eachSeed(t, "network", 2, func(l *lesson) {
		l.set(1, "repeats")
		l.within("the test accuracy", last(l.curve(0, quantity.Accuracy)), 0.95, 1)
		l.within("the barrier", l.barrier(), 0.03, 3)
	})
}

// constantGuess is the logistic loss of a model that gives both classes a half.
const constantGuess = math.Ln2

func TestNoiseAndSAMEndFlatterAndTestBetter(t *testing.T) {
	unluckyDraws := 0
	eachSeed(t, "flat-minima", 0, func(l *lesson) {
		l.set(3, "repeats")
		gd, sgd, sam := l.summary(0), l.summary(1), l.summary(2)
		ratio := func(a, b []float64) float64 { return stat.Mean(a, nil) / stat.Mean(b, nil) }
		l.within("SGD's sharpness, as a share of GD's", ratio(sgd.Sharpness, gd.Sharpness), 0, 0.35)
		l.within("SAM's, as a share of SGD's", ratio(sam.Sharpness, sgd.Sharpness), 0, 0.5)
		l.within("SGD's test loss, as a share of GD's", ratio(sgd.TestLoss, gd.TestLoss), 0, 0.6)
		l.within("SAM's, as a share of SGD's", ratio(sam.TestLoss, sgd.TestLoss), 0, 1)
		l.within("GD's test loss", stat.Mean(gd.TestLoss, nil), 1.5*constantGuess, math.Inf(1))
		l.within("SGD's training loss, as a multiple", last(sgd.Curves[quantity.Gap].Mean)/last(gd.Curves[quantity.Gap].Mean), 1, math.Inf(1))
		if stat.Mean(sgd.TestLoss, nil) > constantGuess {
			unluckyDraws++
		}
		l.predict()
		l.within("the sharpness with a larger batch, as a multiple", ratio(l.summary(1).Sharpness, sgd.Sharpness), 1.3, math.Inf(1))
	})
	if unluckyDraws > 2 {
		t.Errorf("SGD is worse than a constant guess on %d draws of the data, which is more than now and then", unluckyDraws)
	}
}

func TestNoiseAndSAMBeatAConstantGuessOnTheLessonsData(t *testing.T) {
	eachSeed(t, "flat-minima", 0, func(l *lesson) {
		l.set(l.dataSeed, "problem.data.seed")
		l.set(2, "repeats")
		for run := 1; run <= 2; run++ {
			var loss, accuracy float64
			finals := simtest.Summary(l, l.Experiment(run)).Finals
			for _, x := range finals {
				ownLoss, ownAccuracy := l.Problem.Evaluator().Score(x)
				loss, accuracy = loss+ownLoss/float64(len(finals)), accuracy+ownAccuracy/float64(len(finals))
			}
			l.within("the test loss", loss, 0, 0.9*constantGuess)
			// The ceiling of 85 % has a standard error of 1.1 % on 1,080 test rows.
			l.within("the test accuracy", accuracy, 0.78, 0.87)
		}
	})
}

func TestEarlyStoppingBeatsNoise(t *testing.T) {
	var shares []float64
	eachSeed(t, "flat-minima", 1, func(l *lesson) {
		l.set(2, "repeats")
		gd := l.summary(0)
		losses := gd.Curves[quantity.TestLoss].Mean
		best := slices.Index(losses, slices.Min(losses))
		l.within("GD's best test loss, as a share of its last", losses[best]/last(losses), 0, 0.6)
		shares = append(shares, losses[best]/last(l.curve(1, quantity.TestLoss)))
		l.within("and of SGD's last", last(shares), 0, 1)
		l.within("the share of the run that has passed by then", float64(gd.Steps[best])/float64(l.Steps()), 0, 0.05)
		// A straight boundary gets at most three clusters of four right: 0.75 × 0.85 + 0.25 × 0.15 = 0.675.
		l.within("the accuracy then", gd.Curves[quantity.Accuracy].Mean[best], 0.8, 1)
		l.set(8, "runs[1].batch")
		l.set(0.4, "runs[1].sam")
		l.within("its best test loss, as a share of SAM's last", losses[best]/last(l.curve(1, quantity.TestLoss)), 0, 1.1)
	})
	if mean := stat.Mean(shares, nil); mean > 0.9 {
		t.Errorf("GD's best test loss is on average %v of SGD's last", mean)
	}
}

func TestRescalingChangesSharpnessAndNoPrediction(t *testing.T) {
	eachSeed(t, "flat-minima", 2, func(l *lesson) {
		rescaled, _ := probe.RescalingOf(l.Pictured(0), nil)
		l.within("the range of the sharpness", slices.Max(rescaled.Sharpness)/slices.Min(rescaled.Sharpness), 10, math.Inf(1))
		l.within("that of the test loss", slices.Max(rescaled.Loss)/slices.Min(rescaled.Loss), 1, 1+1e-12)
	})
}

func TestSharpnessRisesToTheEdgeAndStays(t *testing.T) {
	eachSeed(t, "edge-of-stability", 0, func(l *lesson) {
		atEdge := func(run int) {
			summary, edge := l.summary(run), 2/l.Runs[run].Schedule.Size()
			sharpness, losses := summary.Curves[quantity.Sharpness].Mean, summary.Curves[quantity.Gap].Mean
			l.within("the first sharpness, as a share of 2/α", sharpness[0]/edge, 0, 0.8)
			l.within("its peak", slices.Max(sharpness)/edge, 1.1, math.Inf(1))
			l.within("its mean over the last third", stat.Mean(sharpness[2*len(sharpness)/3:], nil)/edge, 0.9, 1.1)
			l.within("the last loss, as a share of the first", last(losses)/losses[0], 0, 0.05)
			if slices.IsSortedFunc(losses, func(a, b float64) int { return int(math.Copysign(1, b-a)) }) {
				l.Errorf("seed %d: the loss falls at every measured step", l.Seed)
			}
		}
		atEdge(0)
		atEdge(1)
		l.predict()
		atEdge(1)
	})
}
