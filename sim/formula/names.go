package formula

import (
	"fmt"
	"math"
	"strings"
)

func variable(tex string) node {
	return node{Formula: Formula{At: func(x, _ float64) Dual { return Dual{x, 1, 0} }, TeX: tex}, level: atomLevel}
}

var symbols = map[string]node{
	"x": variable("x"), "θ": variable(`\theta `), "theta": variable(`\theta `),
	"y":  {Formula: Formula{func(_, y float64) Dual { return Dual{y, 0, 1} }, "y", Traits{UsesY: true}}, level: atomLevel},
	"pi": constant(math.Pi, `\pi `, atomLevel), "π": constant(math.Pi, `\pi `, atomLevel), "e": constant(math.E, "e", atomLevel),
}

// function has one argument.
type function struct {
	// tex has a %s for the argument.
	tex    string
	at     func(v float64) (value, slope float64)
	traits Traits
}

func named(name string) string { return `\operatorname{` + name + `}\!\left(%s\right)` }

var partial = Traits{Partial: true}

func logarithm(tex string, lnBase float64) function {
	return function{tex, func(v float64) (float64, float64) { return math.Log(v) / lnBase, 1 / (v * lnBase) }, partial}
}

func sigmoid(v float64) float64 { return 1 / (1 + math.Exp(-v)) }

func sign(v float64) float64 {
	if v == 0 || math.IsNaN(v) {
		return v
	}
	return math.Copysign(1, v)
}

var functions = map[string]function{
	"sin":  {named("sin"), math.Sincos, Traits{}},
	"cos":  {named("cos"), func(v float64) (float64, float64) { return math.Cos(v), -math.Sin(v) }, Traits{}},
	"tan":  {named("tan"), func(v float64) (float64, float64) { t := math.Tan(v); return t, 1 + t*t }, partial},
	"cot":  {named("cot"), func(v float64) (float64, float64) { c := 1 / math.Tan(v); return c, -1 - c*c }, partial},
	"asin": {named("arcsin"), func(v float64) (float64, float64) { return math.Asin(v), 1 / math.Sqrt(1-v*v) }, partial},
	"acos": {named("arccos"), func(v float64) (float64, float64) { return math.Acos(v), -1 / math.Sqrt(1-v*v) }, partial},
	"atan": {named("arctan"), func(v float64) (float64, float64) { return math.Atan(v), 1 / (1 + v*v) }, Traits{}},
	"sinh": {named("sinh"), func(v float64) (float64, float64) { return math.Sinh(v), math.Cosh(v) }, Traits{}},
	"cosh": {named("cosh"), func(v float64) (float64, float64) { return math.Cosh(v), math.Sinh(v) }, Traits{}},
	"tanh": {named("tanh"), func(v float64) (float64, float64) { t := math.Tanh(v); return t, 1 - t*t }, Traits{}},
	"exp":  {named("exp"), func(v float64) (float64, float64) { e := math.Exp(v); return e, e }, Traits{}},
	"sqrt": {`\sqrt{%s}`, func(v float64) (float64, float64) { r := math.Sqrt(v); return r, 0.5 / r }, partial},
	"abs":  {`\left|%s\right|`, func(v float64) (float64, float64) { return math.Abs(v), sign(v) }, Traits{Kinked: true}},
	"relu": {named("relu"), func(v float64) (float64, float64) { return max(v, 0), max(sign(v), 0) }, Traits{Kinked: true}},

	"ln":    logarithm(named("ln"), 1),
	"log2":  logarithm(`\log_2\!\left(%s\right)`, math.Ln2),
	"log10": logarithm(`\log_{10}\!\left(%s\right)`, math.Ln10),

	"sigmoid": {named("sigmoid"), func(v float64) (float64, float64) { return sigmoid(v), sigmoid(v) * sigmoid(-v) }, Traits{}},
	"softplus": {named("softplus"), func(v float64) (float64, float64) {
		return max(v, 0) + math.Log1p(math.Exp(-math.Abs(v))), sigmoid(v)
	}, Traits{}},
}

var aliases = map[string]string{
	"log": "ln", "lg": "log10", "√": "sqrt", "tg": "tan", "ctg": "cot",
	"arcsin": "asin", "arccos": "acos", "arctan": "atan", "arctg": "atan",
}

func (f function) apply(a node) node {
	inner, level := a.At, powerLevel
	if !strings.Contains(f.tex, "(") {
		level = atomLevel
	}
	return combine(func(x, y float64) Dual {
		u := inner(x, y)
		return u.chain(f.at(u.V))
	}, fmt.Sprintf(f.tex, a.TeX), level, f.traits, a)
}

// pairFunctions have two arguments.
var pairFunctions = map[string]func(a, b node) node{
	"max": func(a, b node) node { return extreme("max", 1, a, b) },
	"min": func(a, b node) node { return extreme("min", -1, a, b) },
	"pow": raise,
}

func extreme(name string, direction float64, a, b node) node {
	left, right := a.At, b.At
	return combine(func(x, y float64) Dual {
		u, v := left(x, y), right(x, y)
		if direction*u.V >= direction*v.V || math.IsNaN(u.V) {
			return u
		}
		return v
	}, fmt.Sprintf(named(name), a.TeX+`,\,`+b.TeX), powerLevel, Traits{Kinked: true}, a, b)
}

func isKappa(word string) bool { return word == "κ" || word == "kappa" }

func isName(word string) bool {
	_, isSymbol := symbols[word]
	_, isFunction := functions[word]
	return isSymbol || isKappa(word) || isFunction || aliases[word] != "" || pairFunctions[word] != nil
}
