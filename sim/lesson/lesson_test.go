package lesson_test

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"sgdlab/sim/field"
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
	attempt := `{"scene": ` + field.At(handIn, "answers").Get("linear-scaling/floor.scene").Raw + `}`
	if judgement, err := open(t, own.Get("tasks.0").Raw, own.Get("variants.0.scene").Raw).Judge(attempt, "", nil); err != nil || !judgement.Passed {
		t.Errorf("the hand-in no longer passes: %+v, %v", judgement, err)
	}
}

func TestAFaultInACourseIsNamed(t *testing.T) {
	course := read(t, "../testdata/released/v1.course.json")
	for _, c := range []struct{ path, value, key string }{
		{"format", `"other"`, "lesson.format"},
		{"version", "3", "lesson.version"},
		{"version", "2", "refuse.missing"},
		{"lessons[1].checks[0].optionIds", `["a"]`, "refuse.length"},
		{"lessons[1].checks[0].optionIds", `["a", "a"]`, "lesson.idTaken"},
		{"lessons[1].tasks[0].points", "-1", "refuse.number"},
		{"lessons[1].tasks[0].number", `{"tolerance": 1}`, "refuse.missing"},
		{"lessons[1].tasks[0].number", `{"tolerance": 1, "value": 1, "of": "L"}`, "lesson.valueAndOf"},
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

func TestAFaultInAPartIsNamed(t *testing.T) {
	const whole = `{"id": "a", "title": "A", "variants": [{"id": "v", "scene": {"version": 1, "problem": {"kind": "two-wells"}, "start": [0, 0], "steps": 5,
		"runs": [{"step": {"size": 0.1}, "batch": 1}]}}],
		"parts": [{"id": "p", "changes": {"runs[0].style": 3}, "show": ["stage", {"kind": "chart"}], "hide": [3],
			"controls": [{"field": "batch", "styles": [3], "range": [1, 4]}],
			"predict": {"question": "?", "options": ["a", "b"], "answer": 0, "changes": {"steps": 9}}}],
		"checks": [{"question": "?", "options": ["a", "b"], "answer": 0, "part": "p"}]}`
	for _, c := range []struct{ path, value, key string }{
		{"title", `"B"`, ""},
		{"body", `"It would never be shown."`, "refuse.unknown"},
		{"parts[1]", `{"id": "p"}`, "lesson.idTaken"},
		{"parts[0].variant", `"w"`, "refuse.choice"},
		{"parts[0].changes", `{"steps": 0}`, "lesson.scene"},
		{"parts[0].changes", `{"lesson": "rates"}`, "lesson.path"},
		{"parts[0].changes", `{}`, "lesson.noRun"},
		{"parts[0].show", `["stage", "stage", "stage"]`, "refuse.list"},
		{"parts[0].show", `["map"]`, "refuse.choice"},
		{"parts[0].show", `[{"kind": "chrat"}]`, "lesson.scene"},
		{"parts[0].at", "-1", "refuse.number"},
		{"parts[0].predict.changes", `{"steps": 0}`, "lesson.scene"},
	} {
		if err := lesson.Check([]byte(field.With(whole, c.path, c.value)), nil); keyOf(err) != c.key {
			t.Errorf("%s: got %.200v, want %s", c.path, err, c.key)
		}
	}
}

func courseOfTables(count int, scene string) []byte {
	var lessons []string
	for i := range count {
		lessons = append(lessons, fmt.Sprintf(`{"id": "l%d", "title": "A", "variants": [{"id": "a", "scene": %s}]}`, i, field.With(scene, "problem.data.seed", fmt.Sprint(i))))
	}
	return []byte(`{"format": "sgdlab-course", "version": 2, "id": "a", "title": "A", "lessons": [` + strings.Join(lessons, ",") + `]}`)
}

const largeTable = `{"version": 1, "problem": {"kind": "least-squares", "data": {"generator": "linear", "n": 1000000, "features": 5}},
	"start": [0, 0, 0, 0, 0], "epochs": 2, "runs": [{"step": {"size": 0.1}, "batch": 5000, "sampling": "reshuffle"}]}`

func TestACourseOfLargeTablesIsCheckedWithoutBuildingThem(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if err := lesson.CheckCourse(courseOfTables(lesson.MaxLessons, largeTable), nil, nil); err != nil {
		t.Fatal(err)
	}
	// The features of one such table alone take 40 MB.
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 40e6 {
		t.Errorf("it took %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
	for path, value := range map[string]string{"problem.data.n": "1000001", "problem.data.features": "6", "start": "[0]", "runs[0].batch": "1000001"} {
		if err := lesson.CheckCourse(courseOfTables(1, field.With(largeTable, path, value)), nil, nil); keyOf(err) != "lesson.scene" {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
