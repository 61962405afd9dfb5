package data

import (
	"math"
	"slices"
	"strconv"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
)

const longestName = 500

func readInline(o *field.Object, target Target) *Table {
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
	if target == TwoClasses {
		readClasses(y, table.Y)
	} else {
		table.Y = y.Vector(len(rows))
	}
	return table
}

type label struct {
	text     string
	number   float64
	isNumber bool
}

func (a label) equals(b label) bool {
	if a.isNumber && b.isNumber {
		return a.number == b.number
	}
	return a.text == b.text
}

func (a label) before(b label) bool {
	if a.isNumber && b.isNumber {
		return a.number < b.number
	}
	return a.text < b.text
}

func readLabel(v field.Value) label {
	text, isText := v.AsText()
	if !isText {
		text = string(v.Raw())
	}
	number, err := strconv.ParseFloat(text, 64)
	isNumber := err == nil && !math.IsNaN(number)
	if !isText && !isNumber && text != "true" && text != "false" {
		v.Refuse("refuse.label", nil)
	}
	return label{text, number, isNumber}
}

// readClasses writes +1 for the later of the two labels and −1 for the other.
func readClasses(y field.Value, signs []float64) {
	var seen []label
	for i, item := range y.List(len(signs), len(signs)) {
		current := readLabel(item)
		class := slices.IndexFunc(seen, current.equals)
		if class < 0 && len(seen) == 2 {
			item.Refuse("refuse.thirdLabel", message.Args{"first": seen[0].text, "second": seen[1].text})
			return
		}
		if class < 0 {
			class, seen = len(seen), append(seen, current)
		}
		signs[i] = float64(2*class - 1)
	}
	if len(seen) != 2 {
		y.Refuse("refuse.labels", message.Args{"count": len(seen)})
		return
	}
	if seen[1].before(seen[0]) {
		for i := range signs {
			signs[i] = -signs[i]
		}
	}
}
