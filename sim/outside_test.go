package sim_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The example of package ensemble is built as a program of another module, as docs/library.md says to.
func TestAProgramOutsideTheModuleNeedsNoJSON(t *testing.T) {
	folder := t.TempDir()
	must := func(text []byte, err error) string {
		t.Helper()
		if err != nil {
			t.Fatalf("%v: %s", err, text)
		}
		return string(text)
	}
	root, _ := filepath.Abs("..")
	for name, text := range map[string]string{
		"main.go": strings.NewReplacer("package ensemble_test", "package main", "ExampleRun", "main").Replace(must(os.ReadFile("ensemble/example_test.go"))),
		"go.mod":  fmt.Sprintf("module outside\ngo 1.26\nrequire sgdlab v0.0.0\nreplace sgdlab => %q\n", root),
		"go.sum":  must(os.ReadFile("../go.sum")),
	} {
		must(nil, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	goCommand := func(args ...string) string {
		command := exec.CommandContext(t.Context(), "go", args...)
		command.Dir, command.Stderr = folder, os.Stderr
		return must(command.Output())
	}
	if got := goCommand("run", "-mod=mod", "."); got != "17.0, then 1.3\n" {
		t.Errorf("it printed %q", got)
	}
	for _, reader := range []string{"sgdlab/sim/field", "sgdlab/sim/sheet", "sgdlab/sim/scene"} {
		if strings.Contains(goCommand("list", "-deps", "."), reader) {
			t.Errorf("it links %s", reader)
		}
	}
}
