package formula

import (
	"unicode/utf8"

	"sgdlab/sim/message"
)

// Expression is a parsed text with names of any length, for a caller that gives it a meaning.
type Expression struct {
	// Operator is "number", "name", one of + - * / ^, "negate", or the name of a function.
	Operator string
	Operands []*Expression
	// Value is a number's.
	Value float64
	// Name is a name's [MainSpelling], and Typed is how it was written.
	Name, Typed string
	// Position counts characters from 1 up to a name.
	Position int

	written *node
}

// vectorFunctions are known only in an [Expression], and have this TeX.
var vectorFunctions = map[string]string{"norm": `\left\|%s\right\|`, "grad": named("grad")}

var operatorSigns = map[operator]string{
	opNumber: "number", opVariable: "name", opNegate: "negate", opAdd: "+", opSubtract: "-", opMultiply: "*", opDivide: "/", opPower: "^",
}

// ParseExpression reads a text from the given character on. Besides the functions of a [Formula] it knows norm(v) or ‖v‖,
// dot(u, v) and grad(v). isDefined tells which names the caller has, and they take precedence. Mistakes are as for [Parse].
func ParseExpression(text string, from int, isDefined func(name string) bool) (*Expression, *message.Message) {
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
	if n.op == opVariable {
		e.Name, e.Typed, e.Position = MainSpelling(n.typed), n.typed, n.index+1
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
