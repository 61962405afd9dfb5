package figure_test

import (
	"math"
	"slices"
	"testing"

	"sgdlab/sim/figure"
	"sgdlab/sim/internal/simtest"
)

const measurements = `{"kind": "least-squares", "data": {"x": [[1], [1], [1]], "y": [1, 2, 6]}}`

func worked(t *testing.T, run string, step int) *figure.Worked {
	s := simtest.Scene(t, `"problem": %s, "start": [5], "steps": 2000, "runs": [%s]`, measurements, run)
	w, err := figure.WorkedOf(s.Experiment(0), step, [2]float64{-1, 9}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestAWorkedStepHasTheNumbersOfACalculationOnPaper(t *testing.T) {
	// f(x) = ½(x − 3)² + 7/3, and GD goes 5, 4, 3.5.
	gd := worked(t, `{"step": {"size": 0.5}, "batch": "full"}`, 1)
	// SGD goes from 5 halfway to 1, and then halfway to 2.
	sgd := worked(t, `{"step": {"size": 0.5}, "batch": 1, "sampling": "cyclic"}`, 1)
	for what, pair := range map[string][2]float64{
		"the start": {gd.Path[0][0], 5}, "its loss": {gd.Path[0][1], 13.0 / 3}, "the guess": {gd.Path[1][0], 4},
		"the slope": {gd.BatchSlope, 1}, "the size": {gd.Size, 0.5}, "the next guess": {gd.Next[0], 3.5},
		"the first loss": {gd.Losses[0], 4.5}, "the last loss": {gd.Losses[2], 2}, "the curve at −1": {gd.Curve[0], 8 + 7.0/3},
		"SGD's full slope": {sgd.Slope, 0}, "its own slope": {sgd.BatchSlope, 1}, "its own loss": {sgd.BatchLoss, 0.5},
		"its next guess": {sgd.Next[0], 2.5}, "its curve at −1": {sgd.BatchCurve[0], 4.5},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-12 {
			t.Errorf("%s is %v, not %v", what, pair[0], pair[1])
		}
	}
	if len(gd.Rows) > 0 || !slices.Equal(sgd.Rows, []int32{1}) {
		t.Errorf("the batches are %v and %v", gd.Rows, sgd.Rows)
	}
}

func TestTheCurveOfAWorkedStepHoldsADivergingPath(t *testing.T) {
	// The distance from 3 doubles at each step: 5, −1, 11, −13.
	const run = `{"step": {"size": 3}, "batch": "full"}`
	if w := worked(t, run, 2); w.Along[0] > -13 || w.Along[len(w.Along)-1] < 11 {
		t.Errorf("the curve goes from %v to %v", w.Along[0], w.Along[len(w.Along)-1])
	}
	if w := worked(t, run, 1999); w.Step > 1024 || math.IsInf(w.Next[0], 0) || math.IsNaN(w.Next[0]) {
		t.Errorf("step %d lands at %v", w.Step, w.Next)
	}
}

func TestOnlyPlainMeasurementsCanBeGuessed(t *testing.T) {
	for problem, want := range map[string]bool{
		measurements: true,
		`{"kind": "least-squares", "data": {"x": [[1], [2]], "y": [1, 2]}}`:          false,
		`{"kind": "least-squares", "l2": 1, "data": {"x": [[1], [1]], "y": [1, 2]}}`: false,
		`{"kind": "formula", "terms": ["x^2"]}`:                                      false,
	} {
		if figure.CanGuess(simtest.Problem(t, "%s", problem).Problem) != want {
			t.Errorf("%s: want %v", problem, want)
		}
	}
}
