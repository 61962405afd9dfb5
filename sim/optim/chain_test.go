package optim_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
	"sgdlab/sim/random"
	"sgdlab/sim/rule"
)

// parabola is two copies of (x − 4)²/2, so a step of ½ from 0 goes to 2.
var parabola = problem.New(2, 1, func(_ int, x, grad []float64) float64 {
	grad[0] = x[0] - 4
	return grad[0] * grad[0] / 2
})

type chain = []optim.Transform

func typed(t *testing.T, text string) optim.Transform {
	t.Helper()
	// A successful parse must be a nil error in a variable of that type too.
	var err error
	var parsed *rule.Rule
	if parsed, err = rule.Parse(text, nil); err != nil {
		t.Fatal(err)
	}
	return parsed
}

// ends returns the run, and where each of its repeats ends from 0.
func ends(t *testing.T, settings optim.Settings, repeats int) (run *optim.Run, finals []float64) {
	t.Helper()
	run, err := optim.NewRun(parabola, settings)
	if err != nil {
		t.Fatal(err)
	}
	summary := simtest.Summary(t, ensemble.Experiment{Run: run, Start: []float64{0}, Seed: 1, Repeats: repeats, KeepFinals: true})
	return run, slices.Concat(summary.Finals...)
}

func TestTransformsCompose(t *testing.T) {
	descend, clamp := typed(t, "x = x - alpha*g"), typed(t, "x = max(min(x,1),-1)")
	for name, c := range map[string]struct {
		before, after chain
		want          float64
		cost          int
	}{
		"a step, then a clamp":      {chain{descend, clamp}, nil, 1, 4},
		"a clamp, then a step":      {chain{clamp, descend}, nil, 1 + 1, 4},
		"a clamp, then momentum":    {chain{clamp, optim.Momentum(0.5)}, nil, 1 + 2, 4},
		"two steps on one gradient": {chain{descend, descend}, nil, 4, 4},
		"a clamp after the step":    {chain{optim.Momentum(0.5)}, chain{clamp}, 1, 4},
		"the same after plain SGD":  {nil, chain{clamp}, 1, 4},
		"no use for a gradient":     {chain{optim.Clip(1), typed(t, "x += 3")}, nil, 6, 0},
	} {
		run, finals := ends(t, optim.Settings{Steps: 2, Step: optim.Constant(0.5), Transforms: c.before, After: c.after}, 1)
		if finals[0] != c.want || run.GradEvals(2) != c.cost || run.PlainSGD() {
			t.Errorf("%s: at %v for %d gradients, want %v for %d", name, finals[0], run.GradEvals(2), c.want, c.cost)
		}
	}
}

func TestSettingsThatCannotWorkAreRefused(t *testing.T) {
	step, adam := optim.Constant(1), optim.Adam(0.9, 0.999, 1e-8)
	for i, c := range []struct {
		settings optim.Settings
		want     error
	}{
		{optim.Settings{Step: step, Batch: 1, Sampling: 4}, optim.ErrSampling},
		{optim.Settings{Step: step, Batch: 1, Sampling: -1}, optim.ErrSampling},
		{optim.Settings{Step: optim.Constant(math.NaN())}, optim.ErrStep},
		{optim.Settings{Step: optim.Constant(-1)}, optim.ErrStep},
		{optim.Settings{Step: step, Transforms: chain{nil}}, optim.ErrNil},
		{optim.Settings{Step: step, Transforms: chain{adam, typed(t, "x = min(x, 1)")}}, optim.ErrDirection},
		{optim.Settings{Step: step, After: chain{adam}}, optim.ErrDirection},
		{optim.Settings{Step: step, After: chain{typed(t, "x -= g")}}, optim.ErrDirection},
		{optim.Settings{Step: optim.Backtracking(1), After: chain{optim.WeightDecay(1)}}, optim.ErrLineSearch},
	} {
		c.settings.Steps = 1
		if _, err := optim.NewRun(parabola, c.settings); !errors.Is(err, c.want) {
			t.Errorf("case %d: got %v, want %v", i, err, c.want)
		}
	}
}

func TestRandomPartsGiveEachRepeatItsOwnPathOnTheFullBatch(t *testing.T) {
	noisy := optim.NewEstimator(optim.EstimatorCost{}, func(e *problem.Evaluator, stream *random.Stream) optim.Estimate {
		return func(x []float64, rows []int32, g []float64) {
			e.Gradient(x, rows, g)
			g[0] += stream.Normal()
		}
	})
	shaken := optim.Update(func(step *optim.Step) { step.Direction[0] += step.Random.Normal() })
	for _, settings := range []optim.Settings{{Transforms: chain{shaken}}, {Estimator: noisy}} {
		settings.Steps, settings.Step = 1, optim.Constant(0.5)
		_, finals := ends(t, settings, 4000)
		mean, deviation := stat.MeanStdDev(finals, nil)
		simtest.Near(t, "the mean", mean, 2, 0.04)
		simtest.Near(t, "the deviation", deviation, 0.5, 0.03)
		if _, again := ends(t, settings, 4000); !slices.Equal(finals, again) {
			t.Error("the seed does not decide the noise")
		}
	}
	ownSource := optim.Update(func(step *optim.Step) { step.X[0] += rand.Float64() })
	if _, finals := ends(t, optim.Settings{Steps: 1, Step: optim.Constant(1), Transforms: chain{ownSource}}, 9); len(slices.Compact(finals)) != 9 {
		t.Errorf("a transform with its own source of randomness ends at %v", finals)
	}
}

func TestDrawingFromTheStreamChangesNoBatch(t *testing.T) {
	rows := func(transforms chain) [][]int32 {
		run, _ := optim.NewRun(parabola, optim.Settings{Steps: 9, Batch: 3, Step: optim.Constant(0.1), Transforms: transforms})
		return batches(run.NewWalker([]float64{0}, 1, nil), 2, 9)
	}
	if !slices.EqualFunc(rows(nil), rows(chain{optim.Update(func(step *optim.Step) { step.Random.Normal() })}), slices.Equal) {
		t.Error("the batches differ")
	}
}

func TestAScheduleOfOnesOwnCanBeWarmedUpAndTuned(t *testing.T) {
	linear := optim.NewSchedule(8, func(size float64, k, steps int) float64 { return size * (1 - float64(k)/float64(steps)) })
	run, _ := ends(t, optim.Settings{Steps: 6, Step: optim.WarmUp(2, linear)}, 1)
	for k, want := range []float64{2, 4, 4, 3, 2, 1} {
		simtest.Near(t, "the size", run.Resized(4).Schedule.At(k), want, 0)
	}
}

func TestAnEstimatorOfOnesOwnIsChargedWhatItSays(t *testing.T) {
	estimator := optim.NewEstimator(optim.EstimatorCost{ExtraGradients: 1, FullPassEvery: 3}, func(e *problem.Evaluator, _ *random.Stream) optim.Estimate {
		return e.Gradient
	})
	// Four steps take two gradients each, and there are passes over both rows before steps 0 and 3.
	if run, _ := ends(t, optim.Settings{Steps: 4, Batch: 1, Step: optim.Constant(1), Estimator: estimator}, 1); run.GradEvals(4) != 8+4 {
		t.Errorf("charged %d", run.GradEvals(4))
	}
}
