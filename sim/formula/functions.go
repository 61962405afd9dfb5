package formula

import "math"

// function has one argument.
type function struct {
	// tex has a %s for the argument.
	tex string
	at  func(v float64) (value, slope float64)
	// partial is set if it is undefined somewhere, and saturates if it levels off exponentially.
	partial, saturates bool
}

func named(name string) string { return `\operatorname{` + name + `}\!\left(%s\right)` }

// logarithms holds the natural logarithm of each one's base.
var logarithms = map[string]float64{"ln": 1, "log2": math.Ln2, "log10": math.Ln10}

func logarithm(tex, name string) function {
	lnBase := logarithms[name]
	return function{tex: tex, partial: true, at: func(v float64) (float64, float64) { return math.Log(v) / lnBase, 1 / (v * lnBase) }}
}

func sigmoid(v float64) float64 { return 1 / (1 + math.Exp(-v)) }

func sign(v float64) float64 {
	if v == 0 || math.IsNaN(v) {
		return v
	}
	return math.Copysign(1, v)
}

var functions = map[string]function{
	"sin":    {tex: named("sin"), at: math.Sincos},
	"cos":    {tex: named("cos"), at: func(v float64) (float64, float64) { return math.Cos(v), -math.Sin(v) }},
	"tan":    {tex: named("tan"), partial: true, at: func(v float64) (float64, float64) { t := math.Tan(v); return t, 1 + t*t }},
	"cot":    {tex: named("cot"), partial: true, at: func(v float64) (float64, float64) { c := 1 / math.Tan(v); return c, -1 - c*c }},
	"asin":   {tex: named("arcsin"), partial: true, at: func(v float64) (float64, float64) { return math.Asin(v), 1 / math.Sqrt(1-v*v) }},
	"acos":   {tex: named("arccos"), partial: true, at: func(v float64) (float64, float64) { return math.Acos(v), -1 / math.Sqrt(1-v*v) }},
	"atan":   {tex: named("arctan"), at: func(v float64) (float64, float64) { return math.Atan(v), 1 / (1 + v*v) }},
	"sinh":   {tex: named("sinh"), at: func(v float64) (float64, float64) { return math.Sinh(v), math.Cosh(v) }},
	"cosh":   {tex: named("cosh"), at: func(v float64) (float64, float64) { return math.Cosh(v), math.Sinh(v) }},
	"tanh":   {tex: named("tanh"), saturates: true, at: func(v float64) (float64, float64) { c := math.Cosh(v); return math.Tanh(v), 1 / (c * c) }},
	"exp":    {tex: named("exp"), saturates: true, at: func(v float64) (float64, float64) { e := math.Exp(v); return e, e }},
	"sqrt":   {tex: `\sqrt{%s}`, partial: true, at: func(v float64) (float64, float64) { r := math.Sqrt(v); return r, 0.5 / r }},
	"cbrt":   {tex: `\sqrt[3]{%s}`, at: func(v float64) (float64, float64) { r := math.Cbrt(v); return r, 1 / (3 * r * r) }},
	"square": {tex: named("square"), at: func(v float64) (float64, float64) { return v * v, 2 * v }},
	"abs":    {tex: `\left|%s\right|`, at: func(v float64) (float64, float64) { return math.Abs(v), sign(v) }},
	"sign":   {tex: named("sign"), at: func(v float64) (float64, float64) { return sign(v), 0 }},
	"relu":   {tex: named("relu"), at: func(v float64) (float64, float64) { return max(v, 0), max(sign(v), 0) }},

	"ln":    logarithm(named("ln"), "ln"),
	"log2":  logarithm(`\log_2\!\left(%s\right)`, "log2"),
	"log10": logarithm(`\log_{10}\!\left(%s\right)`, "log10"),
	"log1p": {tex: named("log1p"), partial: true, at: func(v float64) (float64, float64) { return math.Log1p(v), 1 / (1 + v) }},

	"sigmoid": {tex: named("sigmoid"), saturates: true, at: func(v float64) (float64, float64) { return sigmoid(v), sigmoid(v) * sigmoid(-v) }},
	"softplus": {tex: named("softplus"), saturates: true, at: func(v float64) (float64, float64) {
		return max(v, 0) + math.Log1p(math.Exp(-math.Abs(v))), sigmoid(v)
	}},
}

// pairFunctions have two arguments, and max and min may have more.
var pairFunctions = map[string]operator{"max": opMax, "min": opMin, "pow": opPower, "logaddexp": opLogAddExp}

var aliases = map[string]string{
	"log": "ln", "lg": "log10", "√": "sqrt", "∛": "cbrt", "tg": "tan", "ctg": "cot", "sgn": "sign", "fabs": "abs",
	"arcsin": "asin", "arccos": "acos", "arctan": "atan", "arctg": "atan", "σ": "sigmoid", "sigma": "sigmoid",
	"maximum": "max", "minimum": "min", "power": "pow", "theta": "θ", "pi": "π", "kappa": "κ",
}

var constants = map[string]node{"π": {value: math.Pi, name: `\pi `}, "e": {value: math.E, name: "e"}}

func isFunction(name string) bool {
	_, takesOne := functions[name]
	_, takesTwo := pairFunctions[name]
	return takesOne || takesTwo
}

func isName(word string) bool {
	_, isConstant := constants[word]
	_, isVariable := usualVariables[word]
	return isConstant || isVariable || word == "κ" || isFunction(word) || aliases[word] != ""
}
