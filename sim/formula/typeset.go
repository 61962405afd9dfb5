package formula

import (
	"cmp"
	"fmt"
	"strings"
)

// How tightly the TeX of a node holds together.
const (
	sumLevel = iota
	productLevel
	powerLevel
	atomLevel
)

func levelOf(n *node) int {
	switch n.op {
	case opAdd, opSubtract, opNegate:
		return sumLevel
	case opMultiply, opDivide:
		return productLevel
	case opPower, opMax, opMin, opLogAddExp:
		return powerLevel
	}
	switch {
	case n.op == opCall && strings.Contains(callTeX(n), "("):
		return powerLevel
	case strings.Contains(n.name, `\times`):
		return productLevel
	}
	return atomLevel
}

// bracketed typesets a node in a place that needs the given level.
func bracketed(n *node, level int) string {
	if levelOf(n) < level {
		return `\left(` + typeset(n) + `\right)`
	}
	return typeset(n)
}

// typeset returns the TeX of an expression as it was written.
func typeset(n *node) string {
	a, b := n.pair()
	switch n.op {
	case opNegate:
		return "-" + bracketed(a, productLevel)
	case opAdd:
		return typeset(a) + "+" + bracketed(b, productLevel)
	case opSubtract:
		return typeset(a) + "-" + bracketed(b, productLevel)
	case opMultiply:
		second, between := bracketed(b, productLevel), `\,`
		if isDigit(rune(second[0])) || second[0] == '.' || levelOf(b) == productLevel {
			between = `\cdot `
		}
		return bracketed(a, productLevel) + between + second
	case opDivide:
		return `\frac{` + typeset(a) + `}{` + typeset(b) + `}`
	case opPower:
		return bracketed(a, atomLevel) + "^{" + typeset(b) + "}"
	case opMax, opMin, opLogAddExp:
		return fmt.Sprintf(named(n.name), typeset(a)+`,\,`+typeset(b))
	case opDot:
		return `\left\langle ` + typeset(a) + `,\,` + typeset(b) + `\right\rangle `
	case opCall:
		return fmt.Sprintf(callTeX(n), typeset(a))
	default:
		return n.name
	}
}

func callTeX(n *node) string { return cmp.Or(functions[n.name].tex, vectorFunctions[n.name]) }
