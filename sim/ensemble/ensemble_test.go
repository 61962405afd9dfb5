package ensemble_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/pace"
	"sgdlab/sim/quantity"
	"sgdlab/sim/scene"
)

const wells = `"problem": {"kind": "two-wells"}, "start": [-2, 1], "steps": 250, "repeats": %d, "runs": [%s]`

const noisy = `{"step": {"size": 0.05}, "batch": 2}`

func summarise(s *scene.Scene, run int, detail ensemble.Detail) *ensemble.Summary {
	tally, _ := ensemble.NewPlan(s, run, detail).ComputeAll(nil)
	return tally.Summary(nil)
}

func TestTheOrderOfArrivalChangesNoBit(t *testing.T) {
	s := simtest.Scene(t, wells, 600, noisy)
	plan := ensemble.NewPlan(s, 0, ensemble.Pictures)
	if plan.Blocks() < 4 {
		t.Fatalf("only %d blocks to shuffle", plan.Blocks())
	}
	tally := plan.NewTally()
	for _, index := range rand.New(rand.NewPCG(1, 1)).Perm(plan.Blocks()) {
		block, _ := plan.Compute(index, nil)
		tally.Add(block)
	}
	shuffled := tally.Summary(nil)
	for name, curve := range summarise(s, 0, ensemble.Pictures).Curves {
		// As text, so that a slope of NaN equals itself.
		if !tally.Complete() || fmt.Sprint(*curve) != fmt.Sprint(*shuffled.Curves[name]) {
			t.Errorf("shuffled blocks gave another %s", name)
		}
	}
}

func TestARepeatIgnoresOtherRunsAndTheNumberOfRepeats(t *testing.T) {
	few := summarise(simtest.Scene(t, wells, 5, noisy), 0, ensemble.Results)
	many := summarise(simtest.Scene(t, wells, 300, `{"step": {"size": 1}, "batch": 7}, `+noisy), 1, ensemble.Results)
	if !reflect.DeepEqual(few.Finals, many.Finals[:5]) {
		t.Errorf("%v against %v", few.Finals, many.Finals[:5])
	}
}

func TestStatisticsAreThoseOfTheFinals(t *testing.T) {
	s := simtest.Scene(t, wells, 601, noisy)
	results, pictures := summarise(s, 0, ensemble.Results), summarise(s, 0, ensemble.Pictures)
	if !slices.Equal(results.Curves[quantity.Gap].Mean, pictures.Curves[quantity.Gap].Mean) {
		t.Error("a script and the page get different means")
	}
	p, grad := s.Problem, make([]float64, 2)
	values, inWell := map[quantity.Name][]float64{}, make([]int32, 3)
	for _, x := range results.Finals {
		values[quantity.Gap] = append(values[quantity.Gap], p.Loss(x, grad)-p.FStar.Value)
		values[quantity.Gradient] = append(values[quantity.Gradient], floats.Dot(grad, grad))
		values[quantity.Distance] = append(values[quantity.Distance], floats.Distance(x, p.XStar, 2))
		inWell[p.Basins.Of(x)]++
	}
	for name, sample := range values {
		slices.Sort(sample)
		curve := pictures.Curves[name]
		mean, deviation := stat.MeanStdDev(sample, nil)
		simtest.Near(t, "mean", curve.Mean[s.Steps]/mean, 1, 1e-12)
		simtest.Near(t, "standard error", curve.Error[s.Steps]/stat.StdErr(deviation, 601), 1, 1e-12)
		simtest.Near(t, "10 %", curve.Low[s.Steps]/stat.Quantile(0.1, stat.Empirical, sample, nil), 1, 2e-6)
		simtest.Near(t, "90 %", curve.High[s.Steps]/stat.Quantile(0.9, stat.Empirical, sample, nil), 1, 2e-6)
	}
	if got := pictures.Wells[3*s.Steps:]; !slices.Equal(got, inWell) {
		t.Errorf("wells hold %v, want %v", got, inWell)
	}
}

func TestAMeanEndsAtTheFirstDivergence(t *testing.T) {
	// Drawing the first row multiplies x by 1e12; the second leaves it alone.
	s := simtest.Scene(t, `"problem": {"kind": "least-squares", "data": {"x": [[1e6], [0]], "y": [0, 0]}},
		"start": [1], "steps": 18, "repeats": 1000, "runs": [{"step": {"size": 1}, "batch": 1}]`)
	summary := summarise(s, 0, ensemble.Results)
	// Nine or more heads in 18 tosses.
	simtest.Near(t, "diverged", float64(summary.Diverged), 593, 80)
	for step, mean := range summary.Curves[quantity.Gap].Mean {
		if exists := !math.IsNaN(mean) && !math.IsInf(mean, 0); exists != (step < summary.FirstDivergence) {
			t.Errorf("the mean at step %d is %v; the first divergence is at %d", step, mean, summary.FirstDivergence)
		}
	}
	if len(summary.Finals) != 1000 || slices.ContainsFunc(summary.Finals, func(x []float64) bool { return math.Abs(x[0]) > 1e100 }) {
		t.Error("every repeat must have a finite final")
	}
}

func TestALongRepeatCanBeHalted(t *testing.T) {
	s := simtest.Scene(t, `"problem": {"kind": "two-wells"}, "start": [0, 0], "steps": 10000000, "runs": [{"step": {"size": 0.1}, "batch": 1000}]`)
	halt, pauses := errors.New("halt"), 0
	_, err := ensemble.NewPlan(s, 0, ensemble.Pictures).Compute(0, pace.New(func(float64) error {
		pauses++
		return halt
	}))
	if !errors.Is(err, halt) || pauses != 1 {
		t.Errorf("got %v after %d pauses", err, pauses)
	}
}
