package data

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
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

// foldIfMany folds the labels if they are more than two. Two that differ only in case, such as A and a, are two classes.
func foldIfMany(labels []label) {
	if len(firstDistinct(labels, 3)) > 2 {
		foldAll(labels)
	}
}

func foldAll(labels []label) {
	for i := range labels {
		labels[i] = labels[i].folded()
	}
}

// levelsOf returns the values of a text column on some rows, in sort order, and each row's place among them.
// It gives up once there are more than MaxLevels.
func levelsOf(column *sheet.Column, rows []int) (levels []string, places []int) {
	spellings, keys := map[string]string{}, make([]string, len(rows))
	for i, row := range rows {
		keys[i] = sheet.Fold(column.Text(row))
		if _, seen := spellings[keys[i]]; !seen {
			spellings[keys[i]], levels = column.Text(row), append(levels, keys[i])
		}
		if len(levels) > MaxLevels {
			return levels, nil
		}
	}
	slices.SortFunc(levels, strings.Compare)
	for _, key := range keys {
		place, _ := slices.BinarySearch(levels, key)
		places = append(places, place)
	}
	for i, key := range levels {
		levels[i] = spellings[key]
	}
	return levels, places
}

// manyClasses returns the classes in sort order, and each label's index among them. It refuses v if they are too few or too many.
func manyClasses(v field.Value, labels []label) (names []string, indices []float64) {
	foldIfMany(labels)
	classes := firstDistinct(labels, MaxLevels+1)
	if len(classes) < 2 || len(classes) > MaxLevels {
		v.Refuse("refuse.classes", message.Args{"max": MaxLevels})
		return nil, nil
	}
	// Numbers go by value only if all are numbers, or the order would not be one.
	if slices.ContainsFunc(classes, func(class label) bool { return !class.isNumber }) {
		slices.SortFunc(classes, func(a, b label) int { return strings.Compare(a.key, b.key) })
	} else {
		slices.SortFunc(classes, func(a, b label) int { return cmp.Compare(a.number, b.number) })
	}
	for _, class := range classes {
		names = append(names, class.text)
	}
	for _, current := range labels {
		indices = append(indices, float64(slices.IndexFunc(classes, current.equals)))
	}
	return names, indices
}
