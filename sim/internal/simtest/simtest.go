// Package simtest holds what the engine's tests share.
package simtest

import (
	"fmt"
	"math"
	"testing"

	"sgdlab/sim/problem"
	"sgdlab/sim/scene"
)

// Problem builds a problem from a format and its arguments.
func Problem(t testing.TB, format string, args ...any) *problem.Problem {
	t.Helper()
	p, err := problem.Parse(fmt.Appendf(nil, format, args...))
	if err != nil {
		t.Fatal(err)
	}
	return p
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
