// Package python writes a scene's first repeats as a PyTorch script. No text of the user's becomes code.
package python

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sgdlab/sim/formula"
	"sgdlab/sim/scene"
)

//go:embed parts.py
var partsText string

const imports = `"""The first repeat of each run of an SGD Lab scene, in PyTorch 1.13 or later."""
import itertools
import math

import torch
from torch import nn
from torch.nn.utils import parameters_to_vector, vector_to_parameters

torch.set_default_dtype(torch.float64)`

const ending = `scratch = make_model()
finals, curves = [], []
for _, run, steps in runs:
    final, curve = follow(run(steps), steps)
    finals.append(final)
    curves.append({k: height - floor for k, height in curve.items()})

if __name__ == "__main__":
    import matplotlib.pyplot as plt

    for (name, _, _), curve in zip(runs, curves):
        print(f"{name}: the last {measure} is {curve[max(curve)]:.6g}")
        plt.plot(list(curve), list(curve.values()), label=" " + name.replace("$", r"\$"))
    if all(height > -1e-9 for curve in curves for height in curve.values()):
        plt.yscale("log")
    plt.xlabel("step")
    plt.ylabel(measure)
    plt.legend()
    plt.show()`

// code gathers lines.
type code struct {
	lines  []string
	indent string
}

func (c *code) line(format string, args ...any) {
	for i, arg := range args {
		if value, ok := arg.(float64); ok {
			args[i] = formula.PythonNumber(value)
		}
	}
	c.lines = append(c.lines, strings.TrimRight(c.indent+fmt.Sprintf(format, args...), " "))
}

// within indents the lines that body writes.
func (c *code) within(body func()) {
	outer := c.indent
	c.indent += "    "
	body()
	c.indent = outer
}

func (c *code) String() string { return strings.Join(c.lines, "\n") }

// Cells returns the script in parts, each of which makes a cell of a notebook. names has one for each run, or is empty.
func Cells(s *scene.Scene, names []string) []string {
	cells, list := []string{"# The model and its loss.\n" + problemCode(s)}, &code{}
	settings := s.Filled()
	list.line("runs = [")
	for i, run := range s.Runs {
		name := fmt.Sprintf("run %d", i+1)
		if i < len(names) {
			name = cmp.Or(names[i], name)
		}
		cells = append(cells, runCode(s, i, settings))
		// Python has all of Go's escapes.
		list.line("    (%s, run_%d, %d),", strconv.Quote(name), i+1, run.Steps)
	}
	list.line("]")
	if s.Problem.FStar != nil {
		list.line(`measure, floor = "gap f - f*", %v`, s.Problem.Floor())
	} else {
		list.line(`measure, floor = "loss", 0`)
	}
	data, last := dataCode(s.Problem), "# Train, and plot.\n"+list.String()+"\n"+ending
	// What a reader came for stands first. Python looks names up only when the last cell runs.
	helpers := "# Helpers.\n" + partsFor(data[:min(len(data), 100)]+strings.Join(cells, "\n")+last)
	return slices.DeleteFunc(slices.Concat([]string{imports}, cells, []string{helpers, data, last}), func(cell string) bool { return cell == "" })
}

// partsFor returns the parts that a script calls, and those that they call.
func partsFor(script string) string {
	parts := strings.Split(partsText, "# part: ")[1:]
	taken := make([]string, len(parts))
	for found := true; found; {
		found = false
		for i, part := range parts {
			name, text, _ := strings.Cut(part, "\n")
			if taken[i] == "" && regexp.MustCompile(`(^|[^\w.])`+name+`\(`).MatchString(script) {
				taken[i], script, found = strings.TrimSpace(text), script+text, true
			}
		}
	}
	return strings.Join(slices.DeleteFunc(taken, func(text string) bool { return text == "" }), "\n\n\n")
}
