package figure

import (
	"slices"

	"sgdlab/sim/dataset"
	"sgdlab/sim/problem"
)

const mostScatterRows = 1000

// Scatter is a data set that fits on a page: one feature against its target, or two features
// with a class. A model is the line a·p + b·q + c = 0 in its coordinates (p, q), given as a, b, c;
// for classes, +1 is predicted where the left side is positive.
type Scatter struct {
	// Points holds p and q for the first rows.
	Points []float64 `json:"points"`
	// Classes holds their labels, ±1, and is empty for regression.
	Classes []float64 `json:"classes"`
	// Best is the model at x*, if there is one.
	Best []float64 `json:"best"`
	// Names holds the names of the features and then of the target, if the table has any.
	Names []string `json:"names"`
	// Whole is set if Points is all the data, so that editing them loses none.
	Whole bool `json:"whole"`
}

// CanScatter reports whether a problem's data and its model can be drawn in two dimensions.
func CanScatter(p *problem.Problem) bool {
	if p.Linear() == nil {
		return false
	}
	if p.Model.Table.Task == dataset.TwoClasses {
		return p.Model.Table.Features == 2
	}
	return p.Model.Table.Features == 1
}

// ScatterOf returns the problem's data, or nil if it cannot be drawn in two dimensions.
func ScatterOf(p *problem.Problem) *Scatter {
	if !CanScatter(p) {
		return nil
	}
	table, scatter := p.Model.Table, &Scatter{}
	scatter.Whole = p.Terms <= mostScatterRows && table.HeldOut == nil
	if table.Names != nil {
		scatter.Names = append(slices.Clone(table.Names), table.Target)
	}
	for i := range min(p.Terms, mostScatterRows) {
		scatter.Points = append(scatter.Points, table.Row(i)...)
		if p.Model.Table.Task == dataset.TwoClasses {
			scatter.Classes = append(scatter.Classes, table.Y[i])
		} else {
			scatter.Points = append(scatter.Points, table.Y[i])
		}
	}
	if p.XStar != nil {
		scatter.Best = appendLine(nil, p.Model, p.XStar)
	}
	return scatter
}

func appendLine(lines []float64, model *problem.Model, x []float64) []float64 {
	var constant float64
	if model.Linear.Intercept {
		constant = x[len(x)-1]
	}
	if model.Table.Task == dataset.TwoClasses {
		return append(lines, x[0], x[1], constant)
	}
	return append(lines, x[0], -1, constant)
}

// Mistakes counts the training rows that a line puts in the wrong class. It needs a [Scatter] with classes.
func Mistakes(p *problem.Problem, line [3]float64) (count int) {
	for i, y := range p.Model.Table.Y {
		if row := p.Model.Table.Row(i); (line[0]*row[0]+line[1]*row[1]+line[2] > 0) != (y > 0) {
			count++
		}
	}
	return count
}
