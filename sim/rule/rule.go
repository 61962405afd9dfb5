// Package rule reads an update rule of a few lines, typed as on paper, and makes a transform of it.
//
//	lion, mistake := rule.Parse(`
//		c = b1*m + (1 - b1)*g
//		m = b2*m + (1 - b2)*g
//		x = x - alpha*sign(c)`, map[string]float64{"b1": 0.9, "b2": 0.99})
//
// docs/rules.md describes the language.
package rule

import (
	"math"
	"slices"

	"sgdlab/sim/formula"
	"sgdlab/sim/message"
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
	statements []statement
	// constants, assigned and vectors go by main spellings.
	constants         map[string]float64
	assigned, vectors map[string]bool
	traits            optim.Traits
}

var _ optim.Transform = (*Rule)(nil)

// Parse reads a rule. A mistake in one place has the arguments line and position, both from 1, and text.
func Parse(text string, constants map[string]float64) (*Rule, *message.Message) {
	r, mistake := read(text, constants)
	if mistake != nil {
		return nil, mistake
	}
	if mistake := r.check(); mistake != nil {
		return nil, mistake
	}
	r.inferVectors()
	r.inferTraits()
	return r, nil
}

// Traits tells a run what the rule costs.
func (r *Rule) Traits() optim.Traits { return r.traits }

// TeX typesets each line.
func (r *Rule) TeX() (lines []string) {
	for _, s := range r.statements {
		lines = append(lines, s.tex)
	}
	return lines
}

// each visits every part of an expression.
func each(e *formula.Expression, visit func(*formula.Expression)) {
	visit(e)
	for _, operand := range e.Operands {
		each(operand, visit)
	}
}

// Fades reports whether a constant is a rate of decay: whether it multiplies a name in that name's own update, or is taken from 1.
func (r *Rule) Fades(constant string) (fades bool) {
	name := formula.MainSpelling(constant)
	for _, s := range r.statements {
		each(s.value, func(e *formula.Expression) {
			has := func(name string) bool {
				return slices.ContainsFunc(e.Operands, func(operand *formula.Expression) bool { return operand.Name == name })
			}
			keeps, complements := e.Operator == "*" && s.target != iterate && has(s.target), e.Operator == "-" && e.Operands[0].Value == 1
			fades = fades || has(name) && (keeps || complements)
		})
	}
	return fades
}
