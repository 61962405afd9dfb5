package formula

import "math"

// Along returns the derivative along a direction, with its own derivatives by x and y. Those are the Hessian times the direction.
func (f *Formula) Along(x, y float64, direction [2]float64) Dual {
	return f.root.along(x, y, direction)
}

func (d Dual) times(e Dual) Dual { return Dual{d.V * e.V, d.DX*e.V + d.V*e.DX, d.DY*e.V + d.V*e.DY} }

func (d Dual) negated() Dual { return Dual{-d.V, -d.DX, -d.DY} }

func (d Dual) inverse() Dual { return d.chain(1/d.V, -1/(d.V*d.V)) }

// along applies the rules of differentiation to duals.
func (n *node) along(x, y float64, direction [2]float64) Dual {
	var values, slopes [2]Dual
	for i, operand := range n.operands {
		values[i], slopes[i] = operand.evaluator()(x, y), operand.along(x, y, direction)
	}
	u, v, du, dv, own := values[0], values[1], slopes[0], slopes[1], n.evaluator()(x, y)
	switch n.op {
	case opNumber:
		return Dual{}
	case opVariable:
		return Dual{V: direction[n.index]}
	case opNegate:
		return du.negated()
	case opAdd:
		return du.Plus(dv)
	case opSubtract:
		return du.Plus(dv.negated())
	case opMultiply:
		return du.times(v).Plus(u.times(dv))
	case opDivide:
		return du.Plus(own.times(dv).negated()).times(v.inverse())
	case opPower:
		if p := v.V; n.operands[1].isNumber() {
			return du.times(u.chain(powerTerm(p, u.V, p-1), powerTerm(p*(p-1), u.V, p-2)))
		}
		return own.times(dv.times(u.chain(math.Log(u.V), 1/u.V)).Plus(v.times(du).times(u.inverse())))
	case opMax, opMin:
		if own.V == u.V {
			return du
		}
		return dv
	case opLogAddExp:
		lead := u.Plus(v.negated())
		return dv.Plus(du.Plus(dv.negated()).times(lead.chain(functions["sigmoid"].at(lead.V))))
	default:
		value, slope := functions[n.name].at(u.V)
		return du.times(u.chain(slope, curvatures[n.name](u.V, value, slope)))
	}
}

// powerTerm is c·uᵖ, and zero if c is, whatever the power.
func powerTerm(c, u, p float64) float64 {
	if c == 0 {
		return 0
	}
	return c * math.Pow(u, p)
}

// curvatures gives each function's second derivative from its argument u, its value f and its slope s.
var curvatures = map[string]func(u, f, s float64) float64{
	"sin": opposite, "cos": opposite, "sinh": same, "cosh": same, "exp": same, "abs": flat, "sign": flat, "relu": flat,
	"ln": ofLogarithm, "log2": ofLogarithm, "log10": ofLogarithm, "tan": ofTangent, "cot": ofTangent, "asin": ofArc, "acos": ofArc,

	"atan":     func(u, _, s float64) float64 { return -2 * u * s * s },
	"tanh":     func(_, f, s float64) float64 { return -2 * f * s },
	"sqrt":     func(u, _, s float64) float64 { return -s / (2 * u) },
	"cbrt":     func(u, _, s float64) float64 { return -2 * s / (3 * u) },
	"square":   func(_, _, _ float64) float64 { return 2 },
	"log1p":    func(_, _, s float64) float64 { return -s * s },
	"sigmoid":  func(u, _, s float64) float64 { return -s * math.Tanh(u/2) },
	"softplus": func(u, _, s float64) float64 { return s * sigmoid(-u) },
}

func same(_, f, _ float64) float64        { return f }
func opposite(_, f, _ float64) float64    { return -f }
func flat(_, _, _ float64) float64        { return 0 }
func ofLogarithm(u, _, s float64) float64 { return -s / u }
func ofArc(u, _, s float64) float64       { return u * s * s * s }
func ofTangent(_, f, s float64) float64   { return 2 * math.Abs(s) * f }
