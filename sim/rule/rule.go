// Package rule reads an update rule of a few lines, typed as on paper, and makes a transform of it.
//
//	lion, err := rule.Parse(`
//		c = b1*m + (1 - b1)*g
//		m = b2*m + (1 - b2)*g
//		x = x - alpha*sign(c)`, map[string]float64{"b1": 0.9, "b2": 0.99})
//
// docs/rules.md describes the language.
package rule

import (
	"iter"
	"math"
	"slices"

	"sgdlab/sim/formula"
	"sgdlab/sim/optim"
)

// Limits on a rule.
const (
	MaxLength     = 4000
	MaxLines      = 40
	MaxOperations = 400
	MaxConstants  = 16
)

// The names that every rule has, under their main spellings.
const (
	iterate, gradient, loss = "x", "g", "f"
	stepSize, stepNumber    = "α", "k"
)

var inputs = []string{iterate, gradient, loss, stepSize, stepNumber}

// numbers are known unless a rule has its own use for the name.
var numbers = map[string]float64{"π": math.Pi, "e": math.E}

// Rule is a checked rule with its constants. It is an [optim.Transform] that moves x itself.
type Rule struct {
	// statements run at every step, and inits are the lines that begin with init.
	statements, inits []statement
	// starts run before the first step. They are the inits, and a line for each copy of x.
	starts   []statement
	comments []string
	// constants, assigned and vectors go by main spellings.
	constants         map[string]float64
	assigned, vectors map[string]bool
	traits            optim.Traits
}

var _ optim.Transform = (*Rule)(nil)

// Parse reads a rule. Its errors are of type [*sgdlab/sim/message.Message]. A mistake in one place has the arguments
// line and position, both from 1, and text.
func Parse(text string, constants map[string]float64) (*Rule, error) {
	r, err := ParseUnchecked(text, constants)
	if err != nil {
		return nil, err
	}
	if err := r.Misreading(); err != nil {
		return nil, err
	}
	return r, nil
}

// ParseUnchecked is [Parse], but accepts a rule with a [Rule.Misreading], which a saved scene may hold.
func ParseUnchecked(text string, constants map[string]float64) (*Rule, error) {
	r, mistake := read(text, constants)
	if mistake == nil {
		mistake = r.check()
	}
	if mistake != nil {
		return nil, mistake
	}
	return r, nil
}

// lines returns all that were typed, in the order in which they first run.
func (r *Rule) lines() []statement { return slices.Concat(r.inits, r.statements) }

// Traits tells a run what the rule costs.
func (r *Rule) Traits() optim.Traits { return r.traits }

// TeX typesets each line.
func (r *Rule) TeX() (lines []string) {
	for _, s := range r.inits {
		lines = append(lines, `\text{init }`+s.tex)
	}
	for _, s := range r.statements {
		lines = append(lines, s.tex)
	}
	return lines
}

// parts yields an expression and all that it is made of.
func parts(e *formula.Expression) iter.Seq[*formula.Expression] {
	return func(yield func(*formula.Expression) bool) { visit(e, yield) }
}

func visit(e *formula.Expression, goesOn func(*formula.Expression) bool) bool {
	return goesOn(e) && !slices.ContainsFunc(e.Operands, func(operand *formula.Expression) bool { return !visit(operand, goesOn) })
}

// Fades reports whether a constant is a rate of decay: whether it multiplies a name in that name's own update, or is taken from 1.
func (r *Rule) Fades(constant string) bool {
	name := formula.MainSpelling(constant)
	for _, s := range r.statements {
		for e := range parts(s.value) {
			has := func(name string) bool {
				return slices.ContainsFunc(e.Operands, func(operand *formula.Expression) bool { return operand.Name == name })
			}
			keeps, complements := e.Operator == "*" && s.target != iterate && has(s.target), e.Operator == "-" && e.Operands[0].Value == 1
			if has(name) && (keeps || complements) {
				return true
			}
		}
	}
	return false
}
