package sheet

import (
	"math"
	"slices"
	"strconv"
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
	hasIDWord := slices.Contains(c.NameWords(), "id")
	inCamelCase := len(c.Name) > 2 && (strings.HasSuffix(c.Name, "Id") || strings.HasSuffix(c.Name, "No") || strings.HasSuffix(c.Name, "ID") && c.Name != strings.ToUpper(c.Name))
	switch {
	case s.Sparse:
		return Numbers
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

// Find returns the column of a name, or nil. The name may differ in case or normalisation, or be #1, #2, … for a place.
func (s *Sheet) Find(name string) *Column {
	name = strings.Join(strings.Fields(name), " ")
	for _, matches := range []func(j int) bool{
		func(j int) bool { return s.Columns[j].Name == name },
		func(j int) bool { return Fold(s.Columns[j].Name) == Fold(name) },
		func(j int) bool { return "#"+strconv.Itoa(j+1) == name },
	} {
		for j, column := range s.Columns {
			if matches(j) {
				return column
			}
		}
	}
	return nil
}
