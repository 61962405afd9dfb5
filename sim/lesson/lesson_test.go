package lesson_test

import (
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"sgdlab/sim/field"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/lesson"
	"sgdlab/sim/message"
)

var builtIn = []string{"line-fit", "noise-floor"}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func keyOf(err error) string {
	var fault *message.Message
	if errors.As(err, &fault) {
		return fault.Key
	}
	return ""
}

func TestReleasedFilesStillOpen(t *testing.T) {
	course, handIn := read(t, "../testdata/released/v1.course.json"), read(t, "../testdata/released/v1.hand-in.json")
	err := errors.Join(lesson.CheckCourse([]byte(course), builtIn, nil), lesson.CheckHandIn([]byte(handIn)),
		lesson.CheckCourse([]byte(read(t, "../../site/example/course.json")), builtIn, nil))
	if err != nil {
		t.Fatal(err)
	}
	own := field.At(course, "lessons[1]")
	attempt := field.At(handIn, "answers").Get("linear-scaling/floor.scene").Raw
	if judgement, err := lesson.Judge(own.Get("tasks.0").Raw, own.Get("variants.0.scene").Raw, attempt, nil); err != nil || !judgement.Passed {
		t.Errorf("the hand-in no longer passes: %+v, %v", judgement, err)
	}
}

func TestAFaultInACourseIsNamed(t *testing.T) {
	course := read(t, "../testdata/released/v1.course.json")
	for _, c := range []struct{ path, value, key string }{
		{"format", `"other"`, "lesson.format"},
		{"version", "2", "lesson.version"},
		{"title", `"` + strings.Repeat("a", lesson.MaxCourseBytes) + `"`, "refuse.bytes"},
		{"lessons[0]", `"unknown"`, "refuse.choice"},
		{"lessons[2]", `"line-fit"`, "lesson.idTaken"},
		{"lessons[1].id", `"a.b"`, "lesson.id"},
		{"lessons[1].title", `{"en": " "}`, "lesson.blank"},
		{"lessons[1].title", `{"fr": "Le pas"}`, "refuse.unknown"},
		{"lessons[1].variants[0].scene.steps", "0", "lesson.scene"},
		{"lessons[1].variants[0].scene.lesson", `"rates"`, "lesson.nested"},
		{"lessons[1].variants[0].controls[0].styles", "[5]", "lesson.noRun"},
		{"lessons[1].variants[0].controls[0].field", `"method.beta"`, "lesson.noSetting"},
		{"lessons[1].variants[0].controls[0].range", "[0, 9]", "lesson.tiedRange"},
		{"lessons[1].predict.changes", "{}", "lesson.noChange"},
		{"lessons[1].predict.changes", `{"runs[99999999].batch": 1}`, "lesson.path"},
		{"lessons[1].predict.changes", `{"runs[0].batch": 0}`, "lesson.scene"},
		{"lessons[1].checks[0].answer", "2", "refuse.integer"},
		{"lessons[1].tasks[0].goal.measure", `"accuracy"`, "refuse.choice"},
		{"lessons[1].tasks[0].goal.repeats", "1", "refuse.integer"},
		{"lessons[1].tasks[0].goal.largestStep", "0", "refuse.positive"},
		{"lessons[1].tasks[0].goal.largestBatch", "0.5", "refuse.integer"},
		{"lessons[1].tasks[0].goal.free", `["seed"]`, "lesson.free"},
	} {
		if err := lesson.CheckCourse([]byte(field.With(course, c.path, c.value)), builtIn, nil); keyOf(err) != c.key {
			t.Errorf("%s: got %.200v, want %s", c.path, err, c.key)
		}
	}
}

// On f = x²/2, a step of GD multiplies x by 1 − α. The sum has two terms, so it costs two gradients.
const (
	bowl = `{"version": 1, "problem": {"kind": "least-squares", "data": {"x": [[1], [1]], "y": [0, 0]}}, "start": [1], "steps": 10,
		"runs": [{"step": {"size": 9}, "batch": 1, "style": 1}, {"step": {"size": 0.1}, "batch": "full"}]}`
	task = `{"goal": {"run": 0, "measure": "gap", "target": 0.01, "gradients": 7, "free": ["run.step.size", "run.method"]}}`
)

func TestAGoalIsMeasuredWhereTheBudgetEnds(t *testing.T) {
	for size, want := range map[string]float64{"0.1": math.Pow(0.9, 6) / 2, "0.5": math.Pow(0.5, 6) / 2} {
		judgement, err := lesson.Judge(task, bowl, field.With(bowl, "runs[1].step.size", size), nil)
		if err != nil || judgement.Steps != 3 || judgement.Cost != 6 || judgement.Passed != (want <= 0.01) {
			t.Fatalf("%+v, %v", judgement, err)
		}
		simtest.Near(t, "the gap", judgement.Value, want, 1e-15)
	}
}

func TestOnlyALockedChangeIsNamed(t *testing.T) {
	for _, c := range []struct {
		path, value string
		locked      []string
	}{
		{"seed", "77", nil}, {"repeats", "1", nil}, {"problem", "", nil}, {"problem.l2", "0", nil}, {"runs[0].batch", "2", nil},
		{"runs[1].label", `"mine"`, nil}, {"runs[1].method", `{"kind": "rule", "rule": "x -= alpha*g"}`, nil},
		{"start", "[0]", []string{"start"}}, {"steps", "11", []string{"steps"}}, {"problem.l2", "1", []string{"problem.l2"}},
		{"runs[1].batch", "1", []string{"run.batch"}}, {"runs[1].weightDecay", "1", []string{"run.weightDecay"}},
		{"runs[1].step.kind", `"cosine"`, []string{"run.step.kind"}}, {"problem.data.y", "[1, 1]", []string{"problem.data.y"}},
	} {
		judgement, err := lesson.Judge(task, bowl, field.With(field.With(bowl, "runs[1].step.size", "0.5"), c.path, c.value), nil)
		if err != nil || !slices.Equal(judgement.Locked, c.locked) || judgement.Passed != (c.locked == nil) {
			t.Errorf("%s: %+v, %v", c.path, judgement, err)
		}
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
		judgement, err := lesson.Judge(limited, bowl, field.With(field.With(bowl, "runs[1].step", c.step), "runs[1].batch", c.batch), nil)
		if err != nil || !slices.Equal(judgement.Exceeded, c.exceeded) || judgement.Passed != (c.exceeded == nil) {
			t.Errorf("%s, batch %s: %+v, %v", c.step, c.batch, judgement, err)
		}
	}
}

func TestALuckyRepeatDoesNotPass(t *testing.T) {
	// One step of size 1 lands on the drawn row's target: on x* = 0 for a third of the repeats, and else at a gap of 1/2.
	const scene = `{"version": 1, "problem": {"kind": "least-squares", "data": {"x": [[1], [1], [1]], "y": [-1, 0, 1]}}, "start": [5], "steps": 1,
		"runs": [{"step": {"size": 1}, "batch": 1}]}`
	for _, seed := range []string{"1", "2", "3", "4", "5", "6"} {
		judgement, _ := lesson.Judge(task, scene, field.With(field.With(scene, "seed", seed), "repeats", "1"), nil)
		simtest.Near(t, "the mean gap", judgement.Value, 1.0/3, 0.06)
	}
}

func TestAnAttemptThatCannotBeRunIsRefused(t *testing.T) {
	long := field.With(field.With(bowl, "runs[1].batch", "1000"), "steps", "1000000")
	for _, c := range []struct{ task, attempt, key string }{
		{task, field.With(bowl, "runs[1]", ""), "task.noRun"},
		{task, field.With(bowl, "runs[1].step.size", "-1"), "refuse.positive"},
		{`{"goal": {"run": 0, "measure": "gap", "target": 0, "free": ["steps", "run.batch"]}}`, long, "task.work"},
	} {
		if _, err := lesson.Judge(c.task, bowl, c.attempt, nil); keyOf(err) != c.key {
			t.Errorf("got %v, want %s", err, c.key)
		}
	}
}

func TestALessonAndAnAttemptOfAnEarlierReleaseAreStillJudged(t *testing.T) {
	const scene = `{"version": 1, "problem": {"kind": "network", "hidden": [], "loss": "softmax", "data": {"x": [[-1], [-2], [1]], "y": ["a", "A", "b"]}},
		"start": [0, 0, 0, 0], "steps": 50, "runs": [{"method": {"kind": "rule", "rule": "p *= 0.9\nx -= alpha*g/(1 - p)"}, "step": {"size": 1e-9}, "batch": "full"}]}`
	const task = `{"id": "t", "text": "?", "goal": {"measure": "gap", "target": 0.1, "free": ["run.step.size"]}}`
	if err := lesson.Check([]byte(`{"id": "a", "title": "A", "variants": [{"id": "a", "scene": `+scene+`}], "tasks": [`+task+`]}`), nil); err != nil {
		t.Error(err)
	}
	solved := field.With(scene, "runs[0].step.size", "1")
	for _, attempt := range []string{solved, field.With(solved, "problem", "")} {
		if judgement, err := lesson.Judge(task, scene, attempt, nil); err != nil || !judgement.Passed {
			t.Errorf("%+v, %v", judgement, err)
		}
	}
}
