// Package course_test checks what each lesson in site/lessons claims, over many seeds.
package course_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/quantity"
	"sgdlab/sim/scene"
	"sgdlab/sim/theory"
)

// lesson is a lesson's scene under one seed.
type lesson struct {
	*testing.T
	*scene.Scene
	fields map[string]any
	parts  []part
	// dataSeed is the seed that the lesson itself gives its data, if any.
	dataSeed any
}

type part struct {
	ID      string
	Changes map[string]any
	Predict struct{ Changes map[string]any }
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
			Parts    []part
			Variants []struct{ Scene map[string]any }
		}
		if err := json.Unmarshal(text, &file); err != nil {
			t.Fatal(err)
		}
		l := &lesson{T: t, fields: file.Variants[variant].Scene, parts: file.Parts}
		if data, ok := l.fields["problem"].(map[string]any)["data"].(map[string]any); ok && data["generator"] != nil {
			l.dataSeed, data["seed"] = data["seed"], seed
		}
		l.set(seed, "seed")
		claim(l)
	}
}

// predict makes the changes that the lesson's prediction asks about.
func (l *lesson) predict() {
	l.Helper()
	for _, part := range l.parts {
		for path, value := range part.Predict.Changes {
			l.set(value, path)
		}
	}
}

// turnTo makes the changes of a part.
func (l *lesson) turnTo(id string) {
	l.Helper()
	for path, value := range l.parts[slices.IndexFunc(l.parts, func(p part) bool { return p.ID == id })].Changes {
		l.set(value, path)
	}
}

// takeSafeSchedule gives a run the schedule that the engine offers for this seed's data.
func (l *lesson) takeSafeSchedule(run int) {
	l.Helper()
	if objection := theory.Bounds[slices.Index(theory.IDs(), "strong-decreasing")].Objection(l.Runs[run]); objection != nil {
		for _, change := range objection.Fix {
			l.set(change.Value, fmt.Sprintf("runs[%d].%s", run, change.Path))
		}
	}
}

// set changes the field at a path such as runs[0].batch.
func (l *lesson) set(value any, path string) {
	l.Helper()
	keys := strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(".[]", r) })
	var node any = l.fields
	for _, key := range keys[:len(keys)-1] {
		if index, err := strconv.Atoi(key); err == nil {
			node = node.([]any)[index]
		} else {
			node = node.(map[string]any)[key]
		}
	}
	node.(map[string]any)[keys[len(keys)-1]] = value
	text, err := json.Marshal(l.fields)
	if err == nil {
		l.Scene, err = scene.Parse(text)
	}
	if err != nil {
		l.Fatal(err)
	}
}

func (l *lesson) summary(run int) *ensemble.Summary {
	return simtest.Summary(l, l.Pictured(run))
}

func (l *lesson) gaps(run int) []float64 { return l.summary(run).Curves[quantity.Gap].Mean }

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

// underBound checks that a bound is drawn, and lies above the measured mean at every step.
func (l *lesson) underBound(run int, id string) *theory.Verdict {
	l.Helper()
	summary := l.summary(run)
	verdict := summary.Theory.Bounds[id]
	if verdict.Objection != nil {
		l.Fatalf("seed %d: %s is withheld: %v", l.Seed, id, verdict.Objection.Reason)
	}
	for i, mean := range summary.Curves[verdict.Quantity].Mean[1:] {
		l.within(id, mean, 0, verdict.Value[i+1]*(1+1e-12))
	}
	return verdict
}
