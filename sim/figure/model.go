package figure

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/dataset"
	"sgdlab/sim/problem"
)

// ExampleKind says how a network's predictions are drawn.
type ExampleKind string

// The kinds.
const (
	// Curve is one feature against its target, and Regions two features with a class.
	Curve   ExampleKind = "curve"
	Regions ExampleKind = "regions"
	Images  ExampleKind = "images"
	// Parity is each row's prediction against its target, for more features than a curve can show.
	Parity ExampleKind = "parity"
)

const (
	mostDrawnRows, mostImages = 300, 24
	regionNodes, curveNodes   = 56, 160
)

// Rows are some of a table's rows, to be drawn.
type Rows struct {
	// Points holds p and q for each; on a parity plot both are its target. For images it holds each one's pixels, from 0 to 1.
	Points []float64 `json:"points"`
	// Classes holds the index of each one's class. It is empty for a curve.
	Classes []int `json:"classes"`
	// Total counts the rows that are not drawn too.
	Total int `json:"total"`
}

// Examples are the data that a network's predictions are drawn with.
type Examples struct {
	Kind   ExampleKind `json:"kind"`
	Window Window      `json:"window"`
	// Raw is the same window in the units that the data were given in, and Names has the columns along its sides.
	// They are for a curve or a parity plot, and Names is empty for data without names.
	Raw   Window   `json:"raw"`
	Names []string `json:"names"`
	// Images are only of the test rows, or of the training rows if there are none.
	Train Rows `json:"train"`
	Test  Rows `json:"test"`
	// Classes names the classes, and Side is the width of an image or of the grid of regions.
	Classes []string `json:"classes"`
	Side    int      `json:"side"`
}

// ExampleKindOf returns how a problem's predictions can be drawn, or "" if they cannot.
func ExampleKindOf(p *problem.Problem) ExampleKind {
	if p.Network() == nil {
		return ""
	}
	table := p.Model.Table
	hasClasses := table.Task != dataset.Regression || !slices.ContainsFunc(table.Y, func(y float64) bool { return y != 1 && y != -1 })
	switch {
	case table.Side > 0 && table.Task == dataset.ManyClasses:
		return Images
	case table.Features == 2 && hasClasses:
		return Regions
	case table.Features == 1 && table.Task == dataset.Regression:
		return Curve
	case table.Task == dataset.Regression:
		return Parity
	}
	return ""
}

func classOf(table *dataset.Table, y float64) int {
	if table.Task == dataset.ManyClasses {
		return int(y)
	}
	return int(y+1) / 2
}

// imagesOf returns the rows whose images are shown.
func imagesOf(table *dataset.Table) (shown *dataset.Table, count int) {
	shown = cmp.Or(table.HeldOut, table)
	return shown, min(len(shown.Y), mostImages)
}

// ExamplesOf needs a problem with an [ExampleKindOf].
func ExamplesOf(p *problem.Problem) *Examples {
	table := p.Model.Table
	e := &Examples{Kind: ExampleKindOf(p), Classes: table.Classes, Side: regionNodes}
	if e.Kind == Images {
		e.addImages(table)
		return e
	}
	e.Train, e.Test = e.rowsOf(table), e.rowsOf(cmp.Or(table.HeldOut, &dataset.Table{}))
	for j := range e.Window {
		var values []float64
		for point := range slices.Chunk(slices.Concat(e.Train.Points, e.Test.Points), 2) {
			values = append(values, point[j])
		}
		low, high := bulk(values)
		e.Window[j] = [2]float64{low - (high-low)/12, high + (high-low)/12}
	}
	for end := range 2 {
		e.Raw[0][end], e.Raw[1][end] = table.RawFeature(0, e.Window[0][end]), table.RawTarget(e.Window[1][end])
	}
	if e.Kind == Parity {
		e.Raw[0] = e.Raw[1]
	}
	switch {
	case table.Names == nil:
	case e.Kind == Parity:
		e.Names = []string{table.Target, table.Target}
	case e.Kind == Curve:
		e.Names = []string{table.Names[0], table.Target}
	}
	return e
}

func (e *Examples) rowsOf(table *dataset.Table) Rows {
	rows := Rows{Total: len(table.Y)}
	for i, y := range table.Y[:min(len(table.Y), mostDrawnRows)] {
		switch e.Kind {
		case Curve:
			rows.Points = append(rows.Points, table.Row(i)[0], y)
		case Parity:
			rows.Points = append(rows.Points, y, y)
		default:
			rows.Points, rows.Classes = append(rows.Points, table.Row(i)...), append(rows.Classes, classOf(table, y))
		}
	}
	return rows
}

func (e *Examples) addImages(table *dataset.Table) {
	shown, count := imagesOf(table)
	rows := Rows{Total: len(shown.Y), Points: slices.Clone(shown.X[:count*table.Features])}
	for i := range count {
		rows.Classes = append(rows.Classes, int(shown.Y[i]))
		if pixels := rows.Points[i*table.Features:][:table.Features]; table.Standardised {
			floats.Mul(pixels, table.RawDeviations)
			floats.Add(pixels, table.RawMeans)
		}
	}
	floats.Scale(1/floats.Max(rows.Points), rows.Points)
	e.Side = table.Side
	if shown == table {
		e.Train = rows
	} else {
		e.Test = rows
	}
}

// Predictions is what a network makes of its [Examples].
type Predictions struct {
	// Values holds a curve's heights across the window, the class that each image is given, or the prediction for each training row and then each test row.
	Values []float64 `json:"values"`
	// Leads holds, for each class, how far its output is above all others, on a grid over the window, row by row upwards.
	Leads [][]float64 `json:"leads"`
}

// PredictionsOf needs a problem with an [ExampleKindOf].
func PredictionsOf(p *problem.Problem, iterate []float32) *Predictions {
	model, e, x := p.NewObjective().(problem.Predictor), ExamplesOf(p), widened(iterate)
	if e.Kind == Curve {
		return &Predictions{Values: model.Predict(x, across(e.Window[0], curveNodes))}
	}
	if table := p.Model.Table; e.Kind == Parity {
		drawn := func(t *dataset.Table) []float64 { return t.X[:min(len(t.Y), mostDrawnRows)*t.Features] }
		return &Predictions{Values: model.Predict(x, slices.Concat(drawn(table), drawn(cmp.Or(table.HeldOut, &dataset.Table{}))))}
	}
	predictions, classes := &Predictions{}, max(len(e.Classes), 1)
	if e.Kind == Images {
		shown, count := imagesOf(p.Model.Table)
		for outputs := range slices.Chunk(model.Predict(x, shown.X[:count*shown.Features]), classes) {
			predictions.Values = append(predictions.Values, float64(floats.MaxIdx(outputs)))
		}
		return predictions
	}
	predictions.Leads = make([][]float64, max(classes, 2))
	for outputs := range slices.Chunk(model.Predict(x, gridOver(e.Window, e.Side)), classes) {
		if classes == 1 {
			outputs = []float64{0, outputs[0]}
		}
		first, second := topTwo(outputs)
		for class, output := range outputs {
			rival := first
			if output == first {
				rival = second
			}
			predictions.Leads[class] = append(predictions.Leads[class], output-rival)
		}
	}
	return predictions
}

func across(side [2]float64, nodes int) []float64 {
	return floats.Span(make([]float64, nodes), side[0], side[1])
}

// gridOver returns p and q for each node of a square grid, row by row upwards.
func gridOver(window Window, nodes int) (grid []float64) {
	columns := across(window[0], nodes)
	for _, q := range across(window[1], nodes) {
		for _, p := range columns {
			grid = append(grid, p, q)
		}
	}
	return grid
}

func topTwo(values []float64) (first, second float64) {
	first, second = math.Inf(-1), math.Inf(-1)
	for _, value := range values {
		first, second = max(first, value), max(second, min(first, value))
	}
	return first, second
}
