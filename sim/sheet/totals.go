package sheet

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// A total's label begins with one of these words. Those of a mean are ordinary values too, as in a column of ratings.
var (
	sumWords  = []string{"total", "totals", "subtotal", "grand total", "sum", "итого", "итог", "всего", "общий итог", "сумма", "合计", "总计", "小计", "总和"}
	meanWords = []string{"mean", "average", "avg", "среднее", "平均", "平均值"}
)

// footRows is how many of the last rows may sum up the others.
const footRows = 3

// labelOf reports whether a cell begins or ends with a label, as "Sum (n = 4)" does, and whether that is all of it.
func labelOf(cell string, labels []string) (found, alone bool) {
	const longest = 60
	if len(cell) > longest {
		return false, false
	}
	words := strings.Join(strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
	bounds := func(label string) bool {
		return strings.HasPrefix(words, label+" ") || strings.HasSuffix(words, " "+label)
	}
	alone = slices.Contains(labels, words)
	return alone || slices.ContainsFunc(labels, bounds), alone
}

// findTotals marks the rows that sum up others, each with the column where its label stands or is missing.
func (s *Sheet) findTotals() {
	s.Totals = map[int]*Column{}
	last := len(s.Lines) - 1
	for row := range s.Lines {
		// Above the foot, a row is worth a look only if it stands first or has a gap, as subtotals do.
		gap := slices.IndexFunc(s.Columns, func(c *Column) bool { return math.IsNaN(c.Numbers[row]) && c.Text(row) == "" })
		if row <= last-footRows && row > 0 && gap < 0 {
			continue
		}
		for _, column := range s.Columns {
			if row < len(column.texts) && column.texts[row] != "" && s.isTotal(row, column) {
				s.Totals[row] = column
			}
		}
		if row == last && row > footRows && gap >= 0 && s.Totals[row] == nil && s.sumsUp(row, 0, row, false) {
			s.Totals[row] = s.Columns[gap]
		}
	}
}

// isTotal trusts a bare "Total" at the foot, unless rows above have it too. Any other label needs numbers that bear it out.
func (s *Sheet) isTotal(row int, column *Column) bool {
	cell, atFoot := column.texts[row], row >= len(s.Lines)-footRows
	isSum, sumAlone := labelOf(cell, sumWords)
	isMean, meanAlone := labelOf(cell, meanWords)
	switch {
	case !isSum && !isMean:
		return false
	case row == 0 && !atFoot:
		return !slices.Contains(column.texts[1:], cell) && s.sumsUp(row, 1, len(s.Lines), isMean)
	case atFoot && !slices.Contains(column.texts[:row], cell):
		if sumAlone || meanAlone && column == s.Columns[0] || s.sumsUp(row, 0, row, isMean) {
			return true
		}
	}
	group := row
	for group > 0 && s.Totals[group-1] == nil && row-group < sampled {
		group--
	}
	return isSum && (s.sumsUp(row, group, row, false) || atFoot && s.sumsUp(row, 0, row, false))
}

// sumsUp reports whether most of a row's numbers are the sums, or means, of two or more rows in a range.
func (s *Sheet) sumsUp(row, from, to int, isMean bool) bool {
	const rounding = 0.005
	var lead int
	for _, column := range s.Columns {
		var sum, count float64
		for other := from; other < to; other++ {
			if value := column.Numbers[other]; !math.IsNaN(value) && s.Totals[other] == nil {
				sum, count = sum+value, count+1
			}
		}
		if isMean {
			sum /= count
		}
		switch value := column.Numbers[row]; {
		case math.IsNaN(value), value == 0 && sum == 0:
		case count >= 2 && sum != 0 && math.Abs(value-sum) <= rounding*math.Abs(sum):
			lead++
		default:
			lead--
		}
	}
	return lead > 0
}
