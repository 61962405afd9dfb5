package rule

import (
	"slices"
	"strings"

	"sgdlab/sim/formula"
	"sgdlab/sim/message"
)

// Draft is what can be said of a rule that is being typed.
type Draft struct {
	Text string `json:"text"`
	// Constants lists those of the given ones that the text reads, or mentions in a comment.
	Constants []string `json:"constants"`
	// Unknown lists the names that it reads and that nothing gives a value.
	Unknown []Unknown `json:"unknown"`
	// TeX has each line, if all can be read, and First the value with which each kept name starts.
	TeX     []string         `json:"tex"`
	First   []string         `json:"first"`
	Mistake *message.Message `json:"mistake"`
	// Doubt is about a rule that has no mistake, but may not do what is meant.
	Doubt *message.Message `json:"doubt"`
}

// Unknown is a name that could become a constant.
type Unknown struct {
	Name string `json:"name"`
	// Usual is the value that a constant of this name has by convention, or zero if there is none.
	Usual float64 `json:"usual"`
}

var usualValues = map[string]float64{"ε": 1e-8, "β": 0.9, "β_1": 0.9, "b_1": 0.9, "momentum": 0.9, "β_2": 0.999, "b_2": 0.999}

// Review looks at a text with the constants that it has so far. One that a line now assigns is a constant no longer.
func Review(text string, constants []string) Draft {
	// No term vanishes at this value, as 1 − β would at 1.
	const anyValue = 0.3
	values := map[string]float64{}
	for _, name := range constants {
		values[name] = anyValue
	}
	r, mistake := read(text, values)
	if mistake != nil {
		return Draft{Text: text, Constants: constants, Mistake: mistake}
	}
	draft, used := Draft{Text: text, TeX: r.TeX(), First: r.firstValues()}, map[string]bool{}
	for _, s := range r.lines() {
		for e := range parts(s.value) {
			if e.Operator == "name" && !r.isKnown(e.Name) && !used[e.Name] && canName(e.Typed) && otherSpellings[e.Name] == "" {
				draft.Unknown = append(draft.Unknown, Unknown{e.Typed, usualValues[e.Name]})
			}
			used[e.Name] = true
		}
	}
	commented := formula.NamesIn(strings.Join(r.comments, " "))
	for _, typed := range constants {
		if name := formula.MainSpelling(typed); (used[name] || slices.Contains(commented, name)) && !r.assigned[name] {
			draft.Constants = append(draft.Constants, typed)
		} else {
			delete(r.constants, name)
		}
	}
	if draft.Mistake = r.check(); draft.Mistake == nil {
		draft.Mistake = message.Of(r.Misreading())
	}
	if draft.Mistake == nil {
		draft.Doubt = r.doubt()
	}
	return draft
}
