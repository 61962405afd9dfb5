package data

import (
	"math"
	"slices"
	"strconv"

	"sgdlab/sim/message"
	"sgdlab/sim/sheet"
)

func (s *selection) labelAt(row int) label {
	number := s.target.Numbers[row]
	return label{s.target.Text(row), number, !math.IsNaN(number)}
}

// flaw returns the key and the column of what keeps a row from being used, if anything does.
func (s *selection) flaw(row int) (string, *sheet.Column) {
	switch {
	case s.Overlong[row]:
		return "table.overlong", s.target
	case s.IsTotal(row):
		return "table.total", s.Columns[0]
	}
	for _, column := range s.features {
		if math.IsNaN(column.Numbers[row]) {
			return cellFlaw(column, row)
		}
	}
	if s.target.Missing(row) || s.kind == Numbers && math.IsNaN(s.target.Numbers[row]) {
		return cellFlaw(s.target, row)
	}
	return "", nil
}

func cellFlaw(column *sheet.Column, row int) (string, *sheet.Column) {
	if column.Missing(row) {
		return "table.missing", column
	}
	return "table.text", column
}

func (s *selection) cellArgs(row int, column *sheet.Column) message.Args {
	text := []rune(column.Text(row))
	return message.Args{"row": strconv.Itoa(int(s.Lines[row])), "column": column.Name, "cell": string(text[:min(len(text), 40)])}
}

// usableRows refuses a flawed row, unless the scene says to drop such rows. Whatever is left out is noted.
func (s *selection) usableRows(drop bool) (rows []int) {
	var flawed []int
	for row := range s.Lines {
		if key, _ := s.flaw(row); key != "" {
			flawed = append(flawed, row)
		} else {
			rows = append(rows, row)
		}
	}
	if len(flawed) > 0 {
		key, column := s.flaw(flawed[0])
		args := s.cellArgs(flawed[0], column)
		if args["count"] = len(flawed); drop && len(rows) > 0 {
			s.note("table.dropped", args)
		} else {
			s.o.Refuse(key, args)
		}
	}
	if len(s.Skipped) > 0 {
		s.note("table.skipped", message.Args{"count": len(s.Skipped), "row": strconv.Itoa(int(s.Skipped[len(s.Skipped)-1]))})
	}
	if s.kind == TwoClasses {
		return s.rowsOfTwoClasses(rows)
	}
	return rows
}

func (s *selection) rowsOfTwoClasses(rows []int) (kept []int) {
	var seen []label
	for _, row := range rows {
		current := s.labelAt(row)
		switch {
		case slices.ContainsFunc(seen, current.equals):
		case s.chosen && !slices.ContainsFunc(s.classes, current.equals):
			continue
		case len(seen) == 2:
			s.refuseThirdClass(rows)
			return nil
		default:
			seen = append(seen, current)
		}
		kept = append(kept, row)
	}
	if len(seen) != 2 {
		s.o.Field("target").Refuse("refuse.labels", message.Args{"count": len(seen)})
		return nil
	}
	if s.classes = seen; seen[1].before(seen[0]) {
		slices.Reverse(s.classes)
	}
	s.note("table.classes", message.Args{"negative": s.classes[0].text, "positive": s.classes[1].text})
	if len(kept) < len(rows) {
		s.note("table.otherClasses", message.Args{"count": len(rows) - len(kept)})
	}
	return kept
}

// refuseThirdClass points at the first row of the third commonest label, which may well be a slip.
func (s *selection) refuseThirdClass(rows []int) {
	counts := map[string]int{}
	var firstRows []int
	for _, row := range rows {
		text := s.target.Text(row)
		if counts[text]++; counts[text] == 1 {
			firstRows = append(firstRows, row)
		}
	}
	slices.SortStableFunc(firstRows, func(a, b int) int { return counts[s.target.Text(b)] - counts[s.target.Text(a)] })
	args := s.cellArgs(firstRows[2], s.target)
	args["first"], args["second"] = s.target.Text(firstRows[0]), s.target.Text(firstRows[1])
	s.o.Refuse("table.thirdClass", args)
}

func (s *selection) table(rows []int) *Table {
	table := newTable(s.o, len(rows), len(s.features))
	if table == nil {
		return nil
	}
	table.Notes, table.Target = s.notes, s.target.Name
	for j, column := range s.features {
		table.Names = append(table.Names, column.Name)
		for i, row := range rows {
			table.X[i*table.Features+j] = column.Numbers[row]
		}
	}
	for i, row := range rows {
		switch {
		case s.kind == Numbers:
			table.Y[i] = s.target.Numbers[row]
		case s.classes[1].equals(s.labelAt(row)):
			table.Y[i] = 1
		default:
			table.Y[i] = -1
		}
	}
	return table
}
