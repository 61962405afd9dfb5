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
func (r *Rule) check() (mistake *message.Message) {
	var operations int
	for _, s := range r.statements {
		if _, isConstant := r.constants[s.target]; isConstant || s.target == stepNumber {
			return s.mistake("rule.fixed", s.typed)
		}
		each(s.value, func(e *formula.Expression) {
			operations += min(len(e.Operands), 1)
			if mistake == nil && e.Operator == "name" && !r.isKnown(e.Name) {
				mistake = s.mistake(cmp.Or(otherSpellings[e.Name], "rule.name"), e)
			}
		})
		if mistake != nil {
			return mistake
		}
	}
	switch {
	case len(r.statements) > MaxLines || operations > MaxOperations || len(r.constants) > MaxConstants:
		return tooLarge()
	case !r.assigned[iterate]:
		return message.New("rule.noUpdate", message.Args{})
	}
	return nil
}

func (r *Rule) isVector(e *formula.Expression) bool {
	switch e.Operator {
	case "name":
		return r.vectors[e.Name]
	case "grad":
		return true
	case "norm", "dot":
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
		for _, s := range r.statements {
			if !r.vectors[s.target] && r.isVector(s.value) {
				r.vectors[s.target], found = true, true
			}
		}
	}
}

func (r *Rule) inferTraits() {
	r.traits = optim.Traits{UnknownScale: true}
	// An input that a line has overwritten is no longer the step's own.
	read, overwritten := map[string]bool{}, map[string]bool{}
	for _, s := range r.statements {
		each(s.value, func(e *formula.Expression) {
			read[e.Name] = read[e.Name] || !overwritten[e.Name]
			switch {
			case e.Operator == "grad":
				r.traits.Gradients++
			case e.Operator == "^" && e.Operands[1].Value != 2, formula.IsFunction(e.Operator):
				r.traits.Operations += 8
			case len(e.Operands) > 0:
				r.traits.Operations++
			}
		})
		overwritten[s.target] = true
	}
	r.traits.IgnoresEstimate, r.traits.ReadsLoss = !read[gradient], read[loss]
	r.traits.IgnoresSize = !read[stepSize]
}
