package formula

import (
	"math"
	"slices"
	"strconv"
	"unicode"

	"sgdlab/sim/message"
)

// end is what the scanner sees past the last character.
const end = -1

// scanner reads characters. After a fault it sees only the end, so that parsing winds down.
type scanner struct {
	typed, text []rune
	at          int
	fault       *message.Message
}

func newScanner(text string) *scanner {
	typed := []rune(text)
	return &scanner{typed: typed, text: plainText(typed)}
}

// fail records a mistake in the characters from one index up to another.
func (s *scanner) fail(key string, from, to int, limit ...int) {
	if s.fault == nil {
		to = min(to, len(s.typed))
		s.fault = Mistake(key, from+1, string(s.typed[min(from, to):to]))
		for _, most := range limit {
			s.fault.Args["max"] = most
		}
	}
}

func (s *scanner) ahead(offset int) rune {
	if s.fault != nil || s.at+offset >= len(s.text) {
		return end
	}
	return s.text[s.at+offset]
}

// peek returns the next character that is not a space.
func (s *scanner) peek() rune {
	for unicode.IsSpace(s.ahead(0)) {
		s.at++
	}
	return s.ahead(0)
}

func (s *scanner) accept(sign string) bool {
	s.peek()
	runes := []rune(sign)
	for offset, r := range runes {
		if s.ahead(offset) != r {
			return false
		}
	}
	s.at += len(runes)
	return true
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLetter(r rune) bool { return unicode.IsLetter(r) || r == '√' || r == '∛' }

// digitsIn reads digits of the given set of ten, and returns them as plain ones.
func (s *scanner) digitsIn(set string) string {
	var digits []byte
	for ten := []rune(set); slices.Contains(ten, s.ahead(0)); s.at++ {
		digits = append(digits, '0'+byte(slices.Index(ten, s.ahead(0))))
	}
	return string(digits)
}

func (s *scanner) digits() string { return s.digitsIn("0123456789") }

func writtenNumber(digits string) *node {
	value, _ := strconv.ParseFloat(digits, 64)
	return &node{op: opNumber, value: value, name: digits}
}

// number reads 12, 1.5, .5, 2e-3 and, unless commas part arguments here, 0,5.
func (s *scanner) number(decimalComma bool) *node {
	from := s.at
	mantissa := s.digits()
	if isComma := decimalComma && s.ahead(0) == ',' && isDigit(s.ahead(1)); isComma || s.ahead(0) == '.' {
		s.at++
		fraction := s.digits()
		if isComma && len(fraction) == 3 && mantissa[0] != '0' {
			s.fail("formula.ambiguous", from, s.at)
		}
		mantissa += "." + fraction
	}
	text, tex := mantissa, mantissa
	signed := s.ahead(1) == '-' || s.ahead(1) == '+'
	if s.ahead(0) == 'e' && (isDigit(s.ahead(1)) || signed && isDigit(s.ahead(2))) {
		exponent := string(s.ahead(1))
		s.at += 2
		exponent += s.digits()
		text, tex = text+"e"+exponent, tex+`\times10^{`+exponent+"}"
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(value, 0) {
		s.fail("formula.number", from, s.at)
	}
	return &node{op: opNumber, value: value, name: tex}
}

// superscript reads an exponent such as the one of x², or returns nil.
func (s *scanner) superscript() *node {
	from, sign := s.at, ""
	if s.ahead(0) == '⁻' {
		sign, s.at = "-", s.at+1
	}
	if digits := s.digitsIn(superscripts); digits != "" {
		return writtenNumber(sign + digits)
	}
	s.at = from
	return nil
}

// lowered reads the digits of _2, _{10} or ₂. They are empty if there are none.
func (s *scanner) lowered() string {
	if before := s.at; !s.accept("_") {
		s.at = before
		return s.digitsIn(subscripts)
	}
	from := s.at - 1
	braced := s.accept("(")
	digits := s.digits()
	if digits == "" || braced && !s.accept(")") {
		s.fail("formula.unexpected", from, from+1)
	}
	return digits
}

// subscript is lowered, and also reads digits that follow on the line.
func (s *scanner) subscript() string {
	if isDigit(s.ahead(0)) {
		return s.digits()
	}
	return s.lowered()
}

// longestName returns the longest known name that begins here, so that xsin(x) and 2pix are products. It reads nothing.
func (s *scanner) longestName(isKnown func(string) bool) string {
	const longest = len("logaddexp")
	for length := min(longest, len(s.text)-s.at); length > 0; length-- {
		if word := string(s.text[s.at : s.at+length]); isKnown(word) {
			return word
		}
	}
	return ""
}

// failName refuses the whole word around the next character.
func (s *scanner) failName() {
	from, to := s.at, s.at+1
	for from > 0 && isLetter(s.text[from-1]) && isLetter(s.text[from]) {
		from--
	}
	for to < len(s.text) && isLetter(s.text[to]) {
		to++
	}
	s.fail("formula.name", from, to)
}
