package data

import (
	"math"
	"slices"

	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
	"sgdlab/sim/random"
)

// A generator reads its own fields and returns how wide a row is and how to draw one.
// Rows are drawn in order from one stream, so a larger n extends a smaller one.
type generator func(o *field.Object) (features int, draw drawRow)

type drawRow func(stream *random.Stream, row []float64) (target float64)

// ofClasses have the targets −1 and +1, which any task can take.
var ofClasses = []field.Option[generator]{
	{Name: "classes", Value: classes},
	{Name: "moons", Value: shaped(0.1, moons)},
	{Name: "spirals", Value: shaped(0.05, spirals)},
	{Name: "circles", Value: shaped(0.15, circles)},
	{Name: "xor", Value: shaped(0.4, xor)},
}

var ofNumbers = []field.Option[generator]{{Name: "line", Value: line}, {Name: "linear", Value: linear}, {Name: "wave", Value: wave}}

// Generators lists the generators.
func Generators() []string { return field.Names(slices.Concat(ofNumbers, ofClasses)) }

func readGenerated(o *field.Object, task dataset.Task) *Table {
	generators := ofClasses
	if task == dataset.Regression {
		generators = slices.Concat(ofNumbers, ofClasses)
	}
	if name, _ := o.Field("generator").AsText(); task != dataset.Regression && slices.Contains(field.Names(ofNumbers), name) {
		o.Field("generator").Refuse("refuse.needsSquared", nil)
	}
	kind := field.Pick(o.Field("generator"), generators)
	rows := o.Field("n").Or(100).Int(1, MaxRows)
	features, draw := kind.Value(o)
	stream := random.New(o.Field("seed").Or(1).Seed(), random.DataIndex)
	table := newTable(o, rows, features)
	if table == nil {
		return nil
	}
	for i := range rows {
		table.Y[i] = draw(&stream, table.Row(i))
		if task == dataset.ManyClasses {
			table.Y[i], table.Classes = (table.Y[i]+1)/2, signNames
		}
	}
	return table
}

var signNames = []string{"−1", "+1"}

const largestParameter = 1e6

func readNoise(o *field.Object) float64 {
	return o.Field("noise").Or(0.2).Sliding(field.EvenSlider(0, 2)).Number(0, largestParameter)
}

func readFeatures(o *field.Object) int { return o.Field("features").Or(2).Int(1, MaxFeatures) }

// line draws t ~ U(−0.5, 0.5) and y = slope·t + offset + noise·N(0, 1).
func line(o *field.Object) (int, drawRow) {
	slope := o.Field("slope").Or(3).Number(-largestParameter, largestParameter)
	offset := o.Field("offset").Or(4).Number(-largestParameter, largestParameter)
	noise := readNoise(o)
	share := o.Field("outliers").Switched(0.05).Sliding(field.EvenSlider(0, 0.25)).Number(0, 1)
	return 1, func(stream *random.Stream, row []float64) float64 {
		const outlierSize = 10
		row[0] = stream.Uniform() - 0.5
		y := slope*row[0] + offset + noise*stream.Normal()
		if o.Has("outliers") && stream.Uniform() < share {
			y += outlierSize
		}
		return y
	}
}

// linear draws normal features whose variances fall geometrically from 1 to
// 1/condition, and y = their sum + noise·N(0, 1). A rotation then turns the first and the last feature.
func linear(o *field.Object) (int, drawRow) {
	scales := make([]float64, readFeatures(o))
	condition := o.Field("condition").Or(1).Number(1, largestParameter)
	noise := readNoise(o)
	degrees := o.Field("rotation").Switched(45).Sliding(field.EvenSlider(0, 90)).Number(-360, 360)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	for j := range scales {
		scales[j] = math.Pow(condition, -0.5*float64(j)/float64(max(len(scales)-1, 1)))
	}
	return len(scales), func(stream *random.Stream, row []float64) (sum float64) {
		for j := range row {
			row[j] = scales[j] * stream.Normal()
			sum += row[j]
		}
		if last := len(row) - 1; o.Has("rotation") && last > 0 {
			row[0], row[last] = cos*row[0]-sin*row[last], sin*row[0]+cos*row[last]
		}
		return sum + noise*stream.Normal()
	}
}

// classes draws two unit normal clouds whose centres lie separation apart along the diagonal.
func classes(o *field.Object) (int, drawRow) {
	features := readFeatures(o)
	centre := o.Field("separation").Or(2).Number(0, largestParameter) / 2 / math.Sqrt(float64(features))
	return features, func(stream *random.Stream, row []float64) float64 {
		sign := float64(2*stream.Below(2) - 1)
		for j := range row {
			row[j] = sign*centre + stream.Normal()
		}
		return sign
	}
}
