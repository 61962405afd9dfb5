package data

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"sgdlab/sim/dataset"
	"sgdlab/sim/message"
	"sgdlab/sim/sheet"
)

// flaw is what keeps a row from being used.
type flaw struct {
	key    string
	row    int
	column *sheet.Column
}

// isUsable reports whether a cell of the target or of a feature has what that column needs.
func (s *selection) isUsable(row int, column *sheet.Column) bool {
	switch {
	case !math.IsNaN(column.Numbers[row]):
		return true
	case column == s.target:
		return s.task != dataset.Regression && (!column.Missing(row) || s.noneIsClass && column.IsLabel(row))
	}
	return s.hasLevels(column) && column.IsLabel(row)
}

// flawsOf lists a row's flaws. A row that is flawed as a whole has only that one.
func (s *selection) flawsOf(row int) (flaws []flaw) {
	if s.Overlong[row] {
		return []flaw{{"table.overlong", row, s.target}}
	}
	if column := s.Totals[row]; column != nil {
		if column.Text(row) == "" {
			return []flaw{{"table.sums", row, column}}
		}
		return []flaw{{"table.total", row, column}}
	}
	for _, columns := range [][]*sheet.Column{s.features, {s.target}} {
		for _, column := range columns {
			switch {
			case s.isUsable(row, column):
			case column.Missing(row):
				flaws = append(flaws, flaw{"table.missing", row, column})
			default:
				flaws = append(flaws, flaw{"table.text", row, column})
			}
		}
	}
	return flaws
}

func (f flaw) isOfCell() bool { return f.key == "table.missing" || f.key == "table.text" }

func (s *selection) cellArgs(row int, column *sheet.Column) message.Args {
	text := []rune(column.Text(row))
	return message.Args{"row": strconv.Itoa(int(s.Lines[row])), "column": column.Name, "cell": string(text[:min(len(text), 40)])}
}

// flawTally counts the rows that one column, or one fault of whole rows, spoils.
type flawTally struct {
	first flaw
	// alone counts the rows that have no other flaw.
	rows, alone int
}

// usableRows refuses a flawed row, unless the scene says to drop such rows. Whatever is left out is noted.
func (s *selection) usableRows() (rows []int) {
	var tallies []*flawTally
	for row := range s.Lines {
		flaws := s.flawsOf(row)
		if flaws == nil {
			rows = append(rows, row)
		}
		for _, f := range flaws {
			at := slices.IndexFunc(tallies, func(t *flawTally) bool { return t.first.column == f.column && t.first.isOfCell() == f.isOfCell() })
			if at < 0 {
				at, tallies = len(tallies), append(tallies, &flawTally{first: f})
			}
			tallies[at].rows++
			if len(flaws) == 1 {
				tallies[at].alone++
			}
		}
	}
	switch {
	case tallies == nil:
	case s.dropRows && len(rows) > 0:
		args := s.cellArgs(tallies[0].first.row, tallies[0].first.column)
		args["count"] = len(s.Lines) - len(rows)
		s.note("table.dropped", args)
		s.noteTotals()
	default:
		s.refuseRows(slices.MaxFunc(tallies, func(a, b *flawTally) int { return a.rows - b.rows }), len(rows))
	}
	if len(s.Skipped) > 0 {
		s.note("table.skipped", message.Args{"count": len(s.Skipped), "row": strconv.Itoa(int(s.Skipped[len(s.Skipped)-1]))})
	}
	return rows
}

// noteTotals names the first row that was dropped as a total, which a reader may not have taken for one.
func (s *selection) noteTotals() {
	if rows := slices.Sorted(maps.Keys(s.Totals)); rows != nil {
		s.note("table.totalDropped", s.cellArgs(rows[0], s.Totals[rows[0]]))
	}
}

// refuseRows names the worst flaw, and how many rows each remedy would keep.
func (s *selection) refuseRows(worst *flawTally, usable int) {
	key, args := worst.first.key, s.cellArgs(worst.first.row, worst.first.column)
	args["count"], args["keptByDropping"] = len(s.Lines)-usable, usable
	if worst.first.isOfCell() && worst.first.column != s.target && (worst.alone > 0 || usable == 0) {
		args["keptWithoutColumn"] = usable + worst.alone
	}
	if usable == 0 && worst.first.isOfCell() {
		key += "Throughout"
	}
	s.o.Refuse(key, args)
}
