package formula

import (
	"cmp"
	"unicode/utf8"

	"sgdlab/sim/message"
)

// parser reads this grammar, where a product needs no sign before a letter or a bracket:
//
//	sum     = product {("+" | "-") product}
//	product = signed {["*" | "/"] signed}
//	signed  = ("+" | "-") signed | atom [("^" | "**") signed]
//	atom    = number | symbol | function argument | "(" sum ")" | "|" sum "|"
type parser struct {
	*scanner
	kappa func() float64
	depth int
	// closer is the sign that ends the innermost group: a bracket, a bar, or a comma between arguments.
	closer rune
}

// Parse reads a formula. A mistake comes with the arguments position, counted in characters from 1, and text.
func Parse(text string) (*Formula, *message.Message) {
	return ParseWith(text, func() float64 { return 1 })
}

// ParseWith is Parse with a value for the parameter κ, which is asked for only if the formula has it.
func ParseWith(text string, kappa func() float64) (*Formula, *message.Message) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, message.New("formula.length", message.Args{"position": MaxLength + 1, "max": MaxLength})
	}
	p := &parser{scanner: newScanner(text), kappa: kappa}
	root := p.sum()
	if p.peek() != end {
		p.unexpected()
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return &root.Formula, nil
}

func (p *parser) unexpected() node {
	if p.peek() == end {
		p.fail("formula.unfinished", len(p.text), len(p.text))
	}
	p.fail("formula.unexpected", p.at, p.at+1)
	return symbols["x"]
}

func (p *parser) sum() node {
	left := p.product()
	for {
		switch {
		case p.accept("+"):
			left = add(left, p.product(), 1)
		case p.accept("-"):
			left = add(left, p.product(), -1)
		default:
			return left
		}
	}
}

func (p *parser) startsFactor() bool {
	next := p.peek()
	return isLetter(next) || next == '(' || next == '|' && p.closer != '|'
}

func (p *parser) product() node {
	// A leading sign covers the whole product, so that −2x is typeset without brackets.
	negative := p.accept("-")
	left := p.signed()
	for {
		switch {
		case p.accept("*") || p.startsFactor():
			left = multiply(left, p.signed())
		case p.accept("/"):
			left = divide(left, p.signed())
		case isDigit(p.peek()):
			p.fail("formula.operator", p.at, p.at+1)
		case negative:
			return negate(left)
		default:
			return left
		}
	}
}

func (p *parser) signed() node {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > MaxNesting {
		p.fail("formula.nesting", p.at, p.at+1, MaxNesting)
	}
	if p.accept("-") {
		return negate(p.signed())
	}
	if p.accept("+") {
		return p.signed()
	}
	base := p.atom()
	if exponent, ok := p.superscript(); ok {
		return raise(base, exponent)
	}
	if p.accept("^") || p.accept("**") {
		return raise(base, p.signed())
	}
	return base
}

func (p *parser) atom() node {
	switch next := p.peek(); {
	case isDigit(next) || next == '.':
		return p.number(p.closer != ',')
	case isLetter(next):
		return p.named()
	case p.accept("("):
		return p.group(p.at-1, ')', ")")
	case p.accept("|"):
		return functions["abs"].apply(p.group(p.at-1, '|', "|"))
	default:
		return p.unexpected()
	}
}

// group reads a sum and the sign after it, inside what was opened at the given index.
func (p *parser) group(opened int, closer rune, sign string) node {
	outer := p.closer
	p.closer = closer
	inner := p.sum()
	p.closer = outer
	switch {
	case p.accept(sign):
	case p.peek() == end:
		p.fail("formula.unclosed", opened, opened+1)
	default:
		p.unexpected()
	}
	return inner
}

func (p *parser) named() node {
	from := p.at
	name := p.name()
	to := p.at
	if symbol, ok := symbols[name]; ok {
		return symbol
	}
	if isKappa(name) {
		return constant(p.kappa(), `\kappa `, atomLevel)
	}
	if pair := pairFunctions[name]; pair != nil {
		if !p.accept("(") {
			p.fail("formula.brackets", from, to)
		}
		opened := p.at - 1
		return pair(p.group(opened, ',', ","), p.group(opened, ',', ")"))
	}
	f := functions[cmp.Or(aliases[name], name)]
	// sin²(x) is a power. sin⁻¹(x) could be either of two things, and is refused.
	exponent, raised := p.superscript()
	if !raised && p.accept("^") {
		if raised = isDigit(p.peek()); !raised {
			p.fail("formula.brackets", from, to)
			return symbols["x"]
		}
		exponent = p.number(false)
	}
	if raised && exponent.At(0, 0).V < 0 {
		p.fail("formula.brackets", from, to)
	}
	if raised {
		return raise(f.apply(p.argument(from, to)), exponent)
	}
	return f.apply(p.argument(from, to))
}

// argument may go without brackets only where nothing more could belong to it: sin x, but not sin 2x or sin x^2.
func (p *parser) argument(from, to int) node {
	if p.accept("(") {
		return p.group(p.at-1, ')', ")")
	}
	argument, ok := node{}, isDigit(p.peek())
	if ok {
		argument = p.number(p.closer != ',')
	} else if isLetter(p.peek()) {
		argument, ok = symbols[p.name()]
	}
	_, raised := p.superscript()
	if !ok || raised || p.accept("^") || p.accept("**") || p.accept("/") || p.startsFactor() {
		p.fail("formula.brackets", from, to)
		return symbols["x"]
	}
	return argument
}
