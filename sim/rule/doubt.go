package rule

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"sgdlab/sim/formula"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
)

// doubt finds what is allowed, but seldom meant.
func (r *Rule) doubt() *message.Message {
	for i, s := range r.statements {
		if s.value.Operator == "number" && (len(assigning(s.target, r.statements[i+1:])) > 0 || strings.HasSuffix(s.target, "_0")) {
			return s.mistake("rule.initialises", s.typed)
		}
		for e := range parts(s.value) {
			switch {
			case e.BeforeBracket && r.looksLikeFunction(e.Name):
				return s.mistake("rule.product", e)
			case isRaisedToStep(e) && r.changes(e.Operands[0].Name):
				return s.mistake("rule.power", e)
			}
		}
	}
	if doubt := r.emptyDifference(); doubt != nil {
		return doubt
	}
	if names := r.jumping(); names != nil {
		return message.New("rule.jumps", message.Args{"text": r.typedName(names[0])})
	}
	if r.traits.IgnoresSize {
		return message.New("rule.noSize", nil)
	}
	return nil
}

// looksLikeFunction reports whether a name is a function's too, or is a constant that is spelt as a word.
func (r *Rule) looksLikeFunction(name string) bool {
	_, isConstant := r.constants[name]
	return slices.Contains(sharedNames, name) || isConstant && utf8.RuneCountInString(name) > 2 && !strings.Contains(name, "_")
}

// emptyDifference finds an x − x_prev that is always zero, because the copy is made before it is used or after x has moved.
func (r *Rule) emptyDifference() *message.Message {
	equalsX := map[string]bool{iterate: true}
	// The second pass begins as every step but the first does.
	for pass := range 2 {
		for _, s := range r.statements {
			for e := range parts(s.value) {
				if pass > 0 && e.Operator == "-" && equalsX[e.Operands[0].Name] && equalsX[e.Operands[1].Name] && e.Operands[0].Name != e.Operands[1].Name {
					return s.mistake("rule.sameAsX", e.Operands[slices.IndexFunc(e.Operands, func(name *formula.Expression) bool { return name.Name != iterate })])
				}
			}
			if s.target == iterate && !equalsX[s.value.Name] {
				clear(equalsX)
			}
			equalsX[s.target] = s.target == iterate || equalsX[s.value.Name]
		}
	}
	return nil
}

// jumping returns the kept names that throw a run off a minimum because they start at zero and not at x, as Nesterov's y_prev does.
func (r *Rule) jumping() []string {
	names := slices.DeleteFunc(r.kept(), func(name string) bool { return !r.vectors[name] || len(assigning(name, r.starts)) > 0 })
	if len(names) == 0 || r.rests(nil) {
		return nil
	}
	for i, name := range names {
		if r.rests([]string{name}) {
			return []string{name}
		}
		for _, other := range names[:i] {
			if pair := []string{other, name}; r.rests(pair) {
				return pair
			}
		}
	}
	return nil
}

// rests reports whether x stays where it is on a flat function, if some more names start at x.
func (r *Rule) rests(atX []string) bool {
	const steps = 4
	trial := *r
	trial.starts = slices.Concat(r.starts, startingAtX(atX))
	flat := problem.New(1, 1, func(int, []float64, []float64) float64 { return 0 })
	run, _ := optim.NewRun(flat, optim.Settings{Steps: steps, Transforms: []optim.Transform{&trial}, Step: optim.Constant(0.1)})
	walker := run.NewWalker([]float64{1}, 1, nil)
	walker.AdvanceTo(steps)
	return math.Abs(walker.X[0]-1) < 1e-9
}
