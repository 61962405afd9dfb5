package ensemble_test

import (
	"context"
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
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
)

const wells = `"problem": {"kind": "two-wells"}, "start": [-2, 1], "steps": 250, "repeats": %d, "runs": [%s]`

const noisy = `{"step": {"size": 0.05}, "batch": 2}`

func TestTheOrderOfArrivalChangesNoBit(t *testing.T) {
	s := simtest.Scene(t, wells, 600, noisy)
	plan := ensemble.NewPlan(s.Pictured(0))
	if plan.Blocks() < 4 {
		t.Fatalf("only %d blocks to shuffle", plan.Blocks())
	}
	tally := plan.NewTally()
	for _, index := range rand.New(rand.NewPCG(1, 1)).Perm(plan.Blocks()) {
		block, _ := plan.Compute(index, nil)
		tally.Add(block)
	}
	shuffled := tally.Summary(nil)
	for name, curve := range simtest.Summary(t, s.Pictured(0)).Curves {
		// As text, so that a slope of NaN equals itself.
		if !tally.Complete() || fmt.Sprint(*curve) != fmt.Sprint(*shuffled.Curves[name]) {
			t.Errorf("shuffled blocks gave another %s", name)
		}
	}
}

func TestARepeatIgnoresOtherRunsAndTheNumberOfRepeats(t *testing.T) {
	few := simtest.Summary(t, simtest.Scene(t, wells, 5, noisy).Experiment(0))
	many := simtest.Summary(t, simtest.Scene(t, wells, 300, `{"step": {"size": 1}, "batch": 7}, `+noisy).Experiment(1))
	if !reflect.DeepEqual(few.Finals, many.Finals[:5]) {
		t.Errorf("%v against %v", few.Finals, many.Finals[:5])
	}
}

func TestStatisticsAreThoseOfTheFinals(t *testing.T) {
	s := simtest.Scene(t, wells, 601, noisy)
	results, pictures := simtest.Summary(t, s.Experiment(0)), simtest.Summary(t, s.Pictured(0))
	if !slices.Equal(results.Curves[quantity.Gap].Mean, pictures.Curves[quantity.Gap].Mean) {
		t.Error("a script and the page get different means")
	}
	p, grad := s.Problem.Evaluator(), make([]float64, 2)
	values, inWell := map[quantity.Name][]float64{}, make([]int32, 3)
	for _, x := range results.Finals {
		values[quantity.Gap] = append(values[quantity.Gap], p.Loss(x, grad)-p.FStar.Value)
		values[quantity.Gradient] = append(values[quantity.Gradient], floats.Dot(grad, grad))
		values[quantity.Distance] = append(values[quantity.Distance], floats.Distance(x, p.XStar, 2))
		inWell[p.Landscape.Basin(x)]++
	}
	for name, sample := range values {
		slices.Sort(sample)
		curve := pictures.Curves[name]
		mean, deviation := stat.MeanStdDev(sample, nil)
		simtest.Near(t, "mean", curve.Mean[s.Steps()]/mean, 1, 1e-12)
		simtest.Near(t, "standard error", curve.Error[s.Steps()]/stat.StdErr(deviation, 601), 1, 1e-12)
		simtest.Near(t, "10 %", curve.Low[s.Steps()]/stat.Quantile(0.1, stat.Empirical, sample, nil), 1, 2e-6)
		simtest.Near(t, "90 %", curve.High[s.Steps()]/stat.Quantile(0.9, stat.Empirical, sample, nil), 1, 2e-6)
	}
	if got := pictures.Wells[3*s.Steps():]; !slices.Equal(got, inWell) {
		t.Errorf("wells hold %v, want %v", got, inWell)
	}
}

func TestAMeanEndsAtTheFirstDivergence(t *testing.T) {
	// Drawing the first row multiplies x by 1e12; the second leaves it alone.
	s := simtest.Scene(t, `"problem": {"kind": "least-squares", "data": {"x": [[1e6], [0]], "y": [0, 0]}},
		"start": [1], "steps": 18, "repeats": 1000, "runs": [{"step": {"size": 1}, "batch": 1}]`)
	summary := simtest.Summary(t, s.Experiment(0))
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
	_, err := ensemble.NewPlan(s.Pictured(0)).Compute(0, pace.New(func(float64) error {
		pauses++
		return halt
	}))
	if !errors.Is(err, halt) || pauses != 1 {
		t.Errorf("got %v after %d pauses", err, pauses)
	}
}

func TestTheNumberOfWorkersChangesNoBit(t *testing.T) {
	for _, problem := range []string{
		`{"kind": "logistic", "data": {"generator": "classes", "holdOut": 0.2}}`,
		`{"kind": "least-squares", "data": {"generator": "linear"}}`,
		`{"kind": "formula", "terms": ["x^2 + ln(y + 9)", "exp(x) + y^2"]}`,
	} {
		s := simtest.Scene(t, `"problem": %s, "start": [1, 1], "steps": 20, "repeats": 1600, "runs": [{"step": {"size": 0.05}, "batch": 2,
			"sam": 0.1, "method": {"kind": "rule", "rule": "m = m/2 + g\nx -= alpha*m"}}]`, problem)
		printed := func(workers int) string {
			e := s.Pictured(0)
			e.KeepFinals = true
			summary, err := ensemble.Run(t.Context(), e, workers)
			return fmt.Sprint(*summary.Curves[quantity.Gap], summary.Finals, err)
		}
		if printed(1) != printed(5) {
			t.Errorf("%s depends on the workers", problem)
		}
	}
}

func TestRunEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := problem.New(1, 1, func(int, []float64, []float64) float64 {
		cancel()
		return 0
	})
	run, _ := optim.NewRun(p, optim.Settings{Steps: 1e12, Batch: 1, Step: optim.Constant(1)})
	if _, err := ensemble.Run(ctx, ensemble.Experiment{Run: run, Start: []float64{0}, Repeats: 1000}, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheStepSizeEndsAtTheLastStepTaken(t *testing.T) {
	s := simtest.Scene(t, `"problem": {"kind": "formula", "terms": ["x^2"]}, "start": [1], "steps": 4,
		"runs": [{"step": {"kind": "step-decay", "size": 0.5, "factor": 0.5, "every": 2}, "batch": 1}],
		"view": {"panels": [{"kind": "chart", "y": "stepSize"}]}`)
	want := []float64{0.5, 0.5, 0.25, 0.25, 0.25}
	if got := simtest.Summary(t, s.Pictured(0)).Curves[quantity.StepSize].Mean; !floats.Equal(got, want) {
		t.Errorf("the step sizes are %v, want %v", got, want)
	}
}

func TestStepSizeLossAndALateAverageAreMeasured(t *testing.T) {
	// On f = x²/2 + 3, steps of ¼ and then ½ take x from 8 through 6 and 3 to 1.5.
	s := simtest.Scene(t, `"problem": {"kind": "formula", "terms": ["x^2/2 + 3"]}, "start": [8], "steps": 3,
		"runs": [{"step": {"size": 0.5, "warmUp": 2}, "batch": 1, "averageFrom": 1}],
		"view": {"panels": [{"kind": "chart", "y": "stepSize"}, {"kind": "chart", "y": "loss"}]}`)
	curves := simtest.Summary(t, s.Pictured(0)).Curves
	for name, want := range map[quantity.Name][]float64{
		quantity.StepSize: {0.25, 0.5, 0.5, 0.5}, quantity.Loss: {35, 21, 7.5, 4.125}, quantity.AveragedGap: {32, 18, 18, 10.125},
	} {
		if !floats.EqualApprox(curves[name].Mean, want, 1e-9) {
			t.Errorf("%s is %v, want %v", name, curves[name].Mean, want)
		}
	}
}

func TestARepeatInATeamTakesThePathThatItTakesAlone(t *testing.T) {
	for problem, size := range map[string]float64{
		`{"kind": "two-wells"}, "start": [-2, 1]`: 0.05,
		`{"kind": "logistic", "l2": 0.1, "data": {"generator": "classes", "features": 5}}, "start": [1, 0, 0, 0, 2]`: 0.3,
		// At this step some repeats diverge and others do not.
		`{"kind": "least-squares", "data": {"generator": "linear"}}, "start": [1, 1]`: 1.2,
	} {
		e := simtest.Scene(t, `"problem": %s, "steps": 2000, "repeats": 14, "runs": [{"step": {"size": %v}, "batch": 1, "sampling": "reshuffle"}]`, problem, size).Experiment(0)
		summary, walker := simtest.Summary(t, e), e.NewWalker(nil)
		for repeat, final := range summary.Finals {
			walker.Restart(repeat)
			if walker.AdvanceTo(2000); !slices.Equal(final, walker.X) {
				t.Errorf("%s: repeat %d ends at %v in a team, and at %v alone", problem, repeat, final, walker.X)
			}
		}
		if size > 1 && (summary.Diverged == 0 || summary.Diverged == 14) {
			t.Errorf("%d repeats diverged, so no team was split", summary.Diverged)
		}
	}
}
