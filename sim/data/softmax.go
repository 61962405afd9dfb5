package data

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/sheet"
)

// keyForSoftmax sets what each label is compared by. Any number of classes will do for softmax, so
// nothing tells whether TT and Tt are one class. It refuses o if there are such labels and the scene does not say.
func keyForSoftmax(o *field.Object, choice caseChoice, labels []label) {
	if choice == caseIgnored {
		foldAll(labels)
		return
	}
	var texts []string
	keys := map[string]string{}
	for i, current := range labels {
		if _, seen := keys[current.text]; !seen {
			texts, keys[current.text] = append(texts, current.text), norm.NFC.String(current.text)
		}
		labels[i].key = keys[current.text]
	}
	if twins := caseTwins(texts); twins != nil && choice == caseUnsaid {
		o.Refuse("table.case", message.Args{"first": twins[0], "second": twins[1], "labels": len(texts)})
	}
}

// sortClasses sorts numbers by value, but only if all are numbers, or the order would not be one.
// Words go by the alphabet whatever their case, unless there are just two, which go as under a logistic loss.
func sortClasses(classes []label, areMany bool) {
	hasWords := slices.ContainsFunc(classes, func(class label) bool { return !class.isNumber })
	slices.SortFunc(classes, func(a, b label) int {
		switch {
		case !hasWords:
			return cmp.Compare(a.number, b.number)
		case areMany && sheet.Fold(a.text) != sheet.Fold(b.text):
			return strings.Compare(sheet.Fold(a.text), sheet.Fold(b.text))
		}
		return strings.Compare(a.text, b.text)
	})
}

// setClasses gives a table its classes in sort order, and each row's index among them. It refuses v if they are too few or too many.
func (t *Table) setClasses(v field.Value, labels []label) {
	classes := firstDistinct(labels, MaxLevels+1)
	if len(classes) < 2 || len(classes) > MaxLevels {
		v.Refuse("refuse.classes", message.Args{"max": MaxLevels})
		return
	}
	respelt := respellings(classes, labels)
	sortClasses(classes, len(classes)+len(respelt) > 2)
	counts := make([]int, len(classes))
	for i, current := range labels {
		class := slices.IndexFunc(classes, current.equals)
		t.Y[i] = float64(class)
		counts[class]++
	}
	var listed []string
	for i, class := range classes {
		t.Classes, listed = append(t.Classes, class.text), append(listed, fmt.Sprintf("%s (%d)", class.text, counts[i]))
	}
	t.Notes = slices.Concat(t.Notes, []*message.Message{message.New("table.classCounts", message.Args{"classes": strings.Join(listed, ", ")})}, respelt)
	const usual = 5
	if rare := slices.Index(counts, 1); rare >= 0 && slices.Max(counts) >= usual {
		t.Notes = append(t.Notes, message.New("table.rareClass", message.Args{"class": classes[rare].text}))
	}
}

// respellings has a note for each class that is also written in another way.
func respellings(classes, labels []label) (notes []*message.Message) {
	for _, class := range classes {
		respelt := func(other label) bool { return other.key == class.key && other.text != class.text }
		if at := slices.IndexFunc(labels, respelt); at >= 0 {
			notes = append(notes, message.New("table.respelt", message.Args{"cell": labels[at].text, "class": class.text}))
		}
	}
	return notes
}

// softmaxRows returns those of the rows whose class is wanted, and their labels.
func (s *selection) softmaxRows(rows []int) ([]int, []label) {
	labels := s.labelsAt(rows)
	keyForSoftmax(s.o, s.caseChoice, labels)
	if s.chosen == nil {
		return rows, labels
	}
	keyForSoftmax(s.o, s.caseChoice, s.chosen)
	for _, class := range s.chosen {
		if !slices.ContainsFunc(labels, class.equals) {
			s.o.Field("classes").Refuse("table.noClass", message.Args{"class": class.text, "column": s.target.Name})
		}
	}
	return s.keepChosen(rows, labels)
}
