package data

import (
	"slices"

	"sgdlab/sim/message"
)

func (t *Table) sameColumns(a, b int) bool {
	for i := range t.Y {
		if row := t.Row(i); row[a] != row[b] {
			return false
		}
	}
	return true
}

// noteRedundant names the named features that are constant, or equal to an earlier one.
func (t *Table) noteRedundant(deviations []float64) {
	for j, name := range t.Names {
		twin := slices.IndexFunc(t.Names[:j], func(other string) bool { return t.sameColumns(slices.Index(t.Names, other), j) })
		if deviations[j] == 0 {
			t.Notes = append(t.Notes, message.New("table.constant", message.Args{"column": name}))
		} else if twin >= 0 {
			t.Notes = append(t.Notes, message.New("table.duplicate", message.Args{"column": name, "twin": t.Names[twin]}))
		}
	}
}
