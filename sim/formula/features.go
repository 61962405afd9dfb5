package formula

import (
	"math"
	"slices"
)

// Feature is a part of a formula that changes fastest where Argument is nearest to zero.
type Feature struct {
	Argument Evaluator
	// Order is p where the part behaves like |Argument|ᵖ. It is 0 for a jump or a pole, and infinite if the part is smooth.
	Order float64
}

// Breaks reports whether the slope jumps or has no bound, given what the argument does. A smooth argument that
// touches zero without changing sign vanishes like a square, which doubles the order.
func (f Feature) Breaks(touchesZero, changesSign bool) bool {
	return touchesZero && f.Order < 1 || changesSign && f.Order < 2
}

// featuresOf lists the features of an expression that is raised to the given power. So relu(x) has a kink, and relu(x)² has none.
func featuresOf(n *node, power float64) (features []Feature) {
	add := func(argument *node, order float64) {
		if !argument.isNumber() {
			features = append(features, Feature{argument.evaluator(), order})
		}
	}
	// A root is undefined where its argument is negative, whatever power follows.
	const rootOrder = 1.5
	a, b := n.pair()
	innerPower, smooth := 1.0, math.Inf(1)
	switch {
	case n.op == opPower && a.isNumber():
		add(b, smooth)
	case n.op == opPower && b.isNumber() && b.value >= 0:
		innerPower = power * b.value
		if b.value != math.Trunc(b.value) {
			add(a, min(innerPower, rootOrder))
		}
	case n.calls("sqrt"):
		innerPower = power / 2
		add(a, min(innerPower, rootOrder))
	case n.calls("cbrt"):
		add(a, power/3)
	case n.calls("abs"), n.calls("relu"):
		add(a, power)
	case n.op == opMax, n.op == opMin:
		if !a.is(0) && !b.is(0) {
			power = 1
		}
		add(operation(opSubtract, a, b), power)
	case n.op == opPower, n.calls("sign"), n.op == opCall && logarithms[n.name] != 0:
		add(a, 0)
	case n.op == opDivide:
		add(b, 0)
	case n.calls("log1p"):
		add(operation(opAdd, number(1), a), 0)
	case n.calls("tan"):
		add(call("cos", a), 0)
	case n.calls("cot"):
		add(call("sin", a), 0)
	case n.calls("asin"), n.calls("acos"):
		add(operation(opSubtract, number(1), call("abs", a)), 0.5)
	case n.op == opLogAddExp:
		add(operation(opSubtract, a, b), smooth)
	case n.calls("atan"), n.op == opCall && functions[n.name].saturates:
		add(a, smooth)
	}
	for _, operand := range n.operands {
		features = append(features, featuresOf(operand, innerPower)...)
	}
	return features
}

// isPartial reports whether the node's own operation may be undefined somewhere.
func (n *node) isPartial() bool {
	a, b := n.pair()
	switch n.op {
	case opNumber:
		return !Dual{V: n.value}.isFinite()
	case opDivide:
		return !b.isNumber() || b.value == 0
	case opPower:
		if b.isNumber() {
			return b.value < 0 || b.value != math.Trunc(b.value)
		}
		return !a.isNumber() || a.value <= 0
	default:
		return n.op == opCall && functions[n.name].partial
	}
}

// Overflows reports whether the value or a derivative is not finite only because some part is beyond the range of a float64.
func (f *Formula) Overflows(x, y float64) bool {
	return !f.At(x, y).isFinite() && f.root.overflows(x, y)
}

// overflows finds the first operation that failed, in a node that is not finite.
func (n *node) overflows(x, y float64) bool {
	if at := slices.IndexFunc(n.operands, func(operand *node) bool { return !operand.evaluator()(x, y).isFinite() }); at >= 0 {
		return n.operands[at].overflows(x, y)
	}
	if math.IsNaN(n.evaluator()(x, y).V) {
		return false
	}
	a, b := n.pair()
	if n.op == opDivide {
		a = b
	}
	switch {
	case n.op == opNumber, n.calls("asin"), n.calls("acos"), n.calls("log1p"):
		return false
	case a.evaluator()(x, y).V != 0:
		return true
	}
	// The argument is zero: a pole, unless it is an exponential that has underflowed.
	return a.contains(func(m *node) bool { return m.calls("exp") && m.evaluator()(x, y).V == 0 })
}

// Saturates reports whether some exponential part has levelled off so far that rounding hides its slope.
func (f *Formula) Saturates(x, y float64) bool {
	const hiddenSlope = 1e-12
	return f.root.contains(func(n *node) bool {
		a, b := n.pair()
		switch {
		case n.op == opLogAddExp:
			return math.Exp(-math.Abs(a.evaluator()(x, y).V-b.evaluator()(x, y).V)) < hiddenSlope
		case n.op == opPower && a.isNumber():
			return n.evaluator()(x, y).V < hiddenSlope
		case n.op == opCall && functions[n.name].saturates:
			_, slope := functions[n.name].at(a.evaluator()(x, y).V)
			return slope < hiddenSlope
		}
		return false
	})
}
