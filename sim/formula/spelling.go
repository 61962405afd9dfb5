package formula

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"
	subscripts   = "₀₁₂₃₄₅₆₇₈₉"
)

// These stand in the scanner's text for TeX's \frac and \sqrt[, and for the bars of a norm. They are private-use characters.
const (
	fractionSign = '\ue000'
	rootSign     = '\ue001'
	normSign     = '\ue002'
)

// lookalikes maps what keyboards and documents produce to the plain signs. The
// Cyrillic letters are those that cannot be told from Latin ones on screen.
var lookalikes = map[rune]rune{
	'−': '-', '×': '*', '·': '*', '⋅': '*', '∙': '*', '∗': '*', '÷': '/', '∕': '/', '⁄': '/', '∣': '|', 'ˆ': '^', '$': ' ', '‖': '|',
	'[': '(', ']': ')', '{': '(', '}': ')', 'х': 'x', 'у': 'y', 'е': 'e', fractionSign: '\ufffd', rootSign: '\ufffd', normSign: '\ufffd',
}

// plainRune undoes capitals, full-width and italic letters, typographic dashes and invisible signs.
func plainRune(r rune) rune {
	// ˣ and ª are raised letters, which must not pass for letters on the line.
	isRaised := unicode.In(r, unicode.Lm, unicode.No, unicode.Lo) || strings.ContainsRune("⁺⁻⁼⁽⁾₊₋₌₍₎", r)
	if plain := []rune(norm.NFKC.String(string(r))); len(plain) == 1 && !isRaised {
		r = plain[0]
	}
	r = unicode.ToLower(r)
	switch plain, ok := lookalikes[r]; {
	case ok:
		return plain
	case unicode.Is(unicode.Pd, r):
		return '-'
	case unicode.Is(unicode.Cf, r):
		return ' '
	}
	return r
}

// foreign matches what belongs to NumPy, MATLAB or TeX: a module, an operator by element, a wrapped name, a command, or a last semicolon.
var foreign = regexp.MustCompile(`(?:np|numpy|jnp|math|torch|sympy|sp)\.|\.[*/^]|` +
	`\\(?:operatorname|mathrm|mathop|text)\s*\(\s*([a-z][a-z0-9]*)\s*\)|\\([a-z]+|[ ,;:!()|])|;\s*$`)

// texSigns holds the commands that are not names, and what each stands for.
var texSigns = map[string]string{
	"cdot": "*", "times": "*", "div": "/", "vert": "|", "lvert": "|", "rvert": "|", "|": "|", "(": "(", ")": ")", "vartheta": "θ",
	"frac": string(fractionSign), "dfrac": string(fractionSign), "tfrac": string(fractionSign),
	"left": "", "right": "", "big": "", "bigl": "", "bigr": "", "bigg": "", "biggl": "", "biggr": "",
	"displaystyle": "", "quad": "", " ": "", ",": "", ";": "", ":": "", "!": "",
}

// plainText spells a formula in this package's own signs. Each character keeps its place, so that a mistake can be pointed at.
func plainText(typed []rune) []rune {
	text := strings.Map(plainRune, string(typed))
	plain := []rune(text)
	for _, match := range foreign.FindAllStringSubmatchIndex(text, -1) {
		found := text[match[0]:match[1]]
		from := utf8.RuneCountInString(text[:match[0]])
		to := from + len(found)
		command := strings.TrimPrefix(found, `\`)
		replacement, isSign := texSigns[command]
		switch {
		case match[2] >= 0:
			replacement = text[match[2]:match[3]]
		case found[0] == '.':
			replacement = found[1:]
		case command == "sqrt" && to < len(typed) && typed[to] == '[':
			replacement = string(rootSign)
		case isName(command):
			replacement = command
		case found[0] == '\\' && !isSign:
			continue
		}
		padding := strings.Repeat(" ", len(found)-utf8.RuneCountInString(replacement))
		copy(plain[from:to], []rune(padding+replacement))
	}
	return plain
}
