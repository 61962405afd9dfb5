package rule

import (
	"slices"

	"sgdlab/sim/formula"
)

// isOwn reports whether a name is neither an input nor a constant, and a line assigns it.
func (r *Rule) isOwn(name string) bool { return r.assigned[name] && !slices.Contains(inputs, name) }

// kept lists the names whose value passes from one step to the next, so that their first value matters.
func (r *Rule) kept() []string {
	return slices.DeleteFunc(readFirst(r.statements), func(name string) bool { return !r.isOwn(name) })
}

// assigning returns those of the lines that assign a name.
func assigning(name string, lines []statement) []statement {
	return slices.DeleteFunc(slices.Clone(lines), func(s statement) bool { return s.target != name })
}

// typedName returns one of the rule's own names as it is first written.
func (r *Rule) typedName(name string) string { return assigning(name, r.lines())[0].typed.Typed }

// copiesOfX lists the kept names that have no init line and are only ever assigned x, or another such copy.
func (r *Rule) copiesOfX() []string {
	isCopy := map[string]bool{iterate: true}
	for found := true; found; {
		found = false
		for _, s := range r.statements {
			isOther := func(line statement) bool { return line.isInit || !isCopy[line.value.Name] }
			if r.isOwn(s.target) && !isCopy[s.target] && !slices.ContainsFunc(assigning(s.target, r.lines()), isOther) {
				isCopy[s.target], found = true, true
			}
		}
	}
	return slices.DeleteFunc(r.kept(), func(name string) bool { return !isCopy[name] })
}

// CopiesOfX returns, as they are typed, the names that start at the starting point without an init line.
func (r *Rule) CopiesOfX() (names []string) {
	for _, name := range r.copiesOfX() {
		names = append(names, r.typedName(name))
	}
	return names
}

// startingAtX returns the init lines that start names at the starting point.
func startingAtX(names []string) (lines []statement) {
	x, _ := formula.ParseExpression(iterate, 0, func(string) bool { return true })
	for _, name := range names {
		lines = append(lines, statement{target: name, value: x, written: x, isInit: true})
	}
	return lines
}

// firstValues typesets what each kept name holds when the first step begins.
func (r *Rule) firstValues() (values []string) {
	for _, name := range r.kept() {
		value := "0"
		if inits := assigning(name, r.starts); len(inits) > 0 {
			last := inits[len(inits)-1]
			if value = last.written.TeX(); last.value != last.written {
				value = formula.NameTeX(last.typed.Typed) + last.value.Operator + `\left(` + value + `\right)`
			}
		}
		values = append(values, formula.NameTeX(r.typedName(name))+"="+value)
	}
	return values
}
