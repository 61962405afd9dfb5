package service

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"sgdlab/sim/field"
	"sgdlab/sim/scene"
)

const twoRuns = `{"version": 1, "start": [1.5], "steps": 6, "repeats": 2,
	"runs": [{"step": {"size": 0.1}, "batch": 2}, {"step": {"size": 0.2}, "batch": 1}]}`

var edits = map[string]string{
	"start": "[2]", "steps": "7", "seed": "5", "repeats": "3", "view.panels": `[{"kind": "chart", "y": "averagedGap"}]`, "view.lanes": "2",
	"runs[0].seedOffset": "1", "runs[0].step.size": "0.15", "runs[0].step.kind": `"inverse"`, "runs[0].batch": "1", "runs[0].sampling": `"cyclic"`,
	"runs[0].method.kind": `"adam"`, "runs[0].clip": "0.1", "runs[0].averageFrom": "2", "runs[0].label": `"mine"`,
	"runs[1].batch": "3", "runs[1].step.size": "0.3",
}

// The page keeps an answer for as long as its fingerprint stays, so a scope that is too narrow would show a stale picture.
func TestAnAnswerChangesOnlyWithItsFingerprint(t *testing.T) {
	service := New()
	service.Learn(1, []byte(`{"kind": "formula", "terms": ["sin(3x) + x^2/4", "x^2", "cos(x)", "x"], "domain": [-3, 3]}`), 0)
	fingerprints := func(text string) map[scene.Scope]string {
		s, err := scene.ParseWith([]byte(text), service.problems[1].build)
		if err != nil {
			t.Fatal(err)
		}
		return s.Fingerprints()[0]
	}
	// These need a network, classes, a test loss, or blocks from the page.
	others := []string{"project", "predict", "inside", "mistakes", "examples", "rescaling", "testNet", "shifted", "tally"}
	for name, job := range Jobs {
		if job.Scope == onlyArgs || job.Scope == wholeText || slices.Contains(others, name) {
			continue
		}
		answer := func(text string) string {
			decode := func(into any) error { return json.Unmarshal([]byte(`{"to": 1,`+args[1:]), into) }
			value, fault := service.Prepare(Request{Job: name, Scene: text, Problem: 1, DecodeArgs: decode}, Caller{Yield: func() {}, Report: func(any) {}})(t.Context())
			if fault != nil && fault.Key == "engine.failed" {
				t.Fatalf("%s: %v", name, fault)
			}
			// JSON follows pointers, and %v can write NaN.
			if written, err := marshal([]any{value, fault}); err == nil {
				return written
			}
			return fmt.Sprintf("%+v", value)
		}
		before := answer(twoRuns)
		for path, value := range edits {
			if edited := field.With(twoRuns, path, value); fingerprints(edited)[job.Scope] == fingerprints(twoRuns)[job.Scope] && answer(edited) != before {
				t.Errorf("%s depends on %s, which its scope leaves out", name, path)
			}
		}
	}
}

func TestAFingerprintIgnoresDefaultsNamesAndTheOrderOfFields(t *testing.T) {
	prints := func(text string) string {
		s, err := scene.Parse([]byte(field.With(text, "problem", `{"kind": "formula", "terms": ["x^2"]}`)))
		if err != nil {
			t.Fatal(err)
		}
		if filled, _ := scene.Parse([]byte(s.Filled())); fmt.Sprint(filled.Fingerprints()) != fmt.Sprint(s.Fingerprints()) {
			t.Errorf("the defaults of %s change its fingerprints", text)
		}
		return fmt.Sprint(s.Fingerprints())
	}
	if prints(twoRuns) != prints(field.With(twoRuns, "runs[0]", `{"batch": 2, "label": "a", "style": 7, "step": {"size": 0.1}}`)) {
		t.Error("the same run has another fingerprint")
	}
}
