package sim_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sgdlab/sim"
	"sgdlab/sim/scene"
)

type referenceCase struct {
	Name   string
	Scene  map[string]any
	Expect []expectation
}

type expectation struct {
	Check, Path, Names string
	Value              any
	Tol, Radius        float64
	Run                int
	Centre             []float64
}

func run(scene map[string]any) (*sim.Result, error) {
	text, err := json.Marshal(scene)
	if err != nil {
		return nil, err
	}
	return sim.Run(text)
}

func mustRun(t *testing.T, scene map[string]any) *sim.Result {
	t.Helper()
	result, err := run(scene)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// lookUp follows a dotted path through the result's JSON, as a script would.
func lookUp(t *testing.T, result *sim.Result, path string) (value any) {
	t.Helper()
	text, err := json.Marshal(result)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	for key := range strings.SplitSeq(path, ".") {
		if index, err := strconv.Atoi(key); err == nil {
			value = value.([]any)[index]
		} else {
			value = value.(map[string]any)[key]
		}
	}
	return value
}

func agrees(got, want any, tolerance float64) bool {
	if number, ok := want.(float64); ok {
		value, isNumber := got.(float64)
		return isNumber && math.Abs(value-number) <= tolerance*max(1, math.Abs(number))
	}
	list, _ := got.([]any)
	if len(list) != len(want.([]any)) {
		return false
	}
	for i, item := range want.([]any) {
		if !agrees(list[i], item, tolerance) {
			return false
		}
	}
	return true
}

func (e expectation) verify(t *testing.T, c referenceCase, result *sim.Result) {
	t.Helper()
	var squares, inside []float64
	if e.Centre != nil {
		for _, final := range result.Runs[e.Run].Finals {
			distance := floats.Distance(final, e.Centre, 2)
			squares = append(squares, distance*distance)
			if distance <= e.Radius {
				inside = append(inside, distance)
			}
		}
	}
	switch e.Check {
	case "equal":
		if got := lookUp(t, result, e.Path); !agrees(got, e.Value, e.Tol) {
			t.Errorf("%s = %v, want %v", e.Path, got, e.Value)
		}
	case "share":
		if share := float64(len(inside)) / float64(len(squares)); !agrees(share, e.Value, e.Tol) {
			t.Errorf("run %d: share %v, want %v", e.Run, share, e.Value)
		}
	case "spread":
		mean, deviation := stat.MeanStdDev(squares, nil)
		if math.Abs(mean-e.Value.(float64)) > 5*stat.StdErr(deviation, float64(len(squares))) {
			t.Errorf("run %d: spread %v, want %v", e.Run, mean, e.Value)
		}
	case "reseeded":
		again := mustRun(t, c.Scene)
		c.Scene["seed"] = c.Scene["seed"].(float64) + 1
		if !reflect.DeepEqual(again.Runs, result.Runs) || reflect.DeepEqual(mustRun(t, c.Scene).Runs[0].Finals, result.Runs[0].Finals) {
			t.Error("finals must follow the seed, and only the seed")
		}
	case "absent":
		if got := lookUp(t, result, e.Path); got != nil {
			t.Errorf("%s = %v, want none", e.Path, got)
		}
	case "withheld":
		if bound := lookUp(t, result, e.Path).(map[string]any); bound["reason"] == nil || bound["value"] != nil {
			t.Errorf("%s = %v, want a reason and no value", e.Path, bound)
		}
	default:
		t.Errorf("the scene was accepted, or %q is an unknown check", e.Check)
	}
}

func TestEveryMethodHasAReferenceCase(t *testing.T) {
	cases, err := os.ReadFile("testdata/methods.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for _, method := range scene.MethodKinds() {
		if method != "sgd" && method != "rule" && !bytes.Contains(cases, []byte(strconv.Quote(method))) {
			t.Errorf("testdata/methods.jsonl has no case for %s", method)
		}
	}
}

func TestReferenceCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.jsonl")
	if len(files) == 0 {
		t.Fatal("no reference cases")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(text) {
			var c referenceCase
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			t.Run(c.Name, func(t *testing.T) {
				result, err := run(c.Scene)
				for _, e := range c.Expect {
					if err == nil {
						e.verify(t, c, result)
					} else if e.Check != "error" || !strings.Contains(err.Error(), e.Names) {
						t.Errorf("refused with %q", err)
					}
				}
			})
		}
	}
}
