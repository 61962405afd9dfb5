package formula

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"sgdlab/sim/message"
)

// parser reads this grammar, where a product needs no sign before a letter or a bracket:
//
//	formula = [heading] sum
//	sum     = product {("+" | "-") product}
//	product = signed {["*" | "/"] signed}
//	signed  = ("+" | "-") signed | atom [("^" | "**") signed]
//	atom    = number | symbol | function argument | "(" sum ")" | "|" sum "|" | "\frac" braced braced
type parser struct {
	*scanner
	kappa func() float64
	depth int
	// closer is the sign that ends the innermost group: a bracket, a bar, or a comma between arguments.
	closer rune
	// declared holds the letters that the heading gives the variables, and definesY is set if it is "y =".
	declared  map[string]int
	definesY  bool
	spellings [2]*spelling
	// isDefined is set for an [Expression].
	isDefined func(name string) bool
}

func parse(text string, kappa func() float64) (*node, *message.Message) {
	p := &parser{scanner: newScanner(text), kappa: kappa, declared: map[string]int{}}
	p.skipHeading()
	root := p.whole()
	return root, p.fault
}

func (p *parser) whole() *node {
	root := p.sum()
	if p.peek() != end {
		p.unexpected()
	}
	return root
}

// placeholder stands for what could not be read.
func placeholder() *node { return writtenNumber("1") }

func (p *parser) unexpected() *node {
	if p.peek() == end {
		p.fail("formula.unfinished", len(p.text), len(p.text))
	}
	if p.peek() == '∇' && p.isDefined != nil {
		p.fail("formula.decoration", p.at, p.at+1)
	}
	p.fail("formula.unexpected", p.at, p.at+1)
	return placeholder()
}

func (p *parser) sum() *node {
	left := p.product()
	for {
		switch {
		case p.accept("+"):
			left = operation(opAdd, left, p.product())
		case p.accept("-"):
			left = operation(opSubtract, left, p.product())
		default:
			return left
		}
	}
}

func (p *parser) startsFactor() bool {
	next := p.peek()
	return isLetter(next) || next == '(' || next == '\\' || next == fractionSign || next == rootSign || (next == '|' || next == normSign) && next != p.closer
}

func (p *parser) product() *node {
	// A leading sign covers the whole product, so that −2x is typeset without brackets.
	negative := p.accept("-")
	left := p.signed()
	for {
		switch {
		case p.accept("*") || p.startsFactor():
			left = operation(opMultiply, left, p.signed())
		case p.accept("/"):
			left = operation(opDivide, left, p.signed())
		case isDigit(p.peek()):
			p.fail("formula.operator", p.at, p.at+1)
		case negative:
			return negated(left)
		default:
			return left
		}
	}
}

// nest counts a level of nesting until the function that it returns is called.
func (p *parser) nest() func() {
	p.depth++
	if p.depth > MaxNesting {
		p.fail("formula.nesting", p.at, p.at+1, MaxNesting)
	}
	return func() { p.depth-- }
}

func (p *parser) signed() *node {
	defer p.nest()()
	if p.accept("-") {
		return negated(p.signed())
	}
	if p.accept("+") {
		return p.signed()
	}
	from := p.at
	base := p.atom()
	if exponent := p.superscript(); exponent != nil {
		return operation(opPower, base, exponent)
	}
	if p.accept("^") || p.accept("**") {
		power := operation(opPower, base, p.signed())
		if p.isDefined != nil {
			power.index, power.typed = from, strings.TrimSpace(string(p.typed[from:min(p.at, len(p.typed))]))
		}
		return power
	}
	return base
}

func (p *parser) atom() *node {
	switch next := p.peek(); {
	case isDigit(next) || next == '.':
		return p.number(p.closer != ',')
	case isLetter(next) || next == '\\':
		return p.named()
	case p.accept("("):
		return p.group(p.at-1, ')', ")")
	case p.accept("|"):
		return call("abs", p.group(p.at-1, '|', "|"))
	case p.accept(string(normSign)):
		return call("norm", p.group(p.at-1, normSign, string(normSign)))
	case p.accept("½"):
		return operation(opDivide, writtenNumber("1"), writtenNumber("2"))
	case p.accept(string(fractionSign)):
		return operation(opDivide, p.braced(), p.braced())
	case p.accept(string(rootSign)):
		return p.root()
	default:
		return p.unexpected()
	}
}

// group reads a sum and the sign after it, inside what was opened at the given index.
func (p *parser) group(opened int, closer rune, sign string) *node {
	outer := p.closer
	p.closer = closer
	inner := p.sum()
	p.closer = outer
	p.close(opened, sign)
	return inner
}

func (p *parser) close(opened int, sign string) {
	switch {
	case p.accept(sign):
	case p.peek() == end:
		p.fail("formula.unclosed", opened, opened+1)
	default:
		p.unexpected()
	}
}

// braced reads an argument of a TeX command. Without braces it is one digit or one symbol, as in \frac12.
func (p *parser) braced() *node {
	defer p.nest()()
	if digit := p.peek(); isDigit(digit) {
		p.at++
		return writtenNumber(string(digit))
	}
	return p.atom()
}

// root reads the rest of \sqrt[n]{u}.
func (p *parser) root() *node {
	degree, argument := p.atom(), p.braced()
	if degree.is(3) {
		return call("cbrt", argument)
	}
	return operation(opPower, argument, operation(opDivide, writtenNumber("1"), degree))
}

// nextName returns the name that begins at the next character under its main spelling, and how long it is there.
func (p *parser) nextName() (name string, length int) {
	p.peek()
	word := p.longestName(func(word string) bool {
		_, isDeclared := p.declared[word]
		return isDeclared || isName(word)
	})
	return cmp.Or(aliases[word], word), utf8.RuneCountInString(word)
}

func (p *parser) named() *node {
	if p.isDefined != nil {
		return p.longNamed()
	}
	name, length := p.nextName()
	from := p.at
	p.at += length
	if constant, ok := constants[name]; ok {
		return &constant
	}
	if _, ok := p.indexOf(name); ok {
		return p.variable(name, from)
	}
	switch name {
	case "":
		p.failName()
		return placeholder()
	case "κ":
		return &node{op: opNumber, value: p.kappa(), name: `\kappa `}
	}
	return p.function(name, from)
}

// function reads what follows the name of one.
func (p *parser) function(name string, from int) *node {
	if name == "dot" {
		return p.pairApplication(opDot, name, from)
	}
	if op, ok := pairFunctions[name]; ok {
		return p.pairApplication(op, name, from)
	}
	return p.application(name, from)
}

func (p *parser) pairApplication(op operator, name string, from int) *node {
	if to := p.at; !p.accept("(") {
		p.fail("formula.brackets", from, to)
	}
	opened, outer := p.at-1, p.closer
	applied := p.group(opened, ',', ",")
	p.closer = ','
	for more := true; more; more = (op == opMax || op == opMin) && p.accept(",") {
		applied = &node{op: op, name: name, operands: []*node{applied, p.sum()}}
	}
	p.closer = outer
	p.close(opened, ")")
	return applied
}

// application reads what follows a function's name: the base of a logarithm, a power as in sin²(x), and the argument.
func (p *parser) application(name string, from int) *node {
	to := p.at
	if string(p.text[from:to]) == "log" {
		if base := p.lowered(); base != "" {
			name = "log" + base
		}
		if !isFunction(name) {
			p.fail("formula.name", from, p.at)
			return placeholder()
		}
	}
	exponent := p.superscript()
	if exponent == nil && p.accept("^") {
		exponent = p.functionPower()
	}
	// sin⁻¹(x) could be either of two things.
	if exponent != nil && (!exponent.isNumber() || exponent.value < 0) {
		p.fail("formula.brackets", from, to)
	}
	applied := call(name, p.argument(from, to))
	if exponent != nil {
		return operation(opPower, applied, exponent)
	}
	return applied
}

func (p *parser) functionPower() *node {
	if isDigit(p.peek()) {
		return p.number(false)
	}
	if p.accept("(") {
		return p.group(p.at-1, ')', ")")
	}
	return negated(placeholder())
}

// argument may go without brackets only where nothing more could belong to it: sin x cos y and ln|x|, but not sin 2x or sin x^2.
func (p *parser) argument(from, to int) *node {
	if p.accept("(") {
		return p.group(p.at-1, ')', ")")
	}
	defer p.nest()()
	next := p.peek()
	if !isDigit(next) && !isLetter(next) && next != '|' && next != fractionSign {
		p.fail("formula.brackets", from, to)
	}
	argument := p.atom()
	isRaised := p.superscript() != nil || p.accept("^") || p.accept("**")
	following, _ := p.nextName()
	goesOn := p.peek() == '/' || p.startsFactor() && !isFunction(following)
	if isRaised || goesOn && next != '|' {
		p.fail("formula.brackets", from, to)
	}
	return argument
}
