package course_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"sgdlab/sim/field"
	document "sgdlab/sim/lesson"
	"sgdlab/sim/scene"
)

// attempt is a student's choices, from paths to JSON.
type attempt map[string]string

// solutions holds, for each task, the honest ways to solve it.
var solutions = map[string][]attempt{
	"finite-sum/one-pass":         {{"run.batch": "7"}, {"steps": "1000", "run.step.size": "0.02"}},
	"line-fit/settle":             {{"run.step.size": "0.15"}},
	"noise-floor/lower":           {{"run.batch": "30"}, {"steps": "30000", "run.step.size": "0.003"}},
	"escape/get-out":              {{"run.step": `{"kind": "cosine", "size": 0.9}`}, {"run.step.size": "0.8", "run.batch": "2"}},
	"narrow-wide/shake":           {{"run.batch": "1"}, {"run.batch": "1", "run.step.size": "0.1"}},
	"network/quickly":             {{"run.method": `{"kind": "adam"}`, "run.step.size": "0.02"}},
	"flat-minima/generalise":      {{"steps": "30"}, {"steps": "1000", "run.weightDecay": "0.02"}},
	"schedules/own-schedule":      {{"run.step": `{"kind": "cosine", "size": 0.1}`}},
	"momentum/tune":               {{"run.step.size": "2.9", "run.method.beta": "0.58"}},
	"variance-reduction/no-floor": {{"run.method": `{"kind": "saga"}`, "run.step.size": "0.25"}},
}

// shortcuts holds attempts that miss a task's point, and must not pass.
var shortcuts = map[string][]attempt{
	"finite-sum/one-pass": {{"run.batch": "10"}, {"run.batch": `"full"`, "run.step.size": "1"}, {"steps": "1000"}},
	"line-fit/settle":     {{"run.step.size": "0.01"}, {"run.batch": `"full"`}},
	"noise-floor/lower": {
		{"run.batch": "10"}, {"run.batch": `"full"`, "run.step.size": "1"}, {"run.step.size": "0.003"}, {"steps": "30000"},
	},
	"escape/get-out": {
		{"run.step.size": "2"}, {"run.step.size": "1"},
		{"run.batch": `"full"`, "run.step": `{"kind": "cosine", "size": 3}`},
		{"run.batch": `"full"`, "run.step": `{"kind": "inverse", "size": 1, "offset": 0.3}`},
		{"run.batch": `"full"`, "run.step.size": "1"},
	},
	"narrow-wide/shake": {{"run.step.size": "0.6"}, {"run.step.size": "0.4"}, {"run.step.size": "0.1"}},
	"network/quickly":   {{"run.batch": `"full"`, "run.step": `{"kind": "backtracking", "size": 10}`}},
	"flat-minima/generalise": {
		{"steps": "1"}, {"steps": "1", "run.step.size": "2"}, {"steps": "2", "run.step.size": "2"},
		{"steps": "100", "run.weightDecay": "1"}, {"steps": "100", "run.step.size": "1e-9"},
	},
	"schedules/own-schedule": {
		{"run.step": `{"kind": "step-decay", "size": 0.3, "factor": 0.3, "every": 250}`},
		{"run.step": `{"kind": "cosine", "size": 0.3}`},
		{"run.step.size": "0.04"}, {"run.method": `{"kind": "saga"}`, "run.step.size": "0.2"},
	},
	"momentum/tune":               {{"run.method.beta": "0"}, {"run.step.size": "2.9"}},
	"variance-reduction/no-floor": {{"run.step.size": "0.03"}, {"run.batch": `"full"`, "run.step.size": "1.2"}},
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
			test(t, withWords(string(text)))
		})
	}
}

// withWords puts in a word wherever a lesson needs one. Its own are in Markdown, which the page's build reads.
func withWords(text string) string {
	ask := func(path string) {
		text = field.With(field.With(text, path+".question", `"?"`), path+".options", `["a", "b", "c"]`)
	}
	for i, part := range gjson.Get(text, "parts").Array() {
		if part.Get("predict").Exists() {
			ask(fmt.Sprintf("parts[%d].predict", i))
		}
	}
	for i := range gjson.Get(text, "checks").Array() {
		ask(fmt.Sprintf("checks[%d]", i))
	}
	for i := range gjson.Get(text, "tasks").Array() {
		text = field.With(text, fmt.Sprintf("tasks[%d].text", i), `"?"`)
	}
	return field.With(text, "title", `"A"`)
}

func TestEveryLessonIsAValidDocument(t *testing.T) {
	eachLesson(t, func(t *testing.T, text string) {
		// A course of today's format needs the ids under which answers are kept.
		course := `{"format": "sgdlab-course", "version": 2, "id": "a", "title": "A", "lessons": [` + text + `]}`
		if err := errors.Join(document.Check([]byte(text), nil), document.CheckCourse([]byte(course), nil, nil)); err != nil {
			t.Error(err)
		}
	})
}

// choices writes the attempt as a hand-in holds it.
func (a attempt) choices() string {
	var members []string
	for path, value := range a {
		members = append(members, strconv.Quote(path)+":"+value)
	}
	return "{" + strings.Join(members, ",") + "}"
}

// checkTask wants every solution to pass, and neither the opening scene nor any shortcut.
func checkTask(t *testing.T, task, text string, solutions, shortcuts []attempt) {
	t.Helper()
	if len(solutions) == 0 || len(shortcuts) == 0 {
		t.Fatal("a task needs a solution and a shortcut")
	}
	// A network's repeats are slow, and each has its own start already.
	seeds := map[bool]int{true: 1, false: 4}[gjson.Get(text, "problem.kind").Str == "network"]
	for seed := 1; seed <= seeds; seed++ {
		opened, err := document.OpenTask(task, field.With(text, "seed", strconv.Itoa(seed)), nil, func(problem []byte) (*scene.Built, error) {
			return scene.ParseProblem(problem, nil)
		})
		if err != nil {
			t.Fatal(err)
		}
		for i, changes := range slices.Concat(solutions, shortcuts, []attempt{nil}) {
			judgement, err := opened.Judge(changes.choices(), "", nil)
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
		[]attempt{{"run.step.size": "0.011"}},
		[]attempt{{"run.batch": `"full"`, "run.step.size": "1"}, {"run.batch": "1", "run.step.size": "0.01"}})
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
