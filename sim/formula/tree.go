package formula

import "slices"

type operator int

const (
	opNumber operator = iota
	opVariable
	opNegate
	opAdd
	opSubtract
	opMultiply
	opDivide
	opPower
	opCall
	opMax
	opMin
	// opLogAddExp is ln(exp(a) + exp(b)).
	opLogAddExp
	opDot
)

// node is an expression.
type node struct {
	op       operator
	operands []*node
	// value is a number's, and index a variable's: 0 for x and 1 for y, or in an Expression its place in the text.
	value float64
	index int
	// name is the function of a call, or the TeX of a number or a variable.
	name string
	// typed and beforeBracket are those of an [Expression].
	typed         string
	beforeBracket bool
	// compiled is set by evaluator.
	compiled Evaluator
}

func number(value float64) *node { return &node{op: opNumber, value: value} }

func operation(op operator, operands ...*node) *node { return &node{op: op, operands: operands} }

func call(name string, argument *node) *node {
	return &node{op: opCall, name: name, operands: []*node{argument}}
}

// pair returns the operands. The second is nil if there is only one.
func (n *node) pair() (a, b *node) {
	var both [2]*node
	copy(both[:], n.operands)
	return both[0], both[1]
}

func (n *node) isNumber() bool { return n.op == opNumber }

func (n *node) is(value float64) bool { return n.isNumber() && n.value == value }

func (n *node) calls(name string) bool { return n.op == opCall && n.name == name }

func (n *node) equals(m *node) bool {
	return n.op == m.op && n.value == m.value && n.index == m.index && (n.op != opCall || n.name == m.name) &&
		slices.EqualFunc(n.operands, m.operands, (*node).equals)
}

func (n *node) contains(wanted func(*node) bool) bool {
	return wanted(n) || slices.ContainsFunc(n.operands, func(operand *node) bool { return operand.contains(wanted) })
}

func (n *node) operations() int {
	count := min(len(n.operands), 1)
	for _, operand := range n.operands {
		count += operand.operations()
	}
	return count
}

// flattened returns the operands of a chain of one operator, such as the three terms of a + b + c.
func (n *node) flattened(op operator) []*node {
	if n.op != op {
		return []*node{n}
	}
	return append(n.operands[0].flattened(op), n.operands[1].flattened(op)...)
}

// chained is the opposite of flattened. It needs at least one operand.
func chained(op operator, operands []*node) *node {
	chain := operands[0]
	for _, operand := range operands[1:] {
		chain = operation(op, chain, operand)
	}
	return chain
}

// rewritten returns a copy with the rule applied to every node, from the leaves up.
func (n *node) rewritten(rule func(*node) *node) *node {
	own := &node{op: n.op, value: n.value, index: n.index, name: n.name}
	for _, operand := range n.operands {
		own.operands = append(own.operands, operand.rewritten(rule))
	}
	return rule(own)
}

// fold works out an operation on numbers.
func fold(n *node) *node {
	if len(n.operands) == 0 || slices.ContainsFunc(n.operands, func(operand *node) bool { return !operand.isNumber() }) {
		return n
	}
	return number(n.evaluator()(0, 0).V)
}
