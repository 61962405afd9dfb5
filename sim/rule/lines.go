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
	// isInit is set for a line that runs once, before the first step.
	isInit bool
}

var (
	lineEnd = regexp.MustCompile(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)
	// assignment matches the start of a line up to its expression: the indent, the target, and the operator of a += or the like.
	assignment = regexp.MustCompile(`^([\s\p{Z}\p{Cf}]*)(.*?)[\s\p{Z}]*(?:([-+*/−])?[=＝]|:=|←|⟵|<-|\\leftarrow|\\gets)`)
	initWord   = regexp.MustCompile(`^(?i:init)[\s\p{Z}:]+`)
)

// head is the start of a line, up to its expression.
type head struct {
	target, operator string
	// position counts characters from 1 up to the target, and length counts all of them.
	position, length int
	isInit           bool
}

// headOf returns nil for a line that assigns nothing. In "init = 1", init is an ordinary name.
func headOf(line string) *head {
	match := assignment.FindStringSubmatch(line)
	if match == nil {
		return nil
	}
	word := initWord.FindString(match[2])
	return &head{
		target: match[2][len(word):], operator: strings.ReplaceAll(match[3], "−", "-"), isInit: word != "",
		position: utf8.RuneCountInString(match[1]+word) + 1, length: utf8.RuneCountInString(match[0]),
	}
}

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
		var comment string
		lines[i], comment, _ = strings.Cut(strings.ReplaceAll(line, "＃", "#"), "#")
		r.comments = append(r.comments, comment)
		if head := headOf(lines[i]); head != nil && canName(head.target) {
			r.assigned[formula.MainSpelling(head.target)] = true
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
		if s.isInit {
			r.inits = append(r.inits, s)
		} else {
			r.statements = append(r.statements, s)
		}
	}
	r.starts = slices.Concat(startingAtX(r.copiesOfX()), r.inits)
	r.inferVectors()
	r.inferTraits()
	return r, nil
}

func tooLarge() *message.Message {
	return message.New("rule.large", message.Args{"characters": MaxLength, "lines": MaxLines, "operations": MaxOperations, "constants": MaxConstants})
}

// indexed matches a name with the number of a step, such as x_k, m_{t+1} or x^{(k)}.
var indexed = regexp.MustCompile(`(?:_\{?|\^[{(]*)[kt](?:[^\pL\d_]|$)|[ₖₜᵏᵗ]`)

// sharedNames are those of functions that a rule may take for a name of its own instead.
var sharedNames = []string{"σ", "sum", "mean"}

func canName(typed string) bool {
	return typed != "" && formula.NameAtStart(typed) == typed && !indexed.MatchString(typed) &&
		(!formula.IsFunction(typed) || slices.Contains(sharedNames, formula.MainSpelling(typed)))
}

func (r *Rule) isDefined(name string) bool {
	_, isConstant := r.constants[name]
	return isConstant || r.assigned[name] || slices.Contains(inputs, name)
}

func (r *Rule) readLine(line string) (statement, *message.Message) {
	head := headOf(line)
	if head == nil {
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		return statement{}, formula.Mistake("rule.assignment", indent+1, strings.TrimSpace(line))
	}
	typed, position := head.target, head.position
	if at := indexed.FindStringIndex(typed); at != nil {
		return statement{}, formula.Mistake("formula.stepIndex", position, typed[:at[0]])
	}
	if strings.HasPrefix(typed, `\`) && strings.Contains(typed, "{") && !canName(typed) {
		return statement{}, formula.Mistake("formula.decoration", position, typed)
	}
	if !canName(typed) {
		return statement{}, formula.Mistake("rule.target", position, typed)
	}
	value, err := formula.ParseExpression(line, head.length, r.isDefined)
	if err != nil {
		return statement{}, message.Of(err)
	}
	target := &formula.Expression{Operator: "name", Name: formula.MainSpelling(typed), Typed: typed, Position: position}
	s := statement{target: target.Name, typed: target, value: value, written: value, isInit: head.isInit, tex: formula.NameTeX(typed) + `\leftarrow ` + value.TeX()}
	if operator := head.operator; operator != "" {
		s.value = &formula.Expression{Operator: operator, Operands: []*formula.Expression{target, value}}
		s.tex = formula.NameTeX(typed) + `\mathrel{{` + operator + `}{=}}` + value.TeX()
	}
	return s, nil
}
