package formula

import "unicode/utf8"

// Expression is a parsed text with names of any length, for a caller that gives it a meaning.
type Expression struct {
	// Operator is "number", "name", one of + - * / ^, "negate", or the name of a function.
	Operator string
	Operands []*Expression
	// Value is a number's.
	Value float64
	// Name is a name's [MainSpelling].
	Name string
	// Typed is how a name, or a power with the sign ^, was written. Position counts characters from 1 up to it.
	Typed    string
	Position int
	// BeforeBracket is set for a name that is followed by a bracket, and so looks like a function.
	BeforeBracket bool

	written *node
}

// vectorFunctions are known only in an [Expression], and have this TeX.
var vectorFunctions = map[string]string{"norm": `\left\|%s\right\|`, "grad": named("grad"), "sum": named("sum"), "mean": named("mean")}

var operatorSigns = map[operator]string{
	opNumber: "number", opVariable: "name", opNegate: "negate", opAdd: "+", opSubtract: "-", opMultiply: "*", opDivide: "/", opPower: "^",
}

// ParseExpression reads a text from the given character on. Besides the functions of a [Formula] it knows norm(v) or ‖v‖,
// dot(u, v), sum(v), mean(v) and grad(v).
// isDefined tells which names the caller has, and they take precedence. Mistakes are as for [Parse].
func ParseExpression(text string, from int, isDefined func(name string) bool) (*Expression, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, tooLong()
	}
	p := &parser{scanner: newScanner(text), isDefined: isDefined}
	p.markVectorSigns()
	p.at = from
	root := p.whole()
	if p.fault != nil {
		return nil, p.fault
	}
	return root.expression(), nil
}

func (n *node) expression() *Expression {
	e := &Expression{Operator: operatorSigns[n.op], Value: n.value, written: n}
	if e.Operator == "" {
		e.Operator = n.name
	}
	e.Typed, e.Position, e.BeforeBracket = n.typed, n.index+1, n.beforeBracket
	if n.op == opVariable {
		e.Name = MainSpelling(n.typed)
	}
	for _, operand := range n.operands {
		e.Operands = append(e.Operands, operand.expression())
	}
	return e
}

// TeX typesets the expression as it was written.
func (e *Expression) TeX() string { return typeset(e.written) }

// Function returns the function of one number that an operator names.
func Function(operator string) func(float64) float64 {
	at := functions[operator].at
	return func(v float64) float64 {
		value, _ := at(v)
		return value
	}
}
