package data

import (
	"slices"

	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
	"sgdlab/sim/message"
)

const longestName = 500

func readInline(o *field.Object, task dataset.Task) *Table {
	rows := o.Field("x").List(1, MaxRows)
	if rows == nil {
		return nil
	}
	table := newTable(o, len(rows), len(rows[0].List(1, MaxFeatures)))
	if table == nil {
		return nil
	}
	for i, row := range rows {
		copy(table.Row(i), row.Vector(table.Features))
		if o.Err() != nil {
			return nil
		}
	}
	if names := o.Field("names"); names.Present() {
		for _, name := range names.List(table.Features+1, table.Features+1) {
			table.Names = append(table.Names, name.Text(longestName))
		}
		if table.Names != nil {
			table.Names, table.Target = table.Names[:table.Features], table.Names[table.Features]
		}
	}
	y := o.Field("y")
	switch task {
	case dataset.TwoClasses:
		readSigns(y, readCaseChoice(o), table.Y)
	case dataset.ManyClasses:
		labels := readLabels(y.List(len(rows), len(rows)))
		keyForSoftmax(o, readCaseChoice(o), labels)
		table.setClasses(y, labels)
	default:
		readCaseChoice(o)
		table.Y = y.Vector(len(rows))
	}
	return table
}

func readLabels(items []field.Value) []label {
	labels := make([]label, len(items))
	for i, item := range items {
		labels[i] = readLabel(item)
	}
	return labels
}

// readSigns writes +1 for the later of the two labels and −1 for the other.
func readSigns(y field.Value, choice caseChoice, signs []float64) {
	items := y.List(len(signs), len(signs))
	labels := readLabels(items)
	if choice.foldsForTwo(labels) {
		foldAll(labels)
	}
	switch classes := firstDistinct(labels, 3); len(classes) {
	case 2:
		if classes[1].before(classes[0]) {
			slices.Reverse(classes)
		}
		for i, current := range labels {
			signs[i] = float64(2*slices.IndexFunc(classes, current.equals) - 1)
		}
	case 3:
		items[slices.IndexFunc(labels, classes[2].equals)].Refuse("refuse.thirdLabel", message.Args{"first": classes[0].text, "second": classes[1].text})
	default:
		y.Refuse("refuse.labels", message.Args{"count": len(classes)})
	}
}
