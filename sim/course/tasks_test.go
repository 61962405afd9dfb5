package course_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/tidwall/gjson"

	"sgdlab/sim/field"
	document "sgdlab/sim/lesson"
)

// attempt is a student's changes to a lesson's scene, from paths to JSON.
type attempt map[string]string

// solutions holds, for each task, the honest ways to solve it.
var solutions = map[string][]attempt{
	"finite-sum/one-pass":         {{"runs[2].batch": "7"}, {"steps": "1000", "runs[2].step.size": "0.02"}},
	"line-fit/settle":             {{"runs[0].step.size": "0.15"}},
	"noise-floor/lower":           {{"runs[0].batch": "30"}, {"steps": "30000", "runs[0].step.size": "0.003"}},
	"escape/get-out":              {{"runs[1].step": `{"kind": "cosine", "size": 0.9}`}, {"runs[1].step.size": "0.8", "runs[1].batch": "2"}},
	"narrow-wide/shake":           {{"runs[0].batch": "1"}, {"runs[0].batch": "1", "runs[0].step.size": "0.1"}},
	"network/quickly":             {{"runs[0].method": `{"kind": "adam"}`, "runs[0].step.size": "0.02"}},
	"flat-minima/generalise":      {{"steps": "30"}, {"steps": "1000", "runs[0].weightDecay": "0.02"}},
	"schedules/own-schedule":      {{"runs[0].step": `{"kind": "cosine", "size": 0.1}`}},
	"momentum/tune":               {{"runs[1].step.size": "2.9", "runs[1].method.beta": "0.58"}},
	"variance-reduction/no-floor": {{"runs[0].method": `{"kind": "saga"}`, "runs[0].step.size": "0.25"}},
}

// shortcuts holds attempts that miss a task's point, and must not pass.
var shortcuts = map[string][]attempt{
	"finite-sum/one-pass": {{"runs[2].batch": "10"}, {"runs[2].batch": `"full"`, "runs[2].step.size": "1"}, {"steps": "1000"}},
	"line-fit/settle":     {{"runs[0].step.size": "0.01"}, {"runs[0].batch": `"full"`}},
	"noise-floor/lower": {
		{"runs[0].batch": "10"}, {"runs[0].batch": `"full"`, "runs[0].step.size": "1"}, {"runs[0].step.size": "0.003"}, {"steps": "30000"},
	},
	"escape/get-out": {
		{"runs[1].step.size": "2"}, {"runs[1].step.size": "1"},
		{"runs[1].batch": `"full"`, "runs[1].step": `{"kind": "cosine", "size": 3}`},
		{"runs[1].batch": `"full"`, "runs[1].step": `{"kind": "inverse", "size": 1, "offset": 0.3}`},
		{"runs[1].batch": `"full"`, "runs[1].step.size": "1"},
	},
	"narrow-wide/shake": {{"runs[0].step.size": "0.6"}, {"runs[0].step.size": "0.4"}, {"runs[0].step.size": "0.1"}},
	"network/quickly":   {{"runs[0].batch": `"full"`, "runs[0].step": `{"kind": "backtracking", "size": 10}`}},
	"flat-minima/generalise": {
		{"steps": "1"}, {"steps": "1", "runs[0].step.size": "2"}, {"steps": "2", "runs[0].step.size": "2"},
		{"steps": "100", "runs[0].weightDecay": "1"}, {"steps": "100", "runs[0].step.size": "1e-9"},
	},
	"schedules/own-schedule": {
		{"runs[0].step": `{"kind": "step-decay", "size": 0.3, "factor": 0.3, "every": 250}`},
		{"runs[0].step": `{"kind": "cosine", "size": 0.3}`},
		{"runs[0].step.size": "0.04"}, {"runs[0].method": `{"kind": "saga"}`, "runs[0].step.size": "0.2"},
	},
	"momentum/tune":               {{"runs[1].method.beta": "0"}, {"runs[1].step.size": "2.9"}},
	"variance-reduction/no-floor": {{"runs[0].step.size": "0.03"}, {"runs[0].batch": `"full"`, "runs[0].step.size": "1.2"}},
}

func eachLesson(t *testing.T, test func(t *testing.T, text string)) {
	t.Helper()
	files, _ := filepath.Glob("../../site/lessons/*.json")
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			test(t, string(text))
		})
	}
}

func TestEveryLessonIsAValidDocument(t *testing.T) {
	eachLesson(t, func(t *testing.T, text string) {
		if err := document.Check([]byte(text), nil); err != nil {
			t.Error(err)
		}
	})
}

func (a attempt) on(scene string) string {
	for path, value := range a {
		scene = field.With(scene, path, value)
	}
	return scene
}

// checkTask wants every solution to pass, and neither the opening scene nor any shortcut.
func checkTask(t *testing.T, task, scene string, solutions, shortcuts []attempt) {
	t.Helper()
	if len(solutions) == 0 || len(shortcuts) == 0 {
		t.Fatal("a task needs a solution and a shortcut")
	}
	// A network's repeats are slow, and each has its own start already.
	seeds := map[bool]int{true: 1, false: 4}[gjson.Get(scene, "problem.kind").Str == "network"]
	for seed := 1; seed <= seeds; seed++ {
		opening := field.With(scene, "seed", strconv.Itoa(seed))
		for i, changes := range slices.Concat(solutions, shortcuts, []attempt{nil}) {
			judgement, err := document.Judge(task, opening, changes.on(opening), nil)
			if err != nil || judgement.Passed != (i < len(solutions)) {
				t.Errorf("seed %d, %v: %+v, %v", seed, changes, judgement, err)
			}
		}
	}
}

func TestEveryTaskIsPassedOnlyByItsPoint(t *testing.T) {
	eachLesson(t, func(t *testing.T, text string) {
		for _, task := range gjson.Get(text, "tasks").Array() {
			key := gjson.Get(text, "id").Str + "/" + task.Get("id").Str
			checkTask(t, task.Raw, gjson.Get(text, "variants.0.scene").Raw, solutions[key], shortcuts[key])
		}
	})
}

func TestTheExampleTaskIsPassedOnlyByItsPoint(t *testing.T) {
	text, err := os.ReadFile("../../site/example/course.json")
	if err != nil {
		t.Fatal(err)
	}
	own := gjson.GetBytes(text, "lessons.1")
	checkTask(t, own.Get("tasks.0").Raw, own.Get("variants.0.scene").Raw,
		[]attempt{{"runs[1].step.size": "0.011"}},
		[]attempt{{"runs[1].batch": `"full"`, "runs[1].step.size": "1"}, {"runs[1].batch": "1", "runs[1].step.size": "0.01"}})
}

func TestSingleRowsCanSpendAnyBudget(t *testing.T) {
	eachLesson(t, func(t *testing.T, text string) {
		for _, task := range gjson.Get(text, "tasks").Array() {
			isFree := func(path string) bool { return task.Get(`goal.free.#(=="` + path + `")`).Exists() }
			budget, steps := task.Get("goal.gradients").Int(), gjson.Get(text, "variants.0.scene.steps").Int()
			if isFree("run.batch") && !isFree("steps") && steps < budget {
				t.Errorf("%s: a batch of 1 can spend only %d of %d gradients", task.Get("id"), steps, budget)
			}
		}
	})
}
