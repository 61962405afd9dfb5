package rule

import (
	"slices"

	"sgdlab/sim/formula"
	"sgdlab/sim/optim"
)

// register holds one number, or one for each coordinate.
type register []float64

// isLong reports whether a call costs less than a loop over the register.
func (r register) isLong() bool { return len(r) >= 16 }

// machine is a rule compiled for one repeat: closures that each do one operation on whole registers.
type machine struct {
	*Rule
	dim          int
	names        map[string]register
	instructions []func()
	step         *optim.Step
}

// Start implements [optim.Transform].
func (r *Rule) Start(dim int) optim.Update {
	m := &machine{Rule: r, dim: dim, names: map[string]register{}}
	starts, instructions := m.compileAll(r.starts), m.compileAll(r.statements)
	x, g, f, alpha, k := m.named(iterate), m.named(gradient), m.named(loss), m.named(stepSize), m.named(stepNumber)
	return func(step *optim.Step) {
		m.step, k[0] = step, float64(step.Number)
		switch {
		case r.traits.IgnoresEstimate:
			copy(x, step.X)
		case x.isLong():
			copy(x, step.X)
			copy(g, step.Direction)
			clear(step.Direction)
		default:
			for j, direction := range step.Direction {
				x[j], g[j], step.Direction[j] = step.X[j], direction, 0
			}
		}
		fill(alpha, step.Size)
		if r.traits.ReadsLoss {
			fill(f, step.Loss())
		}
		if starts != nil {
			// Weight decay may have moved X already.
			copy(x, step.From())
			for _, instruction := range starts {
				instruction()
			}
			copy(x, step.X)
			starts = nil
		}
		for _, instruction := range instructions {
			instruction()
		}
		copy(step.X, x)
	}
}

func (m *machine) compileAll(lines []statement) []func() {
	m.instructions = nil
	for _, s := range lines {
		m.compileStatement(s)
	}
	return m.instructions
}

func (m *machine) newRegister(isVector bool) register {
	if isVector {
		return make(register, m.dim)
	}
	return make(register, 1)
}

func (m *machine) named(name string) register {
	if m.names[name] == nil {
		m.names[name] = m.newRegister(m.vectors[name])
		if value, isConstant := m.constants[name]; isConstant {
			m.names[name][0] = value
		} else if !m.isDefined(name) {
			m.names[name][0] = numbers[name]
		}
	}
	return m.names[name]
}

// isFixed reports whether an expression has the same value at every step.
func (m *machine) isFixed(e *formula.Expression) bool {
	if e.Operator == "name" {
		return !m.assigned[e.Name] && !slices.Contains(inputs, e.Name)
	}
	return e.Operator != "grad" && !slices.ContainsFunc(e.Operands, func(operand *formula.Expression) bool { return !m.isFixed(operand) })
}

func (m *machine) compileStatement(s statement) {
	target := m.named(s.target)
	// Arithmetic goes element by element, so it can write straight into a register that it reads.
	if isArithmetic := len(s.value.Operands) == 2 && slices.Contains([]string{"+", "-", "*", "/"}, s.value.Operator); isArithmetic && m.isVector(s.value) {
		instruction := m.instruction(s.value, target)
		m.instructions = append(m.instructions, instruction)
		return
	}
	value := m.compile(s.value)
	m.instructions = append(m.instructions, assign(target, value))
}

// compile appends the instructions that compute an expression, and returns the register that then holds it.
func (m *machine) compile(e *formula.Expression) register {
	switch e.Operator {
	case "number":
		return register{e.Value}
	case "name":
		return m.named(e.Name)
	}
	out := m.newRegister(m.isVector(e))
	if instruction := m.instruction(e, out); m.isFixed(e) {
		instruction()
	} else {
		m.instructions = append(m.instructions, instruction)
	}
	return out
}

func (m *machine) instruction(e *formula.Expression, out register) func() {
	first, last := e.Operands[0], e.Operands[len(e.Operands)-1]
	switch {
	case e.Operator == "grad":
		at := m.widened(m.compile(first), m.dim)
		return func() { m.step.Gradient(at, out) }
	case len(e.Operands) == 1:
		return unary(e.Operator, out, m.compile(first))
	case (e.Operator == "+" || e.Operator == "-") && m.isVector(first) && m.isVector(last):
		a, u := m.scaled(first)
		b, v := m.scaled(last)
		return combination(out, a, u, e.Operator == "-", b, v)
	case e.Operator == "^" && last.Operator == "number" && last.Value == 2:
		u := m.compile(first)
		return binary("*", out, u, u)
	case e.Operator == "^" && len(out) == 1 && m.isFixed(first):
		return runningPower(out, m.compile(first), m.compile(last))
	}
	u, v := m.compile(first), m.compile(last)
	if instruction := onNumbers(e.Operator, u, v, &out[0]); instruction != nil {
		return instruction
	}
	if instruction := withNumber(e.Operator, out, u, v); instruction != nil {
		return instruction
	}
	width := max(len(u), len(v))
	return binary(e.Operator, out, m.widened(u, width), m.widened(v, width))
}

// scaled compiles a vector as a number times a vector, so that a·u + b·v takes one pass.
func (m *machine) scaled(e *formula.Expression) (factor, vector register) {
	if e.Operator == "*" && !m.isVector(e.Operands[0]) {
		return m.compile(e.Operands[0]), m.compile(e.Operands[1])
	}
	return register{1}, m.compile(e)
}

// widened repeats a single number to the given width.
func (m *machine) widened(u register, width int) register {
	if len(u) == width {
		return u
	}
	wide := make(register, width)
	m.instructions = append(m.instructions, assign(wide, u))
	return wide
}
