package data

import (
	"slices"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/sheet"
)

// SheetPreview is the top of a table, what each column holds, and the columns to begin with.
type SheetPreview struct {
	Rows      int             `json:"rows"`
	HasHeader bool            `json:"hasHeader"`
	Sparse    bool            `json:"sparse"`
	Lines     []int32         `json:"lines"`
	Columns   []ColumnPreview `json:"columns"`
	Target    string          `json:"target"`
}

// ColumnPreview is a column's share of a SheetPreview.
type ColumnPreview struct {
	Name  string     `json:"name"`
	Role  sheet.Role `json:"role"`
	Cells []string   `json:"cells"`
	// Labels holds the different values of a column that has few, the commonest first, and Counts their rows.
	Labels []string `json:"labels"`
	Counts []int32  `json:"counts"`
	// HasCaseTwins is set if two of its values differ only in case.
	HasCaseTwins bool `json:"hasCaseTwins"`
	// HoldsClasses is set if, as a target, it is likely to hold more than two classes.
	HoldsClasses bool `json:"holdsClasses"`
	// Suggested is set if it is worth ticking as a feature.
	Suggested bool `json:"suggested"`
}

// PreviewOf reads the sheet in the JSON of a problem, of which only the data matter. source, if not nil, stands in for its text.
func PreviewOf(text []byte, source *sheet.Source) (*SheetPreview, error) {
	const shownRows = 6
	o := field.Parse("problem", text).Field("data").Object()
	o.Attach(source)
	s := OpenSheet(o)
	if s == nil {
		return nil, o.Err()
	}
	preview := &SheetPreview{Rows: len(s.Lines), HasHeader: s.HasHeader, Sparse: s.Sparse, Lines: s.Lines[:min(shownRows, len(s.Lines))]}
	for _, column := range s.Columns {
		own := ColumnPreview{Name: column.Name}
		own.Labels, own.Counts = commonLabels(column, sheet.Fold)
		if spellings, counts := spellingsOf(column); caseTwins(spellings) != nil {
			own.HasCaseTwins = true
			// Where case is all that tells them apart, as in TT, Tt and tt, it is meant to.
			if len(own.Labels) == 1 {
				own.Labels, own.Counts = spellings, counts
			}
		}
		own.Role = refinedRole(s, column, len(own.Labels))
		own.HoldsClasses = own.holdsClasses(column)
		for row := range preview.Lines {
			own.Cells = append(own.Cells, column.Text(row))
		}
		preview.Columns = append(preview.Columns, own)
	}
	preview.suggest(s)
	return preview, nil
}

// hasValue counts a None as a value in a text column, and as a gap among numbers.
func hasValue(column *sheet.Column, row int) bool {
	return !column.Missing(row) || column.IsText() && column.IsLabel(row)
}

// spellingsOf is commonLabels with nothing folded, for a column that has words.
func spellingsOf(column *sheet.Column) ([]string, []int32) {
	if column.Worded == 0 {
		return nil, nil
	}
	return commonLabels(column, strings.Clone)
}

// commonLabels compares values by their keys. It returns nothing for a column with more than MaxLevels of them.
func commonLabels(column *sheet.Column, keyOf func(string) string) (labels []string, counts []int32) {
	countOf := map[string]int32{}
	for row := range column.Numbers {
		if !hasValue(column, row) {
			continue
		}
		text := column.Text(row)
		key := keyOf(text)
		if countOf[key] == 0 {
			labels = append(labels, text)
		}
		countOf[key]++
		if len(labels) > MaxLevels {
			return nil, nil
		}
	}
	slices.SortStableFunc(labels, func(a, b string) int { return int(countOf[keyOf(b)] - countOf[keyOf(a)]) })
	for _, text := range labels {
		counts = append(counts, countOf[keyOf(text)])
	}
	return labels, counts
}
