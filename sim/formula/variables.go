package formula

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"
)

// usualVariables holds the index of each letter that needs no heading.
var usualVariables = map[string]int{"x": 0, "θ": 0, "w": 0, "y": 1}

// heading matches what may stand before the formula proper: "f(x, y) =", "loss =", "lambda x:" or "@(x)".
var heading = regexp.MustCompile(`^\s*(?:\\?(\pL+)\s*(?:_?\(?[\di₁₂₃₄₅₆₇₈₉ᵢ]+\)?)?\s*(?:\(([^=]*)\))?\s*:?=)?\s*(?:lambda\s([^:]*):|@\s*\(([^)]*)\))?`)

var indexed = regexp.MustCompile(`\b(?:x|w|theta)(?:\[[012]\]|\([12]\))`)

// skipHeading reads a heading, if there is one. Any letters that it gives the variables become known.
func (p *parser) skipHeading() {
	match := heading.FindStringSubmatch(string(p.text))
	// "xy = 1" and "sin(x) = 0" are equations, and "y = x²" is not.
	if name := match[1]; name != "y" && (strings.ContainsAny(name, "xyθw") || isFunction(cmp.Or(aliases[name], name))) {
		return
	}
	p.at, p.definesY = utf8.RuneCountInString(match[0]), match[1] == "y"
	parameters := match[2] + match[3] + match[4]
	for index, parameter := range strings.Split(parameters, ",") {
		letter := strings.TrimSpace(parameter)
		// x and y keep their own places, whatever their order.
		isFree := !isName(letter) || letter == "w" && !strings.ContainsAny(parameters, "xy")
		if index < 2 && len(letter) == 1 && isLetter(rune(letter[0])) && isFree {
			p.declared[letter] = index
		}
	}
}

func (p *parser) indexOf(letter string) (index int, isVariable bool) {
	if index, isVariable = p.declared[letter]; !isVariable {
		index, isVariable = usualVariables[letter]
	}
	return index, isVariable
}

// variable reads the number after a letter, if it has one: x1, x_1 and x₁ are x, and x2 is y.
func (p *parser) variable(letter string, from int) *node {
	index, _ := p.indexOf(letter)
	tex, family := letter, ""
	if letter == "θ" {
		// θ and x are two names of one variable.
		tex, letter = `\theta `, "x"
	}
	if usual, ok := usualVariables[letter]; ok && usual == 0 {
		switch digits := p.subscript(); digits {
		case "":
		case "1", "2":
			index, family, tex = int(digits[0]-'1'), tex, tex+"_{"+digits+"}"
		default:
			p.fail("formula.index", from, p.at)
		}
	}
	// Otherwise (wx − y)² would pass as (x² − y)², and x2 + y2 out of a PDF as something else again.
	for other, earlier := range p.spellings {
		if earlier != nil && (earlier.family != family || other == index && earlier.letter != letter) {
			p.fail("formula.mixed", from, p.at)
		}
	}
	if p.definesY && letter == "y" {
		p.fail("formula.unexpected", from, p.at)
	}
	p.spellings[index] = &spelling{letter, family}
	return &node{op: opVariable, index: index, name: tex}
}

// spelling is how a variable was written. family is its letter's TeX if it has a number, and empty otherwise.
type spelling struct{ letter, family string }
