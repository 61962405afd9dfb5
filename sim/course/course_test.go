// Package course_test checks what each lesson in site/lessons claims, over many seeds.
package course_test

import (
	"encoding/json"
	"os"
	"testing"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/scene"
)

// lesson is a lesson's scene under one seed.
type lesson struct {
	*testing.T
	*scene.Scene
	fields map[string]any
}

// eachSeed checks a claim under several seeds, of the repeats and of generated data alike.
func eachSeed(t *testing.T, id string, variant int, claim func(l *lesson)) {
	t.Helper()
	t.Parallel()
	text, err := os.ReadFile("../../site/lessons/" + id + ".json")
	if err != nil {
		t.Fatal(err)
	}
	const seeds = 8
	for seed := 1; seed <= seeds; seed++ {
		var file struct {
			Variants []struct{ Scene map[string]any }
		}
		if err := json.Unmarshal(text, &file); err != nil {
			t.Fatal(err)
		}
		l := &lesson{T: t, fields: file.Variants[variant].Scene}
		if data, ok := l.fields["problem"].(map[string]any)["data"].(map[string]any); ok && data["generator"] != nil {
			data["seed"] = seed
		}
		l.set(seed, "seed")
		claim(l)
	}
}

// set changes the field at a path of names and indices.
func (l *lesson) set(value any, path ...any) {
	l.Helper()
	var node any = l.fields
	for _, key := range path[:len(path)-1] {
		if index, ok := key.(int); ok {
			node = node.([]any)[index]
		} else {
			node = node.(map[string]any)[key.(string)]
		}
	}
	node.(map[string]any)[path[len(path)-1].(string)] = value
	text, err := json.Marshal(l.fields)
	if err == nil {
		l.Scene, err = scene.Parse(text)
	}
	if err != nil {
		l.Fatal(err)
	}
}

func (l *lesson) summary(run int) *ensemble.Summary {
	tally, _ := ensemble.NewPlan(l.Scene, run, ensemble.Pictures).ComputeAll(nil)
	return tally.Summary(nil)
}

func (l *lesson) gaps(run int) []float64 { return l.summary(run).Curves[ensemble.Gap].Mean }

// floor is the mean gap over the last fifth of the measured steps.
func (l *lesson) floor(run int) (mean float64) {
	gaps := l.gaps(run)
	tail := gaps[len(gaps)*4/5:]
	for _, gap := range tail {
		mean += gap / float64(len(tail))
	}
	return mean
}

// share is the part of a run's repeats that ends in the named well.
func (l *lesson) share(run int, name string) (share float64) {
	summary := l.summary(run)
	counts := summary.Wells[len(summary.Wells)-len(l.Problem.Minima)-1:]
	for i, minimum := range l.Problem.Minima {
		if minimum.Name == name {
			share += float64(counts[i]) / float64(summary.Repeats)
		}
	}
	return share
}

func (l *lesson) within(what string, value, low, high float64) {
	l.Helper()
	if holds := value >= low && value <= high; !holds {
		l.Errorf("seed %d: %s is %v, not within [%v, %v]", l.Seed, what, value, low, high)
	}
}

func last(values []float64) float64 { return values[len(values)-1] }
