package upgrade_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/message"
	"sgdlab/sim/scene"
	"sgdlab/sim/upgrade"
)

func open(text string) (*upgrade.Upgraded, error) {
	return upgrade.Scene(text, nil, func(problem []byte) (*scene.Built, error) { return scene.ParseProblem(problem, nil) })
}

func said(notes ...[]*message.Message) (all string) {
	for _, some := range notes {
		for _, note := range some {
			all += note.Error() + " "
		}
	}
	return all
}

// The ends in this file were computed by the release that each line names. A line without an end is of a scene whose path has changed.
func TestSavedScenesOpenAndSayWhatIsReadDifferently(t *testing.T) {
	lines, err := os.ReadFile("../testdata/released/reread.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(lines)) {
		var saved struct {
			Name, Says string
			Scene      json.RawMessage
			End        []float64
		}
		if err := json.Unmarshal([]byte(line), &saved); err != nil {
			t.Fatal(err)
		}
		t.Run(saved.Name, func(t *testing.T) {
			opened, err := open(string(saved.Scene))
			if err != nil {
				t.Fatal(err)
			}
			if notes := said(opened.Notes, opened.Scene.Notes); !strings.Contains(notes, saved.Says) {
				t.Errorf("it says: %s", notes)
			}
			if end := simtest.Summary(t, opened.Scene.Experiment(0)).Finals[0]; saved.End != nil && !floats.EqualApprox(end, saved.End, 1e-9) {
				t.Errorf("it ends at %v, want %v", end, saved.End)
			}
			// What the page saves of it has its defaults filled in, and opens as it is.
			if again, err := open(opened.Scene.Filled()); err != nil || again.Changes != nil || again.Notes != nil {
				t.Errorf("saved again: %+v, %v", again, err)
			}
		})
	}
}

func TestWhatThePageSavesNowIsNotUpgraded(t *testing.T) {
	s := simtest.Scene(t, `"problem": {"kind": "least-squares", "data": {"csv": "a,y\n1,3\nmany,5\n2,4\nmany,9\n,1", "features": ["a"], "dropRows": true}},
		"start": [1, 1], "steps": 1, "runs": [{"method": {"kind": "rule", "rule": "d = x - old\nold = x\nx += d - g"}, "step": {"size": 1}, "batch": 1}]`)
	if opened, err := open(s.Filled()); err != nil || opened.Changes != nil || opened.Notes != nil {
		t.Errorf("%+v, %v", opened, err)
	}
}

func TestASceneOverANewLimitOpensWithinIt(t *testing.T) {
	for fields, want := range map[string]string{
		`"problem": {"kind": "network", "hidden": [68, 68], "data": {"generator": "moons", "n": 9000}}, "steps": 9,
			"runs": [{"method": {"kind": "saga"}, "step": {"size": 1}, "batch": 1}]`: "used SAGA, which would need 358 MB",
		`"problem": {"kind": "two-wells"}, "start": [0, 0], "steps": 90000, "repeats": 20000, "runs": [{"step": {"size": 1}, "batch": 900}]`: "repeats instead of 20000",
	} {
		if opened, err := open(fmt.Sprintf(`{"version": 1, %s}`, fields)); err != nil || !strings.Contains(said(opened.Notes), want) {
			t.Errorf("%s: %+v, %v", want, opened, err)
		}
	}
}

func TestASceneThatNoReleaseAcceptedIsRefusedForItsOwnFault(t *testing.T) {
	_, err := open(`{"version": 1, "problem": {"kind": "least-squares", "data": {"csv": "a,b,y\n1,(2),3\n5,(1),4"}}, "start": [0, 0, 0], "steps": 1,
		"runs": [{"step": {"size": 1}, "batch": 1}]}`)
	if err == nil || !strings.Contains(err.Error(), "start must be a list of length 2") {
		t.Errorf("got %v", err)
	}
}
