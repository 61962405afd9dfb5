package data

import (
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

// encode returns a column of numbers as it is. A text column becomes a 0 or 1 for each of its values but the first,
// which the intercept stands for.
func (s *selection) encode(column *sheet.Column, rows []int) (features []feature) {
	if !column.IsText() {
		return []feature{{column.Name, func(i int) float64 { return column.Numbers[rows[i]] }}}
	}
	levels, places := levelsOf(column, rows)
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
	s.note("table.indicators", message.Args{"column": column.Name, "first": levels[0], "levels": "“" + strings.Join(firstFew(levels[1:]), "”, “") + "”"})
	return features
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
	var classes []string
	switch s.task {
	case dataset.TwoClasses:
		rows, targets = s.twoClasses(rows)
	case dataset.ManyClasses:
		classes, targets = manyClasses(s.o.Field("target"), s.labelsAt(rows))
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
	table.Notes, table.Target, table.Y, table.Classes = s.notes, s.target.Name, targets, classes
	for j, f := range features {
		table.Names = append(table.Names, f.name)
		for i := range rows {
			table.X[i*table.Features+j] = f.at(i)
		}
	}
	return table
}
