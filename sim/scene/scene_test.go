package scene_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/scene"
)

const valid = `{"version": 1, "problem": {"kind": "least-squares", "data": {"x": [[1, 2], [3, 4]], "y": [1, 2]}},
	"start": [0, 0], "steps": 10, "repeats": 2, "view": {"race": "step"}, "runs": [{"step": {"size": 0.1}, "batch": 1}]}`

func TestRefusalsNameTheField(t *testing.T) {
	const run = `{"step": {"size": 0.1}, "batch": 1}`
	for _, c := range [][3]string{
		{`"version": 1, `, ``, `a scene has "version": 1`},
		{`"steps": 10`, `"steps": 1.5`, "steps must be a whole number"},
		{`"steps": 10`, `"steps": "10"`, "steps must be a whole number"},
		{`"steps": 10`, `"stepz": 10`, "steps is missing. Is “stepz” meant for it?"},
		{`"batch": 1`, `"Bacth": 1`, "runs[0].batch is missing. Is “Bacth”"},
		{`"steps": 10, `, ``, "steps is missing."},
		{`"repeats": 2`, `"repeats": 0`, "repeats must be"},
		{`"repeats": 2`, `"seed": -1`, "seed must be"},
		{`"repeats": 2`, `"repeat": 2`, "repeat is not a known field"},
		{`"steps": 10, "repeats": 2`, `"steps": 1e6, "repeats": 1e4`, "steps × repeats × runs"},
		{`"steps": 10, "repeats": 2, "view": {"race": "step"}, "runs": [` + run, `"steps": 1e6, "runs": [{"step": {"size": 1}, "batch": 1e6}`, "limit on work"},
		{`[0, 0]`, "[" + strings.Repeat("0,", 14_000_000) + "0]", "1000000 items in a list"},
		{`[0, 0]`, "[" + strings.Repeat("[0,0,0,0,0,0,0,0],", 900_000) + "0]", "7100000 values in all"},
		{`[0, 0]`, strings.Repeat("[", 1_000_000), "32 levels of nesting"},
		{`[0, 0]`, `[0, null]`, "start[1] must be a number"},
		{`[0, 0]`, `[0, 1e999]`, "start[1] must be a number"},
		{`"least-squares"`, `"cubic"`, "problem.kind must be one of two-wells"},
		{`"problem"`, `"puzzle"`, "problem is missing"},
		{`[3, 4]`, `[3]`, "problem.data.x[1] must be a list of length 2"},
		{`"y": [1, 2]`, `"y": [1]`, "problem.data.y must be a list of length 2"},
		{`"data"`, `"l2": -1, "data"`, "problem.l2 must be"},
		{`"x": [[1, 2], [3, 4]], "y": [1, 2]`, `"generator": "linear", "n": 1e6, "features": 100`, "problem.data holds"},
		{`"least-squares", "data": {"x": [[1, 2], [3, 4]], "y": [1, 2]}`, `"logistic", "data": {"x": [[1], [2], [3]], "y": [1, 2, 3]}`, "problem.data.y[2] is a third label"},
		{`"batch": 1`, `"batch": "all"`, `runs[0].batch must be "full"`},
		{`"batch": 1`, `"batch": 3, "sampling": "cyclic"`, "runs[0].batch must be at most"},
		{`"batch": 1`, `"batch": 1, "sampeling": "cyclic"`, "runs[0].sampeling is not a known field"},
		{`"batch": 1`, `"batch": 1, "method": {"kind": "newton"}`, "runs[0].method.kind must be one of sgd"},
		{`"size": 0.1`, `"kind": "inverse", "size": 1, "offset": 0`, "runs[0].step.offset must be a number above 0"},
		{run, strings.Repeat(run+",", 12) + run, "runs must be a list of 1 to 12"},
		{`"race": "step"`, `"window": [[0, 1], [1, 1]]`, "view.window[1] must be [low, high]"},
		{`"race": "step"`, `"panels": [{"kind": "chart", "y": "luck"}]`, "view.panels[0].y must be one of"},
		{`]}`, `]`, "not valid JSON"},
	} {
		_, err := scene.Parse([]byte(strings.Replace(valid, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%.80s: got %v, want %q", c[1], err, c[2])
		}
	}
}

// Each of these would take well over the quarter of an hour that the limit stands for.
func TestTheWorkLimitCountsAllWork(t *testing.T) {
	for _, fields := range []string{
		`"problem": {"kind": "least-squares", "data": {"generator": "linear", "n": 100000, "holdOut": 0.9}}, "start": [0, 0],
		"steps": 1000, "repeats": 20000, "runs": [{"step": {"size": 0.1}, "batch": 1}]`,
		`"problem": {"kind": "least-squares", "data": {"generator": "linear", "n": 1000000}}, "start": [0, 0],
		"steps": 80000, "runs": [{"step": {"size": 0.1}, "batch": 1000000}]`,
		`"problem": {"kind": "formula", "terms": ["|x^2-2|` + strings.Repeat("+0x", 150) + `"]}, "start": [1],
		"steps": 10000000, "runs": [{"step": {"kind": "backtracking", "size": 1}, "batch": "full"}]`,
	} {
		if _, err := scene.Parse([]byte(`{"version": 1, ` + fields + "}")); err == nil || !strings.Contains(err.Error(), "limit on work") {
			t.Errorf("%.90s: got %v", fields, err)
		}
	}
}

func TestEachLimitCanBeReached(t *testing.T) {
	const format, run = `"problem": {"kind": "two-wells"}, "start": [0, 0], "steps": %d, "repeats": %d, "runs": [%s]`, `{"step": {"size": 1}, "batch": 1}`
	twelve := strings.Repeat(run+",", 11) + run
	if len(simtest.Scene(t, format, 1_000_000, 100, twelve).Runs) != 12 || simtest.Scene(t, format, 1000, 10_000, twelve).Repeats != 10_000 {
		t.Error("the scene was changed")
	}
}

func TestMeasuredStepsAreAmongTheTrailSteps(t *testing.T) {
	for _, steps := range []int{1, 1000, 1001, 5000, 5001, 1_000_000} {
		measured, trail := ensemble.MeasuredSteps(steps), ensemble.TrailSteps(steps)
		if measured[0] != 0 || measured[len(measured)-1] != steps || len(measured) < min(steps+1, 201) || steps <= 1000 && len(measured) != steps+1 {
			t.Errorf("%d steps are measured at %v", steps, measured)
		}
		if slices.ContainsFunc(measured, func(step int) bool { return !slices.Contains(trail, step) }) || len(trail) > 5400 {
			t.Errorf("the trail of %d steps has %d points, or lacks a measured one", steps, len(trail))
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(valid)
	f.Add(strings.Replace(valid, "least-squares", "logistic", 1))
	f.Add(`{"version": 1, "problem": {"kind": "two-wells", "n": 2}, "start": [0, 0], "steps": 1, "runs": [{"step": {"kind": "pl"}, "batch": "full"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := scene.Parse([]byte(text))
		if err != nil && (err.Error() == "" || strings.HasPrefix(err.Error(), "{")) {
			t.Errorf("a refusal without words: %#v", err)
		}
		if err == nil && len(s.Start) != s.Problem.Dim {
			t.Error("accepted a start of the wrong length")
		}
	})
}

func TestANetworkPastItsLimitsIsRefusedWithTheReason(t *testing.T) {
	for fields, want := range map[string]string{
		`"hidden": [100, 100], "data": {"generator": "moons"}`:             "at least 10401 parameters",
		`"hidden": [70], "loss": "softmax", "data": {"dataset": "digits"}`: "5260 parameters",
		`"hidden": [1, 1, 1, 1, 1], "data": {"generator": "moons"}`:        "0 to 4 items",
		`"loss": "softmax", "data": {"x": [[1], [2]], "y": ["a", "a"]}`:    "2 to 50 different classes",
	} {
		if _, err := scene.ParseProblem([]byte(`{"kind": "network", `+fields+`}`), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", fields, err)
		}
	}
}

func TestDrawnStartsAreSharedOrFresh(t *testing.T) {
	const fields = `"problem": {"kind": "network", "hidden": [40], "data": {"generator": "xor"}}, "start": {"scale": 3, "fresh": %v}, "steps": 1, "repeats": 2,
		"runs": [{"step": {"size": 1e-300}, "batch": "full"}, {"step": {"size": 1e-300}, "batch": 1}, {"step": {"size": 1e-300}, "batch": 1, "seedOffset": 1}]`
	for _, fresh := range []bool{false, true} {
		s := simtest.Scene(t, fields, fresh)
		starts := func(run int) [][]float64 { return simtest.Summary(t, s.Experiment(run)).Finals }
		first := starts(0)
		if slices.Equal(first[0], first[1]) == fresh || !slices.Equal(first[1], starts(1)[1]) || slices.Equal(first[0], starts(2)[0]) {
			t.Errorf("fresh: %v", fresh)
		}
		simtest.Near(t, "the first layer's largest", slices.Max(first[0][:120]), 0.95*3/math.Sqrt2, 0.05*3/math.Sqrt2)
		simtest.Near(t, "the second layer's largest", slices.Max(first[0][120:]), 0.9*3/math.Sqrt(40), 0.1*3/math.Sqrt(40))
	}
}
