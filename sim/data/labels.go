package data

import (
	"math"
	"slices"
	"strconv"

	"golang.org/x/text/unicode/norm"

	"sgdlab/sim/field"
	"sgdlab/sim/sheet"
)

// label is the name of a class.
type label struct {
	// text is how it is written, and key what it is compared by.
	text, key string
	number    float64
	isNumber  bool
}

func (a label) equals(b label) bool {
	if a.isNumber && b.isNumber {
		return a.number == b.number
	}
	return a.key == b.key
}

func (a label) before(b label) bool {
	if a.isNumber && b.isNumber {
		return a.number < b.number
	}
	return a.key < b.key
}

// folded returns the label that equals all those that differ from it only in case or Unicode normalisation.
func (a label) folded() label {
	a.key = sheet.Fold(a.text)
	return a
}

func readLabel(v field.Value) label {
	text, isText := v.AsText()
	if !isText {
		text = v.Raw()
	}
	number, err := strconv.ParseFloat(text, 64)
	isNumber := err == nil && !math.IsNaN(number)
	if !isText && !isNumber && text != "true" && text != "false" {
		v.Refuse("refuse.label", nil)
	}
	return label{text, text, number, isNumber}
}

// firstDistinct returns the first so many different labels.
func firstDistinct(labels []label, most int) (distinct []label) {
	for _, current := range labels {
		if len(distinct) < most && !slices.ContainsFunc(distinct, current.equals) {
			distinct = append(distinct, current)
		}
	}
	return distinct
}

func foldAll(labels []label) {
	for i := range labels {
		labels[i] = labels[i].folded()
	}
}

// caseChoice is what a scene's ignoreCase says of labels that differ only in case.
type caseChoice int

const (
	caseUnsaid caseChoice = iota
	caseIgnored
	caseKept
)

func readCaseChoice(o *field.Object) caseChoice {
	switch v := o.Field("ignoreCase"); {
	case !v.Present():
		return caseUnsaid
	case v.Bool():
		return caseIgnored
	}
	return caseKept
}

// foldsForTwo reports whether labels are folded where two classes are needed. Left unsaid, A and a are those two, but Yes, yes and No are not three.
func (c caseChoice) foldsForTwo(labels []label) bool {
	return c == caseIgnored || c == caseUnsaid && len(firstDistinct(labels, 3)) > 2
}

// caseTwins returns the first two of some different labels that differ only in case, or nil.
func caseTwins(distinct []string) []string {
	first := map[string]string{}
	for _, text := range distinct {
		twin, seen := first[sheet.Fold(text)]
		if seen && norm.NFC.String(twin) != norm.NFC.String(text) {
			return []string{twin, text}
		}
		first[sheet.Fold(text)] = text
	}
	return nil
}
