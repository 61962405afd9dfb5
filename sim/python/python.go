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
	"sgdlab/sim/pace"
	"sgdlab/sim/scene"
)

//go:embed parts.py
var partsText string

const imports = `"""The first repeat of each run of an SGD Lab scene, in PyTorch 1.13 or later."""
import itertools
import math
import sys
from types import SimpleNamespace

import torch
from torch import nn
from torch.nn.utils import parameters_to_vector, vector_to_parameters

torch.set_default_dtype(torch.float64)`

const ending = `scratch = make_model()
paths = [follow(run(steps), steps, average_from) for _, run, steps, average_from, _ in runs]
finals = [path[-1].x.tolist() for path in paths]

if __name__ == "__main__":
    report()
    plot()`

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

// verbatim writes texts of any number of lines.
func (c *code) verbatim(texts ...string) {
	for _, text := range texts {
		for line := range strings.Lines(text) {
			c.line("%s", strings.TrimSuffix(line, "\n"))
		}
	}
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
// It computes the first repeat of each run, so that the script can print the page's numbers beside its own.
func Cells(s *scene.Scene, names []string, pacer *pace.Pacer) ([]string, error) {
	cells, last, measured := []string{"# The model and its loss.\n" + problemCode(s)}, &code{}, measuredIn(s)
	last.line("# Train, print and plot.")
	last.measures(s, measured)
	last.line("repeats_on_the_page = %d", s.Repeats)
	last.line("# Each run has its steps, the first iterate that it averages, and the page's last value of each measure for this repeat.")
	last.line("runs = [")
	for i, run := range s.Runs {
		name := fmt.Sprintf("run %d", i+1)
		if i < len(names) {
			name = cmp.Or(names[i], name)
		}
		cell, err := runCode(s, i)
		if err != nil {
			return nil, err
		}
		values, err := pageValues(s, i, measured, pacer)
		if err != nil {
			return nil, err
		}
		cells = append(cells, cell)
		// Python has all of Go's escapes.
		last.line("    (%s, run_%d, %d, %d, %s),", strconv.Quote(name), i+1, run.Steps, run.AverageFrom, values)
	}
	last.line("]")
	last.verbatim(ending)
	data := dataCode(s.Problem)
	// What a reader came for stands first. Python looks names up only when the last cell runs.
	helpers := "# Helpers.\n" + partsFor(partsText, data[:min(len(data), 100)]+strings.Join(cells, "\n")+last.String())
	return withoutBlanks(slices.Concat([]string{imports}, cells, []string{helpers, data, last.String()})), nil
}

func withoutBlanks(texts []string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// partsFor returns those of all parts that a script calls, and those that they call.
func partsFor(all, script string) string {
	// A checkout on Windows may have given the file other line ends.
	parts := strings.Split(strings.ReplaceAll(all, "\r", ""), "# part: ")[1:]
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
	return strings.Join(withoutBlanks(taken), "\n\n\n")
}
