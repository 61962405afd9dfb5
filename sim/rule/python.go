package rule

import (
	"maps"
	"slices"
	"strings"

	"sgdlab/sim/formula"
)

// Python is a rule as lines of Python, in the tensors x, g, f, alpha and k.
type Python struct {
	// Setup runs once, and Step at every step.
	Setup, Step []string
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
	for _, s := range r.statements {
		declare(s.target, map[bool]string{true: "torch.zeros_like(x)", false: tensor(0)}[r.vectors[s.target]])
	}
	nameOf := func(name string) string {
		declare(name, tensor(numbers[name]))
		return names[name]
	}
	for _, s := range r.statements {
		value := s.written.Python(nameOf)
		if s.value != s.written {
			value = nameOf(s.target) + " " + s.value.Operator + " (" + value + ")"
		}
		if r.vectors[s.target] && !r.isVector(s.value) {
			value = "torch.zeros_like(x) + " + value
		}
		code.Step = append(code.Step, nameOf(s.target)+" = "+value)
	}
	return code
}
