package data

import (
	"math"
	"slices"

	"sgdlab/sim/dataset"
	"sgdlab/sim/message"
	"sgdlab/sim/sheet"
)

// readClasses reads which labels the scene keeps, and settles whether a target such as None is a class or a gap.
func (s *selection) readClasses() {
	if classes := s.o.Field("classes"); classes.Present() && s.task != dataset.Regression {
		most := 2
		if s.task == dataset.ManyClasses {
			most = MaxLevels
		}
		for _, item := range classes.List(2, most) {
			s.chosen = append(s.chosen, readLabel(item))
		}
	}
	s.caseChoice = readCaseChoice(s.o)
	// Rows with None are dropped on request, but not if that would leave one class.
	var others []label
	for row := 0; row < len(s.Lines) && len(others) < 2; row++ {
		if !s.target.Missing(row) {
			others = firstDistinct(append(others, labelOf(s.target, row)), 2)
		}
	}
	s.noneIsClass = s.chosen != nil || !s.dropRows || len(others) < 2
}

func labelOf(column *sheet.Column, row int) label {
	number, text := column.Numbers[row], column.Text(row)
	return label{text, text, number, !math.IsNaN(number)}
}

func (s *selection) labelsAt(rows []int) []label {
	labels := make([]label, len(rows))
	for i, row := range rows {
		labels[i] = labelOf(s.target, row)
	}
	return labels
}

// twoClasses returns those of the rows that are in the two classes, and −1 or +1 for each.
func (s *selection) twoClasses(rows []int) (kept []int, signs []float64) {
	labels := s.labelsAt(rows)
	if s.caseChoice == caseIgnored || s.chosen == nil && s.caseChoice.foldsForTwo(labels) {
		foldAll(labels)
		foldAll(s.chosen)
	}
	if kept = rows; s.chosen != nil {
		kept, labels = s.keepChosen(rows, labels)
	}

	classes := firstDistinct(labels, 3)
	switch len(classes) {
	case 2:
	case 3:
		s.refuseThirdClass(kept, labels)
		return nil, nil
	default:
		s.o.Field("target").Refuse("refuse.labels", message.Args{"count": len(classes)})
		return nil, nil
	}
	isSign := func(class label) bool { return class.key == "+" || class.key == "-" }
	// A plus sorts before a minus, but is the positive class.
	if classes[1].before(classes[0]) != (isSign(classes[0]) && isSign(classes[1])) {
		slices.Reverse(classes)
	}
	for _, current := range labels {
		signs = append(signs, float64(2*slices.IndexFunc(classes, current.equals)-1))
	}
	s.note("table.classes", message.Args{"negative": classes[0].text, "positive": classes[1].text})
	s.notes = append(s.notes, respellings(classes, labels)...)
	return kept, signs
}

// keepChosen overwrites both lists.
func (s *selection) keepChosen(rows []int, labels []label) ([]int, []label) {
	var count int
	for i, current := range labels {
		if slices.ContainsFunc(s.chosen, current.equals) {
			rows[count], labels[count] = rows[i], current
			count++
		}
	}
	if count < len(rows) {
		s.note("table.otherClasses", message.Args{"count": len(rows) - count})
	}
	return rows[:count], labels[:count]
}

// refuseThirdClass points at the first row of the third commonest label, which may well be a slip.
func (s *selection) refuseThirdClass(rows []int, labels []label) {
	counts := map[string]int{}
	var firsts []int
	for i, current := range labels {
		counts[current.key]++
		if counts[current.key] == 1 {
			firsts = append(firsts, i)
		}
	}
	slices.SortStableFunc(firsts, func(a, b int) int { return counts[labels[b].key] - counts[labels[a].key] })
	args := s.cellArgs(rows[firsts[2]], s.target)
	args["first"], args["second"] = labels[firsts[0]].text, labels[firsts[1]].text
	s.o.Refuse("table.thirdClass", args)
}
