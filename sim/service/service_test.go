package service

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"sgdlab/sim"
	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/message"
	"sgdlab/sim/pace"
	"sgdlab/sim/scene"
)

// args suits every job, as each takes only its own.
const args = `{"pictured": true, "window": [[-1, 1], [-2, 2]], "step": 1, "span": [-1, 1], "columns": 2, "amount": 1, "text": "x = g", "target": 0.5}`

// doBriefly runs the first moments of a job.
func doBriefly(t *testing.T, service *Service, job string, text []byte, more ...string) (any, *message.Message) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	decode := func(into any) (err error) {
		for _, part := range append(more, args) {
			err = errors.Join(err, json.Unmarshal([]byte(part), into))
		}
		return err
	}
	blocks := make(chan *ensemble.Block, 1)
	if job == "tally" || job == "result" {
		s, _ := scene.ParseWith(text, service.problems[1].build)
		experiment := map[string]ensemble.Experiment{"tally": s.Pictured(0), "result": s.Experiment(0)}[job]
		block, halt := ensemble.NewPlan(experiment).Compute(0, pace.New(func(float64) error { return context.Canceled }))
		if halt != nil {
			return nil, nil
		}
		blocks <- block
		if job == "result" && experiment.DistinctRepeats() > 1 {
			cancel()
		}
	}
	caller := Caller{Yield: cancel, Report: func(any) { cancel() }, Blocks: blocks}
	return service.Prepare(Request{Job: job, Scene: string(text), Problem: 1, DecodeArgs: decode}, caller)(ctx)
}

// exercise starts every job that the page would ask of a scene, and counts them. It returns the scene's refusal, if there is one.
func exercise(t *testing.T, text []byte, started map[string]int) *message.Message {
	t.Helper()
	var parts map[string]json.RawMessage
	_ = json.Unmarshal(text, &parts)
	service := New()
	service.Learn(1, parts["problem"], 0)
	var more []string
	try := func(job string) (any, *message.Message) {
		started[job]++
		value, fault := doBriefly(t, service, job, text, more...)
		if fault != nil && (fault.Key == "engine.failed" || fault.Error() == "") {
			t.Fatalf("%s: %#v on %s", job, fault, text)
		}
		return value, fault
	}
	value, refusal := try("outline")
	if refusal != nil {
		return refusal
	}
	outline := value.(*sim.Outline)
	isGraph := outline.Plane.Kind == figure.Graph
	isNetwork := outline.Plane.Kind == figure.Trajectory
	if isNetwork {
		s, _ := scene.ParseWith(text, service.problems[1].build)
		trail, _ := figure.Trace(s.Pictured(0), []int{0, 1}, nil, func(*figure.Trail) {})
		iterate := slices.Repeat([]float32{0.5}, outline.Dimension)
		own, _ := json.Marshal(map[string]any{
			"iterate": iterate, "paths": figure.Paths{iterate}, "plane": figure.FitPlane(s.Problem, figure.Paths{trail.Iterates}, true),
		})
		more = []string{string(own)}
	}
	lacks := func(panel string) bool { return !slices.Contains(outline.Runs[0].Panels, panel) }
	unsuited := map[string]bool{
		"project": !isNetwork, "examples": lacks("model"), "predict": lacks("model"), "rescaling": lacks("rescaling"), "startMapRow": isNetwork,
		"inside": lacks("network"), "worked": lacks("slope"), "mistakes": outline.Scatter == nil || outline.Scatter.Classes == nil,
		"graph": !isGraph, "pushes": !isGraph, "contours": isGraph, "batchNet": isGraph, "section": outline.Constants.XStar == nil,
		"shifted": !outline.CanShift, "sweep": lacks("sweep"), "testNet": isGraph || !outline.CanShift && !outline.HasTestRows,
	}
	for job := range Jobs {
		if !unsuited[job] {
			_, _ = try(job)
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
	started := map[string]int{}
	// No released scene has two classes that can be drawn.
	classes := []byte(`{"version": 1, "problem": {"kind": "logistic", "l2": 0.1, "data": {"x": [[1, 0], [0, 1], [-1, 2]], "y": [1, -1, 1]}},
		"start": [1, 1], "steps": 3, "repeats": 2, "runs": [{"step": {"size": 0.1}, "batch": 1}]}`)
	for _, text := range append(releasedScenes(t), classes) {
		places := token.FindAllIndex(text, -1)
		for range 150 {
			place, value := places[source.IntN(len(places))], values[source.IntN(len(values))]
			if text[place[0]] == ':' {
				value = ": " + value
			}
			outcomes[exercise(t, slices.Concat(text[:place[0]], []byte(value), text[place[1]:]), started) == nil]++
		}
	}
	if outcomes[true] < 50 || outcomes[false] < 50 {
		t.Errorf("the mutations are one-sided: %v", outcomes)
	}
	for job := range Jobs {
		if started[job] < 10 {
			t.Errorf("%s was started only %d times", job, started[job])
		}
	}
}

func FuzzScene(f *testing.F) {
	for _, text := range releasedScenes(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		// Large problems take seconds to build, and have no paths of their own.
		if _, err := scene.Parse(text); err != nil || !regexp.MustCompile(`\d{5}|e\d`).Match(text) {
			_ = exercise(t, text, map[string]int{})
		}
	})
}
