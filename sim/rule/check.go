package rule

import (
	"cmp"
	"slices"

	"sgdlab/sim/formula"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
)

func (r *Rule) isKnown(name string) bool { return r.isDefined(name) || numbers[name] != 0 }

// otherSpellings holds what papers and code call the inputs, with the message that says so.
var otherSpellings = map[string]string{"t": "rule.stepNumber", "lr": "rule.stepSize", "η": "rule.stepSize"}

// check finds the first name that is misused, and then what is wrong with the rule as a whole.
func (r *Rule) check() *message.Message {
	var operations int
	for _, s := range r.lines() {
		if _, isConstant := r.constants[s.target]; isConstant || s.target == stepNumber {
			return s.mistake("rule.fixed", s.typed)
		}
		for e := range parts(s.value) {
			operations += min(len(e.Operands), 1)
			if e.Operator == "name" && !r.isKnown(e.Name) {
				return s.mistake(cmp.Or(otherSpellings[e.Name], "rule.name"), e)
			}
		}
	}
	if mistake := r.checkInits(); mistake != nil {
		return mistake
	}
	switch {
	case len(r.lines()) > MaxLines || operations > MaxOperations || len(r.constants) > MaxConstants:
		return tooLarge()
	case !r.assigned[iterate]:
		return message.New("rule.noUpdate", message.Args{})
	}
	return nil
}

// checkInits refuses an init line that sets an input, takes a gradient, or reads a name that has no value yet.
func (r *Rule) checkInits() *message.Message {
	hasValue := map[string]bool{}
	for _, s := range r.inits {
		if slices.Contains(inputs, s.target) {
			return s.mistake("rule.initInput", s.typed)
		}
		for e := range parts(s.value) {
			switch {
			case e.Operator == "grad":
				return s.mistake("rule.initGradient", s.typed)
			case r.isOwn(e.Name) && !hasValue[e.Name]:
				return s.mistake("rule.initOrder", e)
			}
		}
		hasValue[s.target] = true
	}
	return nil
}

func (r *Rule) isVector(e *formula.Expression) bool {
	switch e.Operator {
	case "name":
		return r.vectors[e.Name]
	case "grad":
		return true
	case "norm", "dot", "sum", "mean":
		return false
	default:
		return slices.ContainsFunc(e.Operands, r.isVector)
	}
}

// inferVectors finds the names that any line gives a vector. All others hold a single number.
func (r *Rule) inferVectors() {
	r.vectors = map[string]bool{iterate: true, gradient: true}
	for found := true; found; {
		found = false
		for _, s := range r.lines() {
			if !r.vectors[s.target] && r.isVector(s.value) {
				r.vectors[s.target], found = true, true
			}
		}
	}
}

func (r *Rule) inferTraits() {
	r.traits = optim.Traits{Deterministic: true, MovesX: true, UnknownScale: true}
	for _, s := range r.statements {
		for e := range parts(s.value) {
			switch {
			case e.Operator == "grad":
				r.traits.Gradients++
			case e.Operator == "^" && e.Operands[1].Value != 2, formula.IsFunction(e.Operator):
				r.traits.Operations += 8
			case len(e.Operands) > 0:
				r.traits.Operations++
			}
		}
	}
	// An input that a line has overwritten is no longer the step's own.
	read := readFirst(r.lines())
	r.traits.IgnoresEstimate, r.traits.ReadsLoss = !slices.Contains(read, gradient), slices.Contains(read, loss)
	r.traits.IgnoresSize = !slices.Contains(read, stepSize)
}

// readFirst lists the names that the lines read before any of them has assigned that name.
func readFirst(lines []statement) (names []string) {
	seen := map[string]bool{}
	for _, s := range lines {
		for e := range parts(s.value) {
			if e.Operator == "name" && !seen[e.Name] {
				names, seen[e.Name] = append(names, e.Name), true
			}
		}
		seen[s.target] = true
	}
	return names
}
