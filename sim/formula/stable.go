package formula

import (
	"math"
	"slices"
)

// stabilise rewrites the logistic forms, such as 1/(1 + exp(−u)) and ln(exp(u) + exp(v)), so that no exponential in
// them overflows and no small value is lost beside a 1. It is a rule for rewritten, after fold.
func stabilise(n *node) *node {
	a, b := n.pair()
	switch {
	case n.op == opPower && a.is(math.E):
		return call("exp", b)
	case n.op == opPower && b.is(-1) && isExponential(a):
		return ratio(number(1), a)
	case n.op == opPower && b.isNumber() && b.value < 0 && isExponential(a):
		return call("exp", logOf(n))
	case n.op == opMultiply && isExponential(a) && isExponential(b):
		return call("exp", logOf(n))
	case n.op == opDivide && isExponential(b):
		return ratio(a, b)
	case n.op == opSubtract && a.is(1) && b.calls("sigmoid"):
		return call("sigmoid", negated(b.operands[0]))
	case n.calls("log1p") && isExponential(a):
		return operation(opLogAddExp, number(0), logOf(a))
	case n.op == opCall && logarithms[n.name] != 0 && isExponential(a):
		return scaled(logOf(a), 1/logarithms[n.name])
	}
	return n
}

func negated(n *node) *node { return operation(opNegate, n) }

func scaled(n *node, factor float64) *node {
	if factor == 1 {
		return n
	}
	return operation(opMultiply, number(factor), n)
}

// isExponential reports whether an expression varies, and is made of exponentials and positive numbers in a way that keeps it positive.
func isExponential(n *node) bool { return !n.isNumber() && logOf(n) != nil }

// logOf returns the logarithm of a positive number or an exponential expression, with no exponential left in it. It is nil for any other.
func logOf(n *node) *node {
	a, b := n.pair()
	switch {
	case n.isNumber() && n.value > 0:
		return number(math.Log(n.value))
	case n.calls("exp"):
		return a
	case n.calls("sigmoid"):
		return negated(call("softplus", negated(a)))
	case n.calls("cosh"):
		return operation(opSubtract, operation(opAdd, a, call("softplus", scaled(a, -2))), number(math.Ln2))
	case n.op == opPower && a.isNumber() && a.value > 0:
		return scaled(b, math.Log(a.value))
	case n.op == opPower && b.isNumber():
		if base := logOf(a); base != nil {
			return scaled(base, b.value)
		}
	}
	onLogs, ok := map[operator]operator{opAdd: opLogAddExp, opMultiply: opAdd, opDivide: opSubtract}[n.op]
	if !ok {
		return nil
	}
	if logs := []*node{logOf(a), logOf(b)}; !slices.Contains(logs, nil) {
		return operation(onLogs, logs...)
	}
	return nil
}

// ratio divides by an exponential expression.
func ratio(numerator, denominator *node) *node {
	// Each term of the numerator gets a copy of the denominator, so nested ones must not multiply without bound.
	const longestCopied = 30
	isSum := numerator.op == opAdd || numerator.op == opSubtract
	if isSum && numerator.contains(isExponential) && denominator.operations() <= longestCopied {
		return operation(numerator.op, ratio(numerator.operands[0], denominator), ratio(numerator.operands[1], denominator))
	}
	if numerator.op == opNegate {
		return negated(ratio(numerator.operands[0], denominator))
	}

	terms := denominator.flattened(opAdd)
	factors := numerator.flattened(opMultiply)
	others := slices.DeleteFunc(slices.Clone(factors), func(factor *node) bool { return isExponential(factor) || factor.is(1) })
	part := number(1)
	if exponentials := slices.DeleteFunc(factors, func(factor *node) bool { return !isExponential(factor) }); len(exponentials) > 0 {
		part = chained(opMultiply, exponentials)
	}
	share := call("exp", operation(opSubtract, logOf(part), logOf(denominator)))
	if at := slices.IndexFunc(terms, part.equals); at >= 0 && len(terms) > 1 {
		rest := chained(opAdd, slices.Delete(terms, at, at+1))
		share = call("sigmoid", operation(opSubtract, logOf(part), logOf(rest)))
	}
	return chained(opMultiply, append(others, share))
}
