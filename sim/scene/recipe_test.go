package scene

import (
	"fmt"
	"strings"
	"testing"

	"sgdlab/sim/field"
)

func recipeOf(t *testing.T, run string) (Recipe, error) {
	t.Helper()
	s, err := Parse(fmt.Appendf(nil, `{"version": 1, "problem": {"kind": "least-squares", "data": {"generator": "line"}}, "start": [0], "steps": 9,
		"runs": [{"batch": "full", %s}]}`, run))
	if err != nil {
		t.Fatal(err)
	}
	return s.Recipe(0)
}

func TestEveryRowHasItsPython(t *testing.T) {
	var runs []string
	for _, kind := range MethodKinds() {
		runs = append(runs, fmt.Sprintf(`"step": {"size": 1}, "method": {"kind": %q%s}`, kind, map[string]string{"rule": `, "rule": "x -= g"`}[kind]))
	}
	for _, kind := range StepKinds() {
		runs = append(runs, strings.Replace(fmt.Sprintf(`"step": {"kind": %q, "size": 1}`, kind), `"pl", "size": 1`, `"pl"`, 1))
	}
	for _, name := range Additions() {
		runs = append(runs, fmt.Sprintf(`"step": {"size": 1}, %q: 1`, name))
	}
	for _, run := range runs {
		if recipe, err := recipeOf(t, run); err != nil || placeholder.MatchString(fmt.Sprint(recipe.Size, recipe.Method.Arguments, recipe.Method.Estimate)) {
			t.Errorf("%s: %+v, %v", run, recipe, err)
		}
	}
}

func TestAMethodWithoutPythonIsNotExportedAsAnother(t *testing.T) {
	// The other methods are typeset once, and must be there for that.
	updates()
	known := methods
	t.Cleanup(func() { methods = known })
	methods = []field.Option[methodRow]{{Name: "novel", Value: methodRow{read: func(*methodReader) {}}}}
	if _, err := recipeOf(t, `"step": {"size": 1}, "method": {"kind": "novel"}`); err == nil || !strings.Contains(err.Error(), "novel") {
		t.Errorf("got %v", err)
	}
}

func TestStoredGradientsCountAgainstTheLimits(t *testing.T) {
	for _, c := range []struct {
		method     string
		rows, runs int
		want       string
	}{
		// The network has 4,965 parameters, and each takes 8 bytes for each row.
		{"saga", 200_000, 1, "takes 7944 MB"}, {"sag", 5100, 1, "takes 203 MB"}, {"saga", 5000, 4, "runs[3].method.kind"}, {"saga", 5000, 3, ""}, {"svrg", 200_000, 1, ""},
	} {
		runs := strings.Repeat(fmt.Sprintf(`,{"method": {"kind": %q}, "step": {"size": 0.1}, "batch": 1}`, c.method), c.runs)[1:]
		_, err := Parse(fmt.Appendf(nil, `{"version": 1, "problem": {"kind": "network", "hidden": [68, 68], "data": {"generator": "moons", "n": %d}},
			"steps": 9, "runs": [%s]}`, c.rows, runs))
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
