package rule

import (
	"maps"
	"math"
	"regexp"
	"slices"

	"sgdlab/sim/formula"
	"sgdlab/sim/message"
)

// Misreading returns the mistake of a rule that can run, but cannot do what its author meant. [Parse] refuses such a rule.
func (r *Rule) Misreading() error {
	for _, s := range r.lines() {
		for e := range parts(s.value) {
			if isRaisedToStep(e) && (r.isVector(e.Operands[0]) || r.changes(e.Operands[0].Name) && bracketedIndex.MatchString(e.Typed)) {
				return s.mistake("rule.stepPower", e)
			}
		}
	}
	return r.stuckAtZero().Err()
}

// bracketedIndex matches the ^{( of α^{(k)}, which nobody writes for a power.
var bracketedIndex = regexp.MustCompile(`\^\s*\{\s*\(`)

// changes reports whether a name holds a value of the current step, as alpha does and a constant does not.
func (r *Rule) changes(name string) bool {
	return name == stepSize || name == loss || slices.Contains(r.kept(), name) && len(assigning(name, r.statements)) > 0
}

// isRaisedToStep reports whether an expression is written with a superscript that could number a step: k, k + 1, k − 1 or 0.
func isRaisedToStep(e *formula.Expression) bool {
	if e.Operator != "^" || e.Typed == "" {
		return false
	}
	index := e.Operands[1]
	if index.Operator == "+" || index.Operator == "-" {
		isShift := func(a, b *formula.Expression) bool {
			return a.Name == stepNumber && b.Operator == "number" && b.Value == math.Trunc(b.Value)
		}
		return isShift(index.Operands[0], index.Operands[1]) || isShift(index.Operands[1], index.Operands[0])
	}
	return index.Name == stepNumber || isZeroNumber(index)
}

func isZeroNumber(e *formula.Expression) bool { return e.Operator == "number" && e.Value == 0 }

// stuckAtZero refuses a kept name that stays zero because it starts there. Of several, it names the one whose init line frees the most.
func (r *Rule) stuckAtZero() (mistake *message.Message) {
	stuck := r.zeros("")
	fewest := len(stuck)
	for _, name := range r.kept() {
		lines := assigning(name, r.statements)
		if !stuck[name] || len(lines) == 0 {
			continue
		}
		if left := len(r.zeros(name)); left < fewest {
			fewest, mistake = left, lines[0].mistake("rule.stuck", lines[0].typed)
		}
	}
	return mistake
}

// zeros returns the names that start at zero and that no line can move from it, if one more name is given another start.
// A zero that is written out counts as meant, so that wd = 0 can switch a term off.
func (r *Rule) zeros(started string) map[string]bool {
	zeros := map[string]bool{}
	for _, s := range r.statements {
		zeros[s.target] = r.isOwn(s.target) && s.target != started
	}
	for _, s := range r.starts {
		zeros[s.target] = zeros[s.target] && isZeroNumber(s.value)
	}
	for found := true; found; {
		found = false
		for _, s := range r.statements {
			if zeros[s.target] && !isZero(s.value, zeros) {
				zeros[s.target], found = false, true
			}
		}
	}
	maps.DeleteFunc(zeros, func(_ string, isZero bool) bool { return !isZero })
	return zeros
}

// isZero reports whether an expression is zero whenever the given names are.
func isZero(e *formula.Expression, zeros map[string]bool) bool {
	if len(e.Operands) == 0 {
		return zeros[e.Name]
	}
	first, last := e.Operands[0], e.Operands[len(e.Operands)-1]
	a := isZero(first, zeros)
	b := len(e.Operands) == 2 && isZero(last, zeros)
	switch e.Operator {
	case "*", "dot":
		return a || b
	case "+", "-", "max":
		return a && b
	case "min":
		return a && b || a && isNeverNegative(last) || b && isNeverNegative(first)
	case "^":
		return a && last.Value > 0
	case "/", "negate", "norm", "sum", "mean":
		return a
	case "grad", "logaddexp":
		return false
	default:
		return a && formula.Function(e.Operator)(0) == 0
	}
}

func isNeverNegative(e *formula.Expression) bool {
	switch e.Operator {
	case "number", "norm", "abs", "sqrt", "square", "exp", "relu":
		return true
	case "name":
		return e.Name == stepNumber || e.Name == stepSize
	case "^":
		return e.Operands[1].Value == 2 || isNeverNegative(e.Operands[0])
	case "+", "*", "/", "sum", "mean":
		return !slices.ContainsFunc(e.Operands, func(operand *formula.Expression) bool { return !isNeverNegative(operand) })
	default:
		return false
	}
}
