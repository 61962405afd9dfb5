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
	// Constants lists those of the given ones that the text reads, and Unknown the names that it reads and nothing gives a value.
	Constants []string `json:"constants"`
	Unknown   []string `json:"unknown"`
	// TeX has each line, if all can be read.
	TeX     []string         `json:"tex"`
	Mistake *message.Message `json:"mistake"`
	// Doubt is about a rule that has no mistake, but may not do what is meant.
	Doubt *message.Message `json:"doubt"`
}

// Review looks at a text with the constants that it has so far. One that a line now assigns is a constant no longer.
func Review(text string, constants []string) Draft {
	values := map[string]float64{}
	for _, name := range constants {
		values[name] = 1
	}
	r, mistake := read(text, values)
	if mistake != nil {
		return Draft{Text: text, Constants: constants, Mistake: mistake}
	}
	draft, used := Draft{Text: text, TeX: r.TeX()}, map[string]bool{}
	for _, s := range r.statements {
		each(s.value, func(e *formula.Expression) {
			if e.Operator == "name" && !r.isKnown(e.Name) && !used[e.Name] && canName(e.Typed) && otherSpellings[e.Name] == "" {
				draft.Unknown = append(draft.Unknown, e.Typed)
			}
			used[e.Name] = true
		})
	}
	for _, typed := range constants {
		if name := formula.MainSpelling(typed); used[name] && !r.assigned[name] {
			draft.Constants = append(draft.Constants, typed)
		} else {
			delete(r.constants, name)
		}
	}
	draft.Mistake = r.check()
	if draft.Mistake == nil {
		draft.Doubt = r.doubt()
	}
	return draft
}

// doubt finds what is allowed, but seldom meant.
func (r *Rule) doubt() *message.Message {
	for i, s := range r.statements {
		updatedLater := slices.ContainsFunc(r.statements[i+1:], func(later statement) bool { return later.target == s.target })
		if s.value.Operator == "number" && (updatedLater || strings.HasSuffix(s.target, "_0")) {
			return s.mistake("rule.initialises", s.typed)
		}
	}
	r.inferTraits()
	if r.traits.IgnoresSize {
		return message.New("rule.noSize", nil)
	}
	return nil
}
