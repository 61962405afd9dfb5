package formula

import "math"

// Dual is a value and its derivatives by x and y.
type Dual struct{ V, DX, DY float64 }

// Plus returns the sum.
func (d Dual) Plus(e Dual) Dual { return Dual{d.V + e.V, d.DX + e.DX, d.DY + e.DY} }

func (d Dual) isFinite() bool {
	return max(math.Abs(d.V), math.Abs(d.DX), math.Abs(d.DY)) <= math.MaxFloat64
}

// chain applies a function with the given value and slope. A derivative that is zero stays zero, whatever the slope.
func (d Dual) chain(value, slope float64) Dual {
	result := Dual{V: value}
	if d.DX != 0 {
		result.DX = slope * d.DX
	}
	if d.DY != 0 {
		result.DY = slope * d.DY
	}
	return result
}

// Evaluator returns an expression's value and derivatives at a point.
type Evaluator func(x, y float64) Dual

func (n *node) evaluator() Evaluator {
	if n.compiled == nil {
		n.compiled = n.compile()
	}
	return n.compiled
}

// compile makes one closure for each node, so that no operator is looked up while a run steps.
func (n *node) compile() Evaluator {
	var operands [2]Evaluator
	for i, operand := range n.operands {
		operands[i] = operand.evaluator()
	}
	a, b := operands[0], operands[1]
	switch n.op {
	case opNumber:
		value := n.value
		return func(_, _ float64) Dual { return Dual{V: value} }
	case opVariable:
		if n.index == 0 {
			return func(x, _ float64) Dual { return Dual{x, 1, 0} }
		}
		return func(_, y float64) Dual { return Dual{y, 0, 1} }
	case opNegate:
		return func(x, y float64) Dual {
			u := a(x, y)
			return Dual{-u.V, -u.DX, -u.DY}
		}
	case opAdd:
		return func(x, y float64) Dual { return a(x, y).Plus(b(x, y)) }
	case opSubtract:
		return func(x, y float64) Dual {
			u, v := a(x, y), b(x, y)
			return Dual{u.V - v.V, u.DX - v.DX, u.DY - v.DY}
		}
	case opMultiply:
		return func(x, y float64) Dual {
			u, v := a(x, y), b(x, y)
			return Dual{u.V * v.V, u.DX*v.V + u.V*v.DX, u.DY*v.V + u.V*v.DY}
		}
	case opDivide:
		return func(x, y float64) Dual {
			u, v := a(x, y), b(x, y)
			q := u.V / v.V
			return Dual{q, (u.DX - q*v.DX) / v.V, (u.DY - q*v.DY) / v.V}
		}
	case opPower:
		if exponent := n.operands[1]; exponent.isNumber() {
			return constantPower(a, exponent.value)
		}
		return variablePower(a, b)
	case opMax:
		return extreme(1, a, b)
	case opMin:
		return extreme(-1, a, b)
	case opLogAddExp:
		return logAddExp(a, b)
	default:
		at := functions[n.name].at
		return func(x, y float64) Dual {
			u := a(x, y)
			return u.chain(at(u.V))
		}
	}
}

func constantPower(base Evaluator, exponent float64) Evaluator {
	switch exponent {
	case 0:
		return func(x, y float64) Dual { return Dual{V: 1 + 0*base(x, y).V} }
	case 2:
		return func(x, y float64) Dual {
			u := base(x, y)
			return Dual{u.V * u.V, 2 * u.V * u.DX, 2 * u.V * u.DY}
		}
	}
	return func(x, y float64) Dual {
		u := base(x, y)
		return u.chain(math.Pow(u.V, exponent), exponent*math.Pow(u.V, exponent-1))
	}
}

func variablePower(base, exponent Evaluator) Evaluator {
	return func(x, y float64) Dual {
		u, v := base(x, y), exponent(x, y)
		value := math.Pow(u.V, v.V)
		return u.chain(value, v.V*math.Pow(u.V, v.V-1)).Plus(v.chain(0, value*math.Log(u.V)))
	}
}

func extreme(direction float64, a, b Evaluator) Evaluator {
	return func(x, y float64) Dual {
		u, v := a(x, y), b(x, y)
		if direction*u.V >= direction*v.V || math.IsNaN(u.V) {
			return u
		}
		return v
	}
}

func logAddExp(a, b Evaluator) Evaluator {
	return func(x, y float64) Dual {
		high, low := a(x, y), b(x, y)
		if low.V > high.V {
			high, low = low, high
		}
		tail := math.Exp(low.V - high.V)
		return high.chain(high.V, 1/(1+tail)).Plus(low.chain(math.Log1p(tail), tail/(1+tail)))
	}
}
