package rule

import (
	"slices"

	"sgdlab/sim/formula"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
)

func (r *Rule) isKnown(name string) bool { return r.isDefined(name) || numbers[name] != 0 }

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
				mistake = s.mistake("rule.name", e)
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
}

// Draft is what can be said of a rule that is being typed.
type Draft struct {
	Text string `json:"text"`
	// Constants lists those of the given ones that the text reads, and Unknown the names that it reads and nothing gives a value.
	Constants []string `json:"constants"`
	Unknown   []string `json:"unknown"`
	// TeX has each line, if all can be read.
	TeX     []string         `json:"tex"`
	Mistake *message.Message `json:"mistake"`
}

// Review looks at a text with the constants that it has so far. One that a line now assigns is a constant no longer.
func Review(text string, constants []string) Draft {
	values := map[string]float64{}
	for _, name := range constants {
		values[name] = 1
	}
	r, mistake := read(text, values)
	if mistake != nil {
		return Draft{Text: text, Constants: constants, Mistake: mistake}
	}
	draft, used := Draft{Text: text, TeX: r.TeX()}, map[string]bool{}
	for _, s := range r.statements {
		each(s.value, func(e *formula.Expression) {
			if e.Operator == "name" && !r.isKnown(e.Name) && !used[e.Name] && canName(e.Typed) {
				draft.Unknown = append(draft.Unknown, e.Typed)
			}
			used[e.Name] = true
		})
	}
	for _, typed := range constants {
		if name := formula.MainSpelling(typed); used[name] && !r.assigned[name] {
			draft.Constants = append(draft.Constants, typed)
		} else {
			delete(r.constants, name)
		}
	}
	draft.Mistake = r.check()
	return draft
}
