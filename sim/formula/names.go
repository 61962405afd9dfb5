package formula

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// greek gives the letter for each name in TeX.
var greek = map[string]string{
	"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "varepsilon": "ε", "zeta": "ζ", "eta": "η", "theta": "θ", "kappa": "κ", "lambda": "λ",
	"mu": "μ", "nu": "ν", "xi": "ξ", "pi": "π", "rho": "ρ", "sigma": "σ", "tau": "τ", "phi": "φ", "chi": "χ", "psi": "ψ", "omega": "ω", "Delta": "Δ",
}

// nameParts matches a name's stem, and then its number or what follows an underscore.
var nameParts = regexp.MustCompile(`^(.+?)(?:_?(\d+)|_(.+))?$`)

var nameSigns = strings.NewReplacer(`\`, "", "{", "", "}", "", "х", "x", "у", "y", "е", "e")

func splitName(typed string) (stem, lowered string) {
	parts := nameParts.FindStringSubmatch(nameSigns.Replace(norm.NFKC.String(typed)))
	if parts == nil {
		return "", ""
	}
	if stem = parts[1]; stem == "eps" || stem == "epsilon" {
		stem = "ε"
	}
	return cmp.Or(greek[stem], stem), parts[2] + parts[3]
}

// MainSpelling gives one spelling to the ways of writing a name, such as beta1, \beta_1 and β₁. Case matters.
func MainSpelling(typed string) string {
	stem, lowered := splitName(typed)
	if lowered == "" {
		return stem
	}
	return stem + "_" + lowered
}

// NameTeX typesets a name.
func NameTeX(typed string) string {
	word := func(text string) string {
		for command, letter := range greek {
			if text == letter {
				return `{\` + command + `}`
			}
		}
		if len(text) == 1 && text != "_" || strings.Trim(text, "0123456789") == "" {
			return text
		}
		return `\text{` + strings.ReplaceAll(text, "_", `\_`) + `}`
	}
	switch stem, lowered := splitName(typed); lowered {
	case "":
		return word(stem)
	case "hat", "bar", "tilde":
		return `\` + lowered + `{` + word(stem) + `}`
	default:
		return word(stem) + "_{" + word(lowered) + "}"
	}
}

const nameNumber = `(?:_\{\d+\}|_?\d+|[₀-₉]+)`

var (
	longName   = regexp.MustCompile(`^\\?[\p{Lu}\p{Ll}\p{Lo}](?:_\{[\p{Lu}\p{Ll}\p{Lo}\d]+\}|[\p{Lu}\p{Ll}\p{Lo}\p{M}\d_₀-₉])*`)
	greekStart = regexp.MustCompile(`^[\p{Greek}µ𝛂-𝟋]` + nameNumber + `?`)
	// stepIndex matches the end of a name such as x_k, m_{t-1} or xₖ.
	stepIndex = regexp.MustCompile(`^(?:_\{?[kt](?:[^\pL\d_]|$)|[ₖₜ])`)
	// bracketedStep matches the same as code writes it, as in m[k-1] or α(k). It must not pass for a product.
	bracketedStep = regexp.MustCompile(`^[(\[]\s*[kt]\s*(?:[-−+]\s*\d\s*)?[)\]]`)
)

// NameAtStart returns the name that a text begins with, as typed, or "".
func NameAtStart(text string) string { return longName.FindString(text) }

// NamesIn returns the main spelling of all that could be a name in a text, which need not be an expression.
func NamesIn(text string) (names []string) {
	for text != "" {
		word := NameAtStart(text)
		_, length := utf8.DecodeRuneInString(text)
		if word != "" {
			start := cmp.Or(greekStart.FindString(text), word)
			names, length = append(names, MainSpelling(word), MainSpelling(start)), len(start)
		}
		text = text[length:]
	}
	return names
}

// IsFunction reports whether a name is that of a function in an [Expression].
func IsFunction(name string) bool { return functionNamed(name) != "" }

func functionNamed(word string) string {
	name := cmp.Or(aliases[word], word)
	if isFunction(name) || vectorFunctions[name] != "" || name == "dot" {
		return name
	}
	return ""
}

// longNamed reads a name or a function in an [Expression]. An unknown name is read whole, for the caller to refuse.
func (p *parser) longNamed() *node {
	from, rest := p.at, string(p.typed[p.at:])
	word := NameAtStart(rest)
	if !p.isDefined(MainSpelling(word)) {
		plain := cmp.Or(NameAtStart(string(p.text[from:])), string(p.text[from]))
		if name := functionNamed(strings.TrimPrefix(plain, `\`)); name != "" && name != "sigmoid" || plain == "sigmoid" {
			p.at += utf8.RuneCountInString(plain)
			return p.function(name, from)
		}
		// A Greek letter begins a product, as in αg and β₁m.
		if start := greekStart.FindString(rest); start != "" && (p.isDefined(MainSpelling(start)) || p.isDefined(MainSpelling(word[min(len(start), len(word)):]))) {
			word = start
		}
	}
	if word == "" {
		return p.unexpected()
	}
	if stem, _, _ := strings.Cut(word, "_"); stepIndex.MatchString(rest[len(stem):]) {
		p.fail("formula.stepIndex", from, from+utf8.RuneCountInString(stem))
	}
	p.at += utf8.RuneCountInString(word)
	to, name, touchesBracket := p.at, MainSpelling(word), p.ahead(0) == '('
	_, isNumber := constants[name]
	switch {
	case bracketedStep.MatchString(rest[len(word):]):
		p.fail("formula.stepIndex", from, to)
	case (word == "f" || word == "g") && touchesBracket:
		p.fail("formula.noFunction", from, to)
	case slices.Contains([]string{`\hat`, `\bar`, `\tilde`, `\nabla`}, word):
		p.fail("formula.decoration", from, to)
	case !p.isDefined(name) && !isNumber && p.peek() == '(':
		p.fail("formula.function", from, to)
	}
	return &node{op: opVariable, index: from, name: NameTeX(word), typed: word, beforeBracket: touchesBracket}
}

// vectorSigns matches what is a norm or a product between vectors, and not between numbers.
var vectorSigns = regexp.MustCompile(`‖|∥|\|\||\\\||\\[lr]?Vert|⊙|∘|\\odot`)

// markVectorSigns respells those signs in the scanner's text.
func (s *scanner) markVectorSigns() {
	typed := string(s.typed)
	for _, match := range vectorSigns.FindAllStringIndex(typed, -1) {
		found, sign := typed[match[0]:match[1]], normSign
		if slices.Contains([]string{"⊙", "∘", `\odot`}, found) {
			sign = '*'
		}
		from, length := utf8.RuneCountInString(typed[:match[0]]), utf8.RuneCountInString(found)
		copy(s.text[from:], append(slices.Repeat([]rune{' '}, length-1), sign))
	}
}
