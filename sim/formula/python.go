package formula

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// pythonCalls holds the functions that torch does not have under the same name. Package python defines those without a module.
var pythonCalls = map[string]string{
	"ln": "torch.log(%s)", "cot": "cot(%s)", "cbrt": "cbrt(%s)", "softplus": "softplus(%s)", "grad": "grad(%s)",
	"max": "torch.maximum(%s)", "min": "torch.minimum(%s)", "norm": "torch.linalg.vector_norm(%s)", "dot": "dot(%s)",
	"larger": "larger(%s)", "smaller": "smaller(%s)", "radicand": "radicand(%s)",
}

// Python's operators, and how tightly each binds.
var pythonSigns = map[operator]struct {
	sign  string
	level int
}{opAdd: {" + ", 1}, opSubtract: {" - ", 1}, opMultiply: {" * ", 2}, opDivide: {" / ", 2}, opNegate: {"-", 3}, opPower: {" ** ", 4}}

const pythonAtom = 5

var pairNames = map[operator]string{opMax: "max", opMin: "min", opLogAddExp: "logaddexp", opDot: "dot"}

// PythonNumber writes a number so that Python reads the same bits.
func PythonNumber(value float64) string {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return fmt.Sprintf(`float("%v")`, value)
	}
	text := strconv.FormatFloat(value, 'g', -1, 64)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

// python writes a node for a place that binds so tightly. Its variables are tensors, which name gives the names of.
func (n *node) python(level int, name func(*node) string) string {
	text, own := "", pythonAtom
	switch sign, isSign := pythonSigns[n.op]; {
	case n.op == opVariable:
		text = name(n)
	case n.isNumber():
		if text = PythonNumber(n.value); math.Signbit(n.value) {
			own = pythonSigns[opNegate].level
		}
	case n.op == opNegate:
		text, own = "-"+n.operands[0].python(sign.level, name), sign.level
	case isSign:
		// Brackets keep the order of operations, and with it the rounding.
		left := sign.level
		if n.op == opPower {
			left++
		}
		text, own = n.operands[0].python(left, name)+sign.sign+n.operands[1].python(sign.level+1, name), sign.level
	default:
		text = n.pythonCall(name)
	}
	if own < level {
		return "(" + text + ")"
	}
	return text
}

func (n *node) pythonCall(name func(*node) string) string {
	var arguments []string
	for _, operand := range n.operands {
		arguments = append(arguments, operand.pythonTensor(name))
	}
	function := n.name
	if pair, ok := pairNames[n.op]; ok {
		function = pair
	}
	if format, ok := pythonCalls[function]; ok {
		return fmt.Sprintf(format, strings.Join(arguments, ", "))
	}
	return "torch." + function + "(" + strings.Join(arguments, ", ") + ")"
}

// pythonTensor is python for a place that takes no plain number.
func (n *node) pythonTensor(name func(*node) string) string {
	if n.contains(func(part *node) bool { return part.op == opVariable }) {
		return n.python(0, name)
	}
	if n.contains(func(part *node) bool { return part.op == opDot || vectorFunctions[part.name] != "" }) {
		return n.python(0, name)
	}
	return "torch.tensor(" + PythonNumber(n.rewritten(fold).value) + ")"
}

// Python returns the formula as an expression in the tensors x and y.
func (f *Formula) Python() string {
	return f.root.rewritten(withOurSlopes).pythonTensor(func(variable *node) string { return [...]string{"x", "y"}[variable.index] })
}

// withOurSlopes calls a helper wherever PyTorch would take another derivative than [Formula.At] does.
func withOurSlopes(n *node) *node {
	a, b := n.pair()
	switch {
	case n.op == opMax:
		return &node{op: opCall, name: "larger", operands: n.operands}
	case n.op == opMin:
		return &node{op: opCall, name: "smaller", operands: n.operands}
	case n.calls("sqrt"), n.calls("cbrt"), n.op == opPower && b.isNumber() && b.value > 0 && b.value < 1:
		n.operands[0] = call("radicand", a)
	}
	return n
}

// Python returns the expression for tensors. name gives the Python for each main spelling.
func (e *Expression) Python(name func(string) string) string {
	return e.written.pythonTensor(func(variable *node) string { return name(MainSpelling(variable.typed)) })
}

// LatinName spells a name's Greek letters out, and drops all else that is not ASCII.
func LatinName(name string) string {
	var latin strings.Builder
	for _, letter := range name {
		if letter < 128 {
			latin.WriteRune(letter)
		}
		for _, word := range slices.Sorted(maps.Keys(greek)) {
			if greek[word] == string(letter) {
				latin.WriteString(strings.TrimPrefix(word, "var"))
			}
		}
	}
	return latin.String()
}
