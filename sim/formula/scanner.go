package formula

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"sgdlab/sim/message"
)

// end is what the scanner sees past the last character.
const end = -1

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// lookalikes maps what keyboards and documents produce to the plain signs. The
// Cyrillic letters are those that cannot be told from Latin ones on screen.
var lookalikes = map[rune]rune{
	'−': '-', '–': '-', '×': '*', '·': '*', '⋅': '*', '∗': '*', '÷': '/',
	'[': '(', ']': ')', '{': '(', '}': ')', 'х': 'x', 'у': 'y', 'е': 'e',
}

// scanner reads characters. After a fault it sees only the end, so that parsing winds down.
type scanner struct {
	typed, text []rune
	at          int
	fault       *message.Message
}

func newScanner(text string) *scanner {
	s := &scanner{typed: []rune(text)}
	for _, r := range s.typed {
		if r >= '！' && r <= '～' {
			r += '!' - '！'
		}
		r = unicode.ToLower(r)
		if plain, ok := lookalikes[r]; ok {
			r = plain
		}
		s.text = append(s.text, r)
	}
	return s
}

// fail records a mistake in the characters from one index up to another.
func (s *scanner) fail(key string, from, to int, limit ...int) {
	if s.fault == nil {
		to = min(to, len(s.typed))
		s.fault = message.New(key, message.Args{"position": from + 1, "text": string(s.typed[min(from, to):to])})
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
	for offset, r := range sign {
		if s.ahead(offset) != r {
			return false
		}
	}
	s.at += len(sign)
	return true
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLetter(r rune) bool { return unicode.IsLetter(r) || r == '√' }

func (s *scanner) digits() string {
	from := s.at
	for isDigit(s.ahead(0)) {
		s.at++
	}
	return string(s.text[from:s.at])
}

// number reads 12, 1.5, .5, 2e-3 and, unless commas part arguments here, 0,5.
func (s *scanner) number(decimalComma bool) node {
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
	text, tex, level := mantissa, mantissa, atomLevel
	signed := s.ahead(1) == '-' || s.ahead(1) == '+'
	if s.ahead(0) == 'e' && (isDigit(s.ahead(1)) || signed && isDigit(s.ahead(2))) {
		exponent := string(s.ahead(1))
		s.at += 2
		exponent += s.digits()
		text, tex, level = text+"e"+exponent, tex+`\times10^{`+exponent+"}", productLevel
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(value, 0) {
		s.fail("formula.number", from, s.at)
	}
	return constant(value, tex, level)
}

// superscript reads an exponent such as the one of x².
func (s *scanner) superscript() (node, bool) {
	var text string
	if s.ahead(0) == '⁻' && strings.ContainsRune(superscripts, s.ahead(1)) {
		text, s.at = "-", s.at+1
	}
	for ; s.ahead(0) != end && strings.ContainsRune(superscripts, s.ahead(0)); s.at++ {
		before, _, _ := strings.Cut(superscripts, string(s.ahead(0)))
		text += strconv.Itoa(len([]rune(before)))
	}
	value, err := strconv.ParseFloat(text, 64)
	return constant(value, text, atomLevel), err == nil
}

// name reads the longest known name, so that xsin(x) and 2pix are products.
func (s *scanner) name() string {
	const longest = len("softplus")
	for length := min(longest, len(s.text)-s.at); length > 0; length-- {
		if word := string(s.text[s.at : s.at+length]); isName(word) {
			s.at += length
			return word
		}
	}
	from, to := s.at, s.at
	for from > 0 && isLetter(s.text[from-1]) {
		from--
	}
	for to < len(s.text) && isLetter(s.text[to]) {
		to++
	}
	s.fail("formula.name", from, to)
	return "x"
}
