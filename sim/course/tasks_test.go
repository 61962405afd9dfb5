package course_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/tidwall/gjson"

	"sgdlab/sim/field"
	document "sgdlab/sim/lesson"
)

// solutions holds, for each task, the changes that solve it.
var solutions = map[string]map[string]string{
	"finite-sum/one-pass":         {"runs[2].batch": "7"},
	"line-fit/settle":             {"runs[0].step.size": "0.15"},
	"noise-floor/lower":           {"runs[0].batch": "10"},
	"escape/get-out":              {"runs[1].step": `{"kind": "cosine", "size": 0.9}`},
	"narrow-wide/shake":           {"runs[0].batch": "1", "runs[0].step.size": "0.1"},
	"network/quickly":             {"runs[0].method": `{"kind": "adam"}`, "runs[0].step.size": "0.02"},
	"flat-minima/generalise":      {"runs[0].weightDecay": "0.02"},
	"schedules/own-schedule":      {"runs[0].step": `{"kind": "cosine", "size": 0.13}`},
	"momentum/tune":               {"runs[1].step.size": "2.9", "runs[1].method.beta": "0.58"},
	"variance-reduction/no-floor": {"runs[0].method": `{"kind": "saga"}`, "runs[0].step.size": "0.25"},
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

func TestEveryTaskHasASolutionAndItsOpeningFails(t *testing.T) {
	eachLesson(t, func(t *testing.T, text string) {
		for _, task := range gjson.Get(text, "tasks").Array() {
			// A network's repeats are slow, and each has its own start already.
			seeds := map[bool]int{true: 1, false: 4}[gjson.Get(text, "variants.0.scene.problem.kind").Str == "network"]
			for seed := 1; seed <= seeds; seed++ {
				opening := field.With(gjson.Get(text, "variants.0.scene").Raw, "seed", strconv.Itoa(seed))
				solved := opening
				for path, value := range solutions[gjson.Get(text, "id").Str+"/"+task.Get("id").Str] {
					solved = field.With(solved, path, value)
				}
				for _, attempt := range []string{opening, solved} {
					judgement, err := document.Judge(task.Raw, opening, attempt, nil)
					if err != nil || judgement.Locked != nil || judgement.Passed != (attempt != opening) || solved == opening {
						t.Errorf("seed %d, solved %v: %+v, %v", seed, attempt != opening, judgement, err)
					}
				}
			}
		}
	})
}
