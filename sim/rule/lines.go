package rule

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"sgdlab/sim/formula"
	"sgdlab/sim/message"
)

// statement is one line: target ← value.
type statement struct {
	line int
	// target is a main spelling, and typed is the same as an expression.
	target string
	typed  *formula.Expression
	// value differs from what is written after the sign only for a += or the like.
	value, written *formula.Expression
	tex            string
}

var (
	lineEnd = regexp.MustCompile(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)
	// assignment matches the start of a line up to its expression: the target, and the operator of a += or the like.
	assignment = regexp.MustCompile(`^([\s\p{Z}\p{Cf}]*)(.*?)[\s\p{Z}]*(?:([-+*/−])?[=＝]|:=|←|⟵|<-|\\leftarrow|\\gets)`)
)

// mistakeAt places a mistake on a line.
func mistakeAt(line int, mistake *message.Message) *message.Message {
	mistake.Args["line"] = line
	mistake.Args["place"] = message.New("place.line", message.Args{"line": line, "position": mistake.Args["position"]})
	return mistake
}

func (s statement) mistake(key string, name *formula.Expression) *message.Message {
	return mistakeAt(s.line, formula.Mistake(key, name.Position, name.Typed))
}

// read parses the lines. It does not look at what their names mean.
func read(text string, constants map[string]float64) (*Rule, *message.Message) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, tooLarge()
	}
	r := &Rule{constants: map[string]float64{}, assigned: map[string]bool{}}
	for _, typed := range slices.Sorted(maps.Keys(constants)) {
		name := formula.MainSpelling(typed)
		if _, taken := r.constants[name]; taken || !canName(typed) || slices.Contains(inputs, name) {
			return nil, message.New("rule.constantName", message.Args{"text": typed})
		}
		r.constants[name] = constants[typed]
	}
	lines := lineEnd.Split(text, -1)
	for i, line := range lines {
		lines[i], _, _ = strings.Cut(strings.ReplaceAll(line, "＃", "#"), "#")
		if head := assignment.FindStringSubmatch(lines[i]); head != nil && canName(head[2]) {
			r.assigned[formula.MainSpelling(head[2])] = true
		}
	}
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		s, mistake := r.readLine(line)
		if mistake != nil {
			return nil, mistakeAt(i+1, mistake)
		}
		s.line = i + 1
		r.statements = append(r.statements, s)
	}
	return r, nil
}

func tooLarge() *message.Message {
	return message.New("rule.large", message.Args{"characters": MaxLength, "lines": MaxLines, "operations": MaxOperations, "constants": MaxConstants})
}

// indexed matches a name with the number of a step, such as x_k or m_{t+1}.
var indexed = regexp.MustCompile(`_\{?[kt](?:[^\pL\d_]|$)|[ₖₜ]`)

func canName(typed string) bool {
	return typed != "" && formula.NameAtStart(typed) == typed && !indexed.MatchString(typed) && (!formula.IsFunction(typed) || formula.MainSpelling(typed) == "σ")
}

func (r *Rule) isDefined(name string) bool {
	_, isConstant := r.constants[name]
	return isConstant || r.assigned[name] || slices.Contains(inputs, name)
}

func (r *Rule) readLine(line string) (statement, *message.Message) {
	head := assignment.FindStringSubmatch(line)
	if head == nil {
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		return statement{}, formula.Mistake("rule.assignment", indent+1, strings.TrimSpace(line))
	}
	typed, position := head[2], utf8.RuneCountInString(head[1])+1
	if at := indexed.FindStringIndex(typed); at != nil {
		return statement{}, formula.Mistake("formula.stepIndex", position, typed[:at[0]])
	}
	if strings.HasPrefix(typed, `\`) && strings.Contains(typed, "{") && !canName(typed) {
		return statement{}, formula.Mistake("formula.decoration", position, typed)
	}
	if !canName(typed) {
		return statement{}, formula.Mistake("rule.target", position, typed)
	}
	value, mistake := formula.ParseExpression(line, utf8.RuneCountInString(head[0]), r.isDefined)
	if mistake != nil {
		return statement{}, mistake
	}
	target := &formula.Expression{Operator: "name", Name: formula.MainSpelling(typed), Typed: typed, Position: position}
	s := statement{target: target.Name, typed: target, value: value, written: value, tex: formula.NameTeX(typed) + `\leftarrow ` + value.TeX()}
	if operator := strings.ReplaceAll(head[3], "−", "-"); operator != "" {
		s.value = &formula.Expression{Operator: operator, Operands: []*formula.Expression{target, value}}
		s.tex = formula.NameTeX(typed) + `\mathrel{{` + operator + `}{=}}` + value.TeX()
	}
	return s, nil
}
