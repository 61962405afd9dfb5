package rule

import (
	"maps"
	"slices"
	"strings"

	"sgdlab/sim/formula"
)

// Python is a rule as lines of Python, in the tensors x, g, f, alpha and k.
type Python struct {
	// Setup runs before the loop, and Step at every step. First runs before the first Step, and calls the starting point start.
	Setup, First, Step []string
}

// Python writes the rule from its parsed form. None of its names becomes one that is taken.
func (r *Rule) Python(isTaken func(name string) bool) Python {
	names := map[string]string{iterate: "x", gradient: "g", loss: "f", stepSize: "alpha", stepNumber: "k"}
	var code Python
	declare := func(name, value string) {
		if names[name] != "" {
			return
		}
		latin := formula.LatinName(name)
		if strings.TrimLeft(latin, "_0123456789") != latin || latin == "" {
			latin = "u" + latin
		}
		for isTaken(latin) || slices.Contains(slices.Collect(maps.Values(names)), latin) {
			latin += "_"
		}
		names[name], code.Setup = latin, append(code.Setup, latin+" = "+value)
	}
	tensor := func(value float64) string { return "torch.tensor(" + formula.PythonNumber(value) + ")" }
	for _, name := range slices.Sorted(maps.Keys(r.constants)) {
		declare(name, tensor(r.constants[name]))
	}
	for _, s := range r.lines() {
		declare(s.target, map[bool]string{true: "torch.zeros_like(x)", false: tensor(0)}[r.vectors[s.target]])
	}
	nameOf := func(name string) string {
		declare(name, tensor(numbers[name]))
		return names[name]
	}
	write := func(statements []statement, x string) (lines []string) {
		names[iterate] = x
		for _, s := range statements {
			value := s.written.Python(nameOf)
			if s.value != s.written {
				value = nameOf(s.target) + " " + s.value.Operator + " (" + value + ")"
			}
			if r.vectors[s.target] && !r.isVector(s.value) {
				value = "torch.zeros_like(x) + " + value
			}
			lines = append(lines, nameOf(s.target)+" = "+value)
		}
		return lines
	}
	code.Step = write(r.statements, "x")
	code.First = write(r.starts, "start")
	return code
}
