package sheet

import (
	"math"
	"slices"
	"strings"
)

// Role is what a column seems to hold.
type Role string

// The roles.
const (
	Numbers Role = "numbers"
	Words   Role = "words"
	// ID is a column that its name, or its lack of one, marks as a row's number.
	ID Role = "id"
	// Counter counts 1, 2, 3, … under some other name, and so may be either an id or a feature.
	Counter Role = "counter"
	// Distinct has a different whole number in every row, which a feature may have too.
	Distinct Role = "distinct"
)

var idNames = []string{"id", "uid", "index", "idx", "row", "no", "nr", "#", "№", "№ п/п", "п/п", "номер", "код", "编号", "序号", "学号", "索引"}

func (c *Column) counts() bool {
	const fewest = 4
	for i, number := range c.Numbers[1:] {
		if number != c.Numbers[i]+1 {
			return false
		}
	}
	return len(c.Numbers) >= fewest
}

func (c *Column) isDistinct() bool {
	const fewest = 10
	if len(c.Numbers) < fewest || slices.ContainsFunc(c.Numbers, func(v float64) bool { return v != math.Trunc(v) }) {
		return false
	}
	return len(slices.Compact(slices.Sorted(slices.Values(c.Numbers)))) == len(c.Numbers)
}

// RoleOf guesses a column's role.
func (s *Sheet) RoleOf(c *Column) Role {
	name := strings.TrimSuffix(strings.ToLower(c.Name), ".")
	unnamed := s.HasHeader && c.Name == "#1" || strings.HasPrefix(name, "unnamed: ")
	hasIDWord := slices.Contains(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" _-.", r) }), "id")
	inCamelCase := len(c.Name) > 2 && (strings.HasSuffix(c.Name, "Id") || strings.HasSuffix(c.Name, "No") || strings.HasSuffix(c.Name, "ID") && c.Name != strings.ToUpper(c.Name))
	switch {
	case unnamed || hasIDWord || inCamelCase || slices.Contains(idNames, name) || strings.HasSuffix(name, "编号") || strings.HasPrefix(name, "номер "):
		return ID
	case c.Numeric <= c.Worded:
		return Words
	case c.counts():
		return Counter
	case c.isDistinct():
		return Distinct
	}
	return Numbers
}

var totalWords = []string{"total", "totals", "grand total", "sum", "mean", "average", "итого", "всего", "среднее", "合计", "总计", "平均"}

// IsTotal reports whether a row at the foot sums up the others.
func (s *Sheet) IsTotal(row int) bool {
	const footRows = 3
	return row >= len(s.Lines)-footRows && slices.Contains(totalWords, strings.TrimRight(strings.ToLower(s.Columns[0].Text(row)), ":："))
}

// Find returns the column of a name, whatever its case if that is the only difference, or nil.
func (s *Sheet) Find(name string) *Column {
	name = strings.Join(strings.Fields(name), " ")
	at := slices.IndexFunc(s.Columns, func(c *Column) bool { return c.Name == name })
	if at < 0 {
		at = slices.IndexFunc(s.Columns, func(c *Column) bool { return strings.EqualFold(c.Name, name) })
	}
	if at < 0 {
		return nil
	}
	return s.Columns[at]
}
