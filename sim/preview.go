package sim

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"sgdlab/sim/data"
	"sgdlab/sim/field"
	"sgdlab/sim/sheet"
)

// SheetPreview is the top of a table, and what each column holds.
type SheetPreview struct {
	Rows      int             `json:"rows"`
	HasHeader bool            `json:"hasHeader"`
	Lines     []int32         `json:"lines"`
	Columns   []ColumnPreview `json:"columns"`
}

// ColumnPreview is a column's share of a SheetPreview.
type ColumnPreview struct {
	Name  string     `json:"name"`
	Role  sheet.Role `json:"role"`
	Cells []string   `json:"cells"`
	// Labels holds the different values of a column that has few, the commonest first.
	Labels []string `json:"labels"`
}

// PreviewOf reads the sheet in the JSON of a problem, of which only the data matter. source, if not nil, stands in for its text.
func PreviewOf(text []byte, source *sheet.Source) (*SheetPreview, error) {
	const shownRows = 6
	o := field.Parse("problem", text).Field("data").Object()
	o.Attach(source)
	s := data.OpenSheet(o)
	if s == nil {
		return nil, o.Err()
	}
	preview := &SheetPreview{Rows: len(s.Lines), HasHeader: s.HasHeader, Lines: s.Lines[:min(shownRows, len(s.Lines))]}
	for _, column := range s.Columns {
		own := ColumnPreview{Name: column.Name, Role: s.RoleOf(column), Labels: labelsOf(column)}
		for row := range preview.Lines {
			own.Cells = append(own.Cells, column.Text(row))
		}
		preview.Columns = append(preview.Columns, own)
	}
	return preview, nil
}

func labelsOf(column *sheet.Column) (labels []string) {
	const most = 20
	counts := map[string]int{}
	for row := range column.Numbers {
		text := column.Text(row)
		if column.Missing(row) {
			continue
		}
		if counts[text]++; counts[text] == 1 {
			labels = append(labels, text)
		}
		if len(labels) > most {
			return nil
		}
	}
	slices.SortStableFunc(labels, func(a, b string) int { return counts[b] - counts[a] })
	return labels
}

// Conditioning returns λmax/λmin of AᵀA/n for the table as it was read, and standardised. It is +Inf where A is singular to rounding.
func Conditioning(table *data.Table, intercept bool) (raw, standardised float64) {
	d, n := table.Features, float64(len(table.Y))
	own := data.Table{Features: d, X: slices.Clone(table.X), Y: table.Y}
	own.Standardise(own.Moments())
	centred := mat.NewDense(len(own.Y), d, own.X)
	var correlation mat.SymDense
	correlation.SymOuterK(1/n, centred.T())

	condition := func(means, deviations []float64) float64 {
		if intercept {
			means = append(slices.Clone(means), 1)
		}
		gram := mat.NewSymDense(len(means), nil)
		for i := range d {
			for j := range i + 1 {
				gram.SetSym(i, j, correlation.At(i, j)*deviations[i]*deviations[j])
			}
		}
		gram.SymRankOne(gram, 1, mat.NewVecDense(len(means), means))
		var eigen mat.EigenSym
		if !eigen.Factorize(gram, false) {
			return math.Inf(1)
		}
		values := eigen.Values(nil)
		if floats.Min(values) < 1e-15*floats.Max(values) {
			return math.Inf(1)
		}
		return floats.Max(values) / floats.Min(values)
	}
	return condition(table.RawMeans, table.RawDeviations), condition(make([]float64, d), slices.Repeat([]float64{1}, d))
}
