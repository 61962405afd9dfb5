package data

import (
	"cmp"
	"slices"
	"strings"

	"sgdlab/sim/dataset"
	"sgdlab/sim/message"
	"sgdlab/sim/sheet"
)

// feature is a column of the table that is being made, with its value on the i-th usable row.
type feature struct {
	name string
	at   func(i int) float64
}

// encode returns a column of numbers as it is. A text column or a category becomes a 0 or 1 for each of its values but the first,
// which the intercept stands for.
func (s *selection) encode(column *sheet.Column, rows []int) (features []feature) {
	if !s.hasLevels(column) {
		return []feature{{column.Name, func(i int) float64 { return column.Numbers[rows[i]] }}}
	}
	levels, places := s.levelsOf(column, rows, s.caseChoice)
	if len(levels) < 2 || len(levels) > MaxLevels {
		s.o.Refuse("table.levels", message.Args{"column": column.Name, "max": MaxLevels})
		return nil
	}
	for place, level := range levels[1:] {
		features = append(features, feature{column.Name + " = " + level, func(i int) float64 {
			if places[i] == place+1 {
				return 1
			}
			return 0
		}})
	}
	key := "table.indicators"
	if !column.IsText() {
		key = "table.category"
	}
	s.note(key, message.Args{"column": column.Name, "first": levels[0], "levels": "“" + strings.Join(firstFew(levels[1:]), "”, “") + "”"})
	return features
}

// levelsOf returns the values of a column on some rows, numbers first and then in sort order, and each row's place among them.
// It gives up once there are more than MaxLevels.
func (s *selection) levelsOf(column *sheet.Column, rows []int, choice caseChoice) (names []string, places []int) {
	var spellings []label
	keys := map[string]string{}
	for _, row := range rows {
		text := column.Text(row)
		if _, seen := keys[text]; seen {
			continue
		}
		spelling := labelOf(column, row)
		if choice != caseKept {
			spelling = spelling.folded()
		}
		spellings, keys[text] = append(spellings, spelling), spelling.key
		if len(spellings) > MaxLevels && len(firstDistinct(spellings, MaxLevels+1)) > MaxLevels {
			return nil, nil
		}
	}
	levels := firstDistinct(spellings, MaxLevels)
	if len(levels) == 1 && len(spellings) > 1 && choice == caseUnsaid {
		// Where case is all that tells the values apart, as in TT, Tt and tt, it is meant to.
		return s.levelsOf(column, rows, caseKept)
	}
	s.notes = append(s.notes, respellings(levels, spellings)...)
	// NaN, which a word has for its number, sorts first, so the numbers are negated and compared in reverse.
	slices.SortFunc(levels, func(a, b label) int { return cmp.Or(cmp.Compare(-b.number, -a.number), strings.Compare(a.key, b.key)) })
	placeOf := map[string]int{}
	for place, level := range levels {
		names, placeOf[level.key] = append(names, level.text), place
	}
	for _, row := range rows {
		places = append(places, placeOf[keys[column.Text(row)]])
	}
	return names, places
}

// firstFew shortens a list for a note.
func firstFew(names []string) []string {
	const most = 6
	if len(names) > most {
		return append(names[:most:most], "…")
	}
	return names
}

// table puts the usable rows together. It returns nil after a fault.
func (s *selection) table(rows []int) *Table {
	var targets []float64
	var labels []label
	switch s.task {
	case dataset.TwoClasses:
		rows, targets = s.twoClasses(rows)
	case dataset.ManyClasses:
		rows, labels = s.softmaxRows(rows)
	default:
		for _, row := range rows {
			targets = append(targets, s.target.Numbers[row])
		}
	}
	var features []feature
	for _, column := range s.features {
		features = append(features, s.encode(column, rows)...)
	}
	if len(features) > MaxFeatures {
		s.o.Refuse("table.features", message.Args{"count": len(features), "max": MaxFeatures})
	}
	table := newTable(s.o, len(rows), len(features))
	if table == nil {
		return nil
	}
	table.Notes, table.Target = s.notes, s.target.Name
	copy(table.Y, targets)
	if s.task == dataset.ManyClasses {
		table.setClasses(s.o.Field("target"), labels)
	}
	for j, f := range features {
		table.Names = append(table.Names, f.name)
		for i := range rows {
			table.X[i*table.Features+j] = f.at(i)
		}
	}
	return table
}
