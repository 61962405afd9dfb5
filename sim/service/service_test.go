package service

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"sgdlab/sim/message"
	"sgdlab/sim/scene"
)

// exercise does the first moments of every job that the page would ask of a scene. It returns the refusal, if there is one.
func exercise(t *testing.T, text []byte) *message.Message {
	t.Helper()
	var parts map[string]json.RawMessage
	_ = json.Unmarshal(text, &parts)
	service := New()
	service.Learn(1, parts["problem"], 0)
	for _, name := range []string{"outline", "header", "block", "trail", "contours", "reading", "firstStep", "deal", "anatomy", "variances"} {
		ctx, cancel := context.WithCancel(t.Context())
		request := Request{Job: name, Scene: string(text), Problem: 1, Args: `{"pictures": true, "window": [[-1, 1], [-2, 2]], "step": 1}`}
		_, fault := service.Prepare(request, Caller{Yield: cancel, Report: func(any) {}})(ctx)
		cancel()
		if fault != nil && (fault.Key == "engine.failed" || fault.Error() == "") {
			t.Fatalf("%s: %#v on %s", name, fault, text)
		}
		if fault != nil {
			return fault
		}
	}
	return nil
}

func releasedScenes(t testing.TB) (texts [][]byte) {
	t.Helper()
	files, _ := filepath.Glob("../testdata/released/*.scene.json")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, text)
	}
	return texts
}

func TestMutatedScenesAreRefusedOrRun(t *testing.T) {
	token := regexp.MustCompile(`: ("[^"]*"|-?[\d.e-]+|true|false)|-?\d[\d.e-]*`)
	values := []string{`0`, `-1`, `1`, `2`, `0.5`, `1e-300`, `1e50`, `-1e50`, `1e999`, `null`, `true`, `""`, `"full"`, `[]`, `{}`, `[1]`, `"1/x"`}
	source, outcomes := rand.New(rand.NewPCG(11, 12)), map[bool]int{}
	for _, text := range releasedScenes(t) {
		places := token.FindAllIndex(text, -1)
		for range 150 {
			place, value := places[source.IntN(len(places))], values[source.IntN(len(values))]
			if text[place[0]] == ':' {
				value = ": " + value
			}
			outcomes[exercise(t, slices.Concat(text[:place[0]], []byte(value), text[place[1]:])) == nil]++
		}
	}
	if outcomes[true] < 50 || outcomes[false] < 50 {
		t.Errorf("the mutations are one-sided: %v", outcomes)
	}
}

func FuzzScene(f *testing.F) {
	for _, text := range releasedScenes(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		// Large problems take seconds to build, and have no paths of their own.
		if _, err := scene.Parse(text); err != nil || !regexp.MustCompile(`\d{5}|e\d`).Match(text) {
			_ = exercise(t, text)
		}
	})
}

func TestThePageTypesEveryJob(t *testing.T) {
	types, err := os.ReadFile("../../site/src/engine/jobs.ts")
	if err != nil {
		t.Fatal(err)
	}
	var typed []string
	for _, match := range regexp.MustCompile(`(?m)^  (\w+): Job<`).FindAllSubmatch(types, -1) {
		typed = append(typed, string(match[1]))
	}
	offered := slices.Concat(slices.Collect(maps.Keys(jobs)), slices.Collect(maps.Keys(jobsWithoutScene)))
	if got, want := fmt.Sprint(slices.Sorted(slices.Values(typed))), fmt.Sprint(slices.Sorted(slices.Values(offered))); got != want {
		t.Errorf("the page types %s, and the engine offers %s", got, want)
	}
}
