package sim_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim"
	"sgdlab/sim/probe"
	"sgdlab/sim/scene"
)

// TestReleasedScenesStillOpen guards a promise to users: the files in testdata/released are added to, never changed.
func TestReleasedScenesStillOpen(t *testing.T) {
	files, _ := filepath.Glob("testdata/released/*.expected.json")
	kinds := scene.ProblemKinds()
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			var want struct {
				Scene  string
				Rows   [][]int32
				Finals [][][]float64
			}
			text, err := os.ReadFile(file)
			if err == nil {
				err = json.Unmarshal(text, &want)
			}
			if err == nil {
				text, err = os.ReadFile("testdata/released/" + want.Scene)
			}
			if err != nil {
				t.Fatal(err)
			}
			result, err := sim.Run(text)
			if err != nil {
				t.Fatal(err)
			}
			s, _ := scene.Parse(text)
			kinds = slices.DeleteFunc(kinds, func(kind string) bool { return kind == s.Kind })
			for i := range s.Runs {
				if rows := probe.DealOf(s.Experiment(i)).Rows[:len(want.Rows[i])]; !reflect.DeepEqual(rows, want.Rows[i]) {
					t.Errorf("run %d drew %v, want %v", i, rows, want.Rows[i])
				}
				for repeat, final := range want.Finals[i] {
					if got := result.Runs[i].Finals[repeat]; !floats.EqualApprox(got, final, 1e-9) {
						t.Errorf("run %d ends at %v, want %v", i, got, final)
					}
				}
			}
		})
	}
	if len(kinds) > 0 {
		t.Errorf("these kinds of problem have no fixture: %v", kinds)
	}
}
