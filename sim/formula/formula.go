// Package formula reads functions of x, or of x and y, as people type them, and
// evaluates them with exact derivatives.
//
//	f, err := formula.Parse("2sin(θ) + 0.1θ^2")
//	value := f.At(5, 0) // value.V, value.DX, value.DY
package formula

import "math"

// Limits on one formula.
const (
	MaxLength  = 500
	MaxNesting = 40
)

// Dual is a value and its derivatives by x and y.
type Dual struct{ V, DX, DY float64 }

// Plus returns the sum.
func (d Dual) Plus(e Dual) Dual { return Dual{d.V + e.V, d.DX + e.DX, d.DY + e.DY} }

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

// Formula is a parsed function.
type Formula struct {
	// At evaluates it. The value is NaN outside the function's domain.
	At  func(x, y float64) Dual
	TeX string
	Traits
}

// Traits are what can be told of a function from how it is written.
type Traits struct {
	UsesY bool
	// Partial is set if it may be undefined somewhere, and Kinked if its slope may jump.
	Partial, Kinked bool
	// Operations is the number of operations in one evaluation.
	Operations int
}

// How tightly the TeX of a node holds together.
const (
	sumLevel = iota
	productLevel
	powerLevel
	atomLevel
)

type node struct {
	Formula
	level    int
	constant bool
}

func (n node) wrapped(level int) string {
	if n.level < level {
		return `\left(` + n.TeX + `\right)`
	}
	return n.TeX
}

func constant(value float64, tex string, level int) node {
	return node{Formula{At: func(_, _ float64) Dual { return Dual{V: value} }, TeX: tex}, level, true}
}

// combine makes a node of an operation on operands, worked out now if they are all constant.
func combine(at func(x, y float64) Dual, tex string, level int, own Traits, operands ...node) node {
	isConstant := true
	own.Operations = 1
	for _, operand := range operands {
		isConstant = isConstant && operand.constant
		own.UsesY, own.Partial, own.Kinked = own.UsesY || operand.UsesY, own.Partial || operand.Partial, own.Kinked || operand.Kinked
		own.Operations += operand.Operations
	}
	if !isConstant {
		return node{Formula{at, tex, own}, level, false}
	}
	value := at(0, 0).V
	folded := constant(value, tex, level)
	folded.Partial = math.IsNaN(value) || math.IsInf(value, 0)
	return folded
}

func add(a, b node, sign float64) node {
	tex := a.TeX + "+" + b.wrapped(productLevel)
	if sign < 0 {
		tex = a.TeX + "-" + b.wrapped(productLevel)
	}
	left, right := a.At, b.At
	return combine(func(x, y float64) Dual {
		u, v := left(x, y), right(x, y)
		return Dual{u.V + sign*v.V, u.DX + sign*v.DX, u.DY + sign*v.DY}
	}, tex, sumLevel, Traits{}, a, b)
}

func negate(a node) node {
	inner := a.At
	return combine(func(x, y float64) Dual {
		u := inner(x, y)
		return Dual{-u.V, -u.DX, -u.DY}
	}, "-"+a.wrapped(productLevel), sumLevel, Traits{}, a)
}

func multiply(a, b node) node {
	second, between := b.wrapped(productLevel), `\,`
	if isDigit(rune(second[0])) || b.level == productLevel {
		between = `\cdot `
	}
	left, right := a.At, b.At
	return combine(func(x, y float64) Dual {
		u, v := left(x, y), right(x, y)
		return Dual{u.V * v.V, u.DX*v.V + u.V*v.DX, u.DY*v.V + u.V*v.DY}
	}, a.wrapped(productLevel)+between+second, productLevel, Traits{}, a, b)
}

func divide(a, b node) node {
	left, right := a.At, b.At
	return combine(func(x, y float64) Dual {
		u, v := left(x, y), right(x, y)
		q := u.V / v.V
		return Dual{q, (u.DX - q*v.DX) / v.V, (u.DY - q*v.DY) / v.V}
	}, `\frac{`+a.TeX+`}{`+b.TeX+`}`, productLevel, Traits{Partial: !b.constant || right(0, 0).V == 0}, a, b)
}

func raise(a, b node) node {
	tex, base, exponent := a.wrapped(atomLevel)+"^{"+b.TeX+"}", a.At, b.At
	if !b.constant {
		return combine(func(x, y float64) Dual {
			u, v := base(x, y), exponent(x, y)
			value := math.Pow(u.V, v.V)
			byBase, byExponent := u.chain(value, v.V*math.Pow(u.V, v.V-1)), v.chain(value, value*math.Log(u.V))
			return Dual{value, byBase.DX + byExponent.DX, byBase.DY + byExponent.DY}
		}, tex, powerLevel, Traits{Partial: !a.constant || base(0, 0).V <= 0}, a, b)
	}
	power := exponent(0, 0).V
	at := func(x, y float64) Dual {
		u := base(x, y)
		return u.chain(math.Pow(u.V, power), power*math.Pow(u.V, power-1))
	}
	switch power {
	case 0:
		at = func(x, y float64) Dual { return Dual{V: 1 + 0*base(x, y).V} }
	case 2:
		at = func(x, y float64) Dual {
			u := base(x, y)
			return Dual{u.V * u.V, 2 * u.V * u.DX, 2 * u.V * u.DY}
		}
	}
	return combine(at, tex, powerLevel, Traits{Partial: power < 0 || power != math.Trunc(power)}, a, b)
}
