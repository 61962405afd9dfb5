package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheGeneratedKernelsAreCurrent(t *testing.T) {
	want, err := kernels()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../kernels_gen.go"); err != nil || !bytes.Equal(got, want) {
		t.Error("kernels_gen.go is stale: run make format")
	}
}
