package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheGeneratedTypesAreCurrent(t *testing.T) {
	for name, want := range files() {
		if got, err := os.ReadFile(filepath.Join(folder, name)); err != nil || string(got) != want {
			t.Errorf("%s is stale: run make format", name)
		}
	}
}
