// Package simtest holds what the engine's tests share.
package simtest

import (
	"fmt"
	"math"
	"testing"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/problem"
	"sgdlab/sim/scene"
)

// Problem builds a problem from a format and its arguments.
func Problem(t testing.TB, format string, args ...any) *problem.Evaluator {
	t.Helper()
	return Built(t, format, args...).Problem.Evaluator()
}

// Built is Problem with the notes on it.
func Built(t testing.TB, format string, args ...any) *scene.Built {
	t.Helper()
	built, err := scene.ParseProblem(fmt.Appendf(nil, format, args...), nil)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// Summary computes an experiment.
func Summary(t testing.TB, e ensemble.Experiment) *ensemble.Summary {
	t.Helper()
	summary, err := ensemble.Run(t.Context(), e, 0)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

// Scene builds a scene from a format for its fields but the version.
func Scene(t testing.TB, format string, args ...any) *scene.Scene {
	t.Helper()
	s, err := scene.Parse(fmt.Appendf(nil, `{"version": 1, `+format+`}`, args...))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Near fails the test unless got is within tolerance of want.
func Near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if near := math.Abs(got-want) <= tolerance; !near {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}
