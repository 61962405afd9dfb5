package lesson_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"sgdlab/sim/field"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/lesson"
	"sgdlab/sim/pace"
	"sgdlab/sim/scene"
)

// On f = x²/2, a step of GD multiplies x by 1 − α. The sum has two terms, so it costs two gradients.
const (
	bowl = `{"version": 1, "problem": {"kind": "least-squares", "data": {"x": [[1], [1]], "y": [0, 0]}}, "start": [1], "steps": 10,
		"runs": [{"step": {"size": 9}, "batch": 1, "style": 1}, {"step": {"size": 0.1}, "batch": "full"}]}`
	task = `{"goal": {"run": 0, "measure": "gap", "target": 0.01, "gradients": 7, "free": ["run.step.size", "run.method"]}}`
)

func open(t *testing.T, task, text string) *lesson.Task {
	t.Helper()
	opened, err := lesson.OpenTask(task, text, nil, func(problem []byte) (*scene.Built, error) { return scene.ParseProblem(problem, nil) })
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

func judged(t *testing.T, task, text, attempt string) *lesson.Judgement {
	t.Helper()
	judgement, err := open(t, task, text).Judge(attempt, "", nil)
	if err != nil {
		t.Fatalf("%s: %v", attempt, err)
	}
	return judgement
}

func TestAGoalIsMeasuredWhereTheBudgetEnds(t *testing.T) {
	for attempt, want := range map[string]float64{`{}`: math.Pow(0.9, 6) / 2, `{"run.step.size": 0.5}`: math.Pow(0.5, 6) / 2} {
		judgement := judged(t, task, bowl, attempt)
		if judgement.Steps != 3 || judgement.Cost != 6 || judgement.Passed != (want <= 0.01) {
			t.Fatalf("%+v", judgement)
		}
		simtest.Near(t, "the gap", judgement.Value, want, 1e-15)
	}
}

func TestOnlyTheFreeSettingsAreTakenFromAnAttempt(t *testing.T) {
	solved := field.With(bowl, "runs[1].step.size", "0.5")
	for _, c := range []struct{ path, inScene, value string }{
		{"seed", "seed", "77"}, {"start", "start", "[0]"}, {"steps", "steps", "1"}, {"problem.l2", "problem.l2", "1"},
		{"problem.data.y", "problem.data.y", "[1, 1]"}, {"problem", "problem", "null"}, {"run.batch", "runs[1].batch", "1"},
		{"run.weightDecay", "runs[1].weightDecay", "1"}, {"run.step.kind", "runs[1].step.kind", `"cosine"`},
		{"run.step.sizes", "runs[0].step.size", "1"}, {"no path", "repeats", "1"},
	} {
		for _, attempt := range []string{
			fmt.Sprintf(`{"run.step.size": 0.5, %q: %s}`, c.path, c.value), `{"scene": ` + field.With(solved, c.inScene, c.value) + `}`,
		} {
			simtest.Near(t, attempt, judged(t, task, bowl, attempt).Value, math.Pow(0.5, 6)/2, 1e-15)
		}
	}
}

func TestAnAttemptFollowsTheLessonAsItIsNow(t *testing.T) {
	const unlimited = `{"goal": {"run": 0, "measure": "gap", "target": 0.01, "free": ["run.step.size"]}}`
	inverse := field.With(bowl, "runs[1].step", `{"kind": "inverse", "size": 0.1}`)
	for _, c := range []struct {
		task, scene, attempt string
		x                    float64
	}{
		{unlimited, field.With(bowl, "steps", "2"), `{"run.step.size": 0.5}`, 0.25},
		{unlimited, field.With(field.With(bowl, "steps", "1"), "start", "[3]"), `{"run.step.size": 0.5}`, 1.5},
		// The whole schedule was free, and now only its size is.
		{unlimited, field.With(bowl, "steps", "2"), `{"run.step": {"kind": "inverse", "size": 0.5}}`, 0.25},
		// Only the size was free, and now the whole schedule is. The steps are 1/2 and 1/4.
		{field.With(unlimited, "goal.free", `["run.step"]`), field.With(inverse, "steps", "2"), `{"run.step.size": 0.5}`, 0.375},
		// Null switches a setting off.
		{field.With(unlimited, "goal.free", `["run.clip"]`), field.With(field.With(bowl, "steps", "1"), "runs[1].clip", "0.001"), `{"run.clip": null}`, 0.9},
	} {
		simtest.Near(t, c.attempt, judged(t, c.task, c.scene, c.attempt).Value, c.x*c.x/2, 1e-15)
	}
}

func TestAnAttemptAboveALimitIsNamedAndDoesNotPass(t *testing.T) {
	const limited = `{"goal": {"run": 0, "measure": "gap", "target": 1, "largestStep": 0.3, "largestBatch": 1, "free": ["run.step", "run.batch"]}}`
	for _, c := range []struct {
		step, batch string
		exceeded    []string
	}{
		{`{"size": 0.3}`, "1", nil},
		{`{"kind": "inverse", "size": 2.7, "offset": 9}`, "1", nil},
		{`{"size": 0.31}`, "1", []string{"run.step.size"}},
		{`{"kind": "inverse", "size": 0.1, "offset": 0.1}`, "1", []string{"run.step.size"}},
		{`{"size": 1, "warmUp": 5}`, "1", []string{"run.step.size"}},
		{`{"size": 0.3}`, `"full"`, []string{"run.batch"}},
		{`{"size": 1}`, "2", []string{"run.step.size", "run.batch"}},
	} {
		judgement := judged(t, limited, bowl, fmt.Sprintf(`{"run.step": %s, "run.batch": %s}`, c.step, c.batch))
		if !slices.Equal(judgement.Exceeded, c.exceeded) || judgement.Passed != (c.exceeded == nil) {
			t.Errorf("%s, batch %s: %+v", c.step, c.batch, judgement)
		}
	}
}

func TestALuckyRepeatDoesNotPass(t *testing.T) {
	// One step of size 1 lands on the drawn row's target: on x* = 0 for a third of the repeats, and else at a gap of 1/2.
	const text = `{"version": 1, "problem": {"kind": "least-squares", "data": {"x": [[1], [1], [1]], "y": [-1, 0, 1]}}, "start": [5], "steps": 1,
		"repeats": 1, "runs": [{"step": {"size": 1}, "batch": 1}]}`
	for _, seed := range []string{"1", "2", "3", "4", "5", "6"} {
		simtest.Near(t, "the mean gap", judged(t, task, text, `{"repeats": 1, "seed": `+seed+`}`).Value, 1.0/3, 0.06)
	}
}

func TestAnAttemptThatCannotBeRunIsRefused(t *testing.T) {
	for _, c := range []struct{ task, attempt, key string }{
		{task, `{"scene": ` + field.With(bowl, "runs[1]", "") + `}`, "task.noRun"},
		{task, `{"run.step.size": -1}`, "refuse.positive"},
		{`{"goal": {"run": 0, "measure": "gap", "target": 0, "free": ["steps", "run.batch"]}}`, `{"steps": 1000000, "run.batch": 1000}`, "task.work"},
		{field.With(task, "personal", "true"), `{}`, "task.noStudent"},
	} {
		if _, err := open(t, c.task, bowl).Judge(c.attempt, "", nil); keyOf(err) != c.key {
			t.Errorf("got %v, want %s", err, c.key)
		}
	}
}

func TestTheSearchForASharpnessCountsAsWork(t *testing.T) {
	const (
		text = `{"version": 1, "problem": {"kind": "network", "data": {"generator": "moons", "n": 2000}}, "steps": 1, "runs": [{"step": {"size": 0.1}, "batch": 1}]}`
		goal = `{"goal": {"measure": "sharpness", "target": 1, "repeats": 20, "free": ["steps"]}}`
	)
	spent := map[string]float64{}
	for _, measure := range []string{"gap", "sharpness"} {
		pacer := pace.New(func(work float64) error { spent[measure] = work; return nil })
		if _, err := open(t, field.With(goal, "goal.measure", `"`+measure+`"`), text).Judge(`{}`, "", pacer); err != nil {
			t.Fatal(err)
		}
	}
	if spent["sharpness"] < 10*spent["gap"] {
		t.Errorf("the work was %v", spent)
	}
	if _, err := open(t, field.With(goal, "goal.repeats", "2000"), text).Judge(`{}`, "", nil); keyOf(err) != "task.work" {
		t.Errorf("got %v", err)
	}
}

func TestALessonAndAnAttemptOfAnEarlierReleaseAreStillJudged(t *testing.T) {
	const text = `{"version": 1, "problem": {"kind": "network", "hidden": [], "loss": "softmax", "data": {"x": [[-1], [-2], [1]], "y": ["a", "A", "b"]}},
		"start": [0, 0, 0, 0], "steps": 50, "runs": [{"method": {"kind": "rule", "rule": "p *= 0.9\nx -= alpha*g/(1 - p)"}, "step": {"size": 1e-9}, "batch": "full"}]}`
	const task = `{"id": "t", "text": "?", "goal": {"measure": "gap", "target": 0.1, "free": ["run.step.size"]}}`
	if err := lesson.Check([]byte(`{"id": "a", "title": "A", "variants": [{"id": "a", "scene": `+text+`}], "tasks": [`+task+`]}`), nil); err != nil {
		t.Error(err)
	}
	solved := field.With(text, "runs[0].step.size", "1")
	for _, attempt := range []string{solved, field.With(solved, "problem", "")} {
		if judgement := judged(t, task, text, `{"scene": `+attempt+`}`); !judgement.Passed {
			t.Errorf("%+v", judgement)
		}
	}
}

func TestANumberIsRightWithinItsTolerance(t *testing.T) {
	for _, c := range []struct {
		number       string
		right, wrong []float64
	}{
		{`{"value": 0.3, "tolerance": 0.01}`, []float64{0.29, 0.3, 0.31}, []float64{0.289, 0.311, -0.3}},
		{`{"value": -200, "tolerance": 0.05, "relative": true}`, []float64{-190, -210}, []float64{-189, 200}},
		{`{"value": 0, "tolerance": 0}`, []float64{0}, []float64{1e-300}},
		{`{"of": "startLoss", "tolerance": 1e-9}`, []float64{0.5}, []float64{1}},
		{`{"of": "twoOverL", "tolerance": 1e-9}`, []float64{2}, []float64{1}},
	} {
		for i, given := range slices.Concat(c.right, c.wrong) {
			if got, err := open(t, `{"number": `+c.number+`}`, bowl).Compare(given, ""); err != nil || got.Passed != (i < len(c.right)) {
				t.Errorf("%s, given %v: %+v, %v", c.number, given, got, err)
			}
		}
	}
}

const (
	drawn    = `{"version": 1, "problem": {"kind": "least-squares", "data": {"generator": "linear", "n": 50}}, "start": [4, -2], "steps": 20, "runs": [{"step": {"size": 0.1}, "batch": 1}]}`
	personal = `{"personal": true, "number": {"of": "startLoss", "tolerance": 0.01, "relative": true}, "goal": {"measure": "gap", "target": 1, "free": ["run.step.size"]}}`
)

func setUp(t *testing.T, task, text, attempt, student string) string {
	t.Helper()
	changes, err := open(t, task, text).SetUp(attempt, student)
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		value, _ := json.Marshal(change.Value)
		text = field.With(text, change.Path, string(value))
	}
	return text
}

func TestAPersonalTaskIsJudgedOnTheSceneThatItsStudentSees(t *testing.T) {
	const attempt, students = `{"run.step.size": 0.2}`, 60
	first, _ := open(t, personal, drawn).Compare(0, "0")
	var copied int
	for i := range students {
		student := fmt.Sprint(i + 1)
		seen := setUp(t, personal, drawn, attempt, student)
		start := field.At(seen, "start").Array()
		if math.Abs(start[0].Num-4) > 1 || math.Abs(start[1].Num+2) > 1 || field.At(seen, "problem.data.seed").Num == 1 {
			t.Errorf("%s sees %s", student, seen)
		}
		judgement, err := open(t, personal, drawn).Judge(attempt, student, nil)
		if plain := judged(t, field.With(personal, "personal", ""), seen, `{}`); err != nil || judgement.Value != plain.Value {
			t.Errorf("%s: %+v, but the scene gives %+v; %v", student, judgement, plain, err)
		}
		if comparison, _ := open(t, personal, drawn).Compare(first.Right, student); comparison.Passed {
			copied++
		}
	}
	if copied > students/10 {
		t.Errorf("a copied number fits %d of %d students", copied, students)
	}
}

// The values come from FNV-1a and SplitMix64, worked in Python.
func TestWhatAnIDDrawsNeverChanges(t *testing.T) {
	seen := setUp(t, personal, drawn, `{}`, "A123")
	if got := field.At(seen, "seed").Raw + field.At(seen, "start").Raw; got != "357857403[4.705,-1.572]" {
		t.Error(got)
	}
}

func TestAPersonalStartIsWhereTheLossIsDefined(t *testing.T) {
	const text = `{"version": 1, "problem": {"kind": "formula", "terms": ["x - ln(x)"], "domain": [0.01, 5]}, "start": [0.02], "steps": 1, "runs": [{"step": {"size": 0.001}, "batch": 1}]}`
	opened := open(t, personal, text)
	for i := range 30 {
		if _, err := opened.SetUp(`{}`, fmt.Sprint(i)); err != nil {
			t.Error(err)
		}
	}
}
