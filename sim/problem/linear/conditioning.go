package linear

import (
	"slices"

	"sgdlab/sim/dataset"
	"sgdlab/sim/problem"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Conditioning returns λmax/λmin of AᵀA/n for the table as it was read, and standardised. It is not finite where A is singular.
func Conditioning(m *problem.Model) (raw, standardised float64) {
	table := &dataset.Table{Features: m.Table.Features, X: slices.Clone(m.Table.X), Y: m.Table.Y}
	table.Standardise(table.Moments())
	d := newDesign(table, Options{Intercept: true})
	triangle := d.triangle()
	condition := func(columns *mat.Dense) float64 {
		if !m.Linear.Intercept {
			// One more factorisation makes the matrix square again.
			var qr mat.QR
			qr.Factorize(columns.Slice(0, d.dim, 0, table.Features))
			qr.RTo(columns.Slice(0, d.dim, 0, table.Features).(*mat.Dense))
			columns = mat.DenseCopyOf(columns.Slice(0, table.Features, 0, table.Features))
		}
		s := spectrumOf(columns, d.rows)
		return s.eigenvalue(0) / s.eigenvalue(len(s.values)-1)
	}

	// A raw column is its deviation times the standardised one, plus its mean times the column of ones.
	scaled := mat.DenseCopyOf(triangle.Slice(0, d.dim, 0, d.dim))
	unscaled, ones := mat.DenseCopyOf(scaled), mat.Col(nil, table.Features, scaled)
	for j := range table.Features {
		column := mat.Col(nil, j, scaled)
		floats.Scale(m.Table.RawDeviations[j], column)
		floats.AddScaled(column, m.Table.RawMeans[j], ones)
		unscaled.SetCol(j, column)
	}
	return condition(unscaled), condition(scaled)
}
