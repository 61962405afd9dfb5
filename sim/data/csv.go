package data

import (
	"embed"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/sheet"
)

//go:embed sets/*.csv
var sets embed.FS

// Datasets lists the bundled tables. The catalogue has each one's credit under dataset.NAME.
var Datasets = []string{"breast-cancer", "diabetes"}

// OpenSheet returns the sheet that a "csv" or "dataset" field holds, or nil after a fault.
// A *sheet.Source that is attached to the document stands in for the "csv" text.
func OpenSheet(o *field.Object) *sheet.Sheet {
	var source *sheet.Source
	var from field.Value
	if o.Has("dataset") {
		from = o.Field("dataset")
		text, _ := sets.ReadFile("sets/" + from.Choice(Datasets...) + ".csv")
		source = &sheet.Source{Text: string(text)}
	} else {
		from = o.Field("csv")
		if source, _ = o.Attachment().(*sheet.Source); source == nil {
			source = &sheet.Source{Text: from.Text(math.MaxInt32)}
		}
	}
	var options sheet.Options
	if header := o.Field("header"); header.Present() {
		options.Header, options.NoHeader = header.Bool(), !header.Bool()
	}
	if decimal := o.Field("decimal"); decimal.Present() {
		options.Decimal = decimal.Choice(".", ",")[0]
	}
	s, fault := source.Sheet(options)
	if fault != nil {
		from.Refuse(fault.Key, maps.Clone(fault.Args))
	}
	if o.Err() != nil {
		return nil
	}
	return s
}

// ChooseColumn reads a column's name, or its number from 1. It returns nil after a fault.
func ChooseColumn(s *sheet.Sheet, v field.Value) *sheet.Column {
	name, _ := v.AsText()
	if number, ok := v.Whole(1, len(s.Columns)); ok {
		return s.Columns[number-1]
	}
	column := s.Find(name)
	if column == nil {
		var names []string
		for _, c := range s.Columns[:min(len(s.Columns), 40)] {
			names = append(names, c.Name)
		}
		v.Refuse("table.column", message.Args{"allowed": strings.Join(names, ", ")})
	}
	return column
}

// selection is the part of a sheet that a scene asks for.
type selection struct {
	*sheet.Sheet
	o        *field.Object
	kind     Target
	target   *sheet.Column
	features []*sheet.Column
	// classes are the two labels in use; chosen is set if the scene names them.
	classes []label
	chosen  bool
	notes   []*message.Message
}

func readSheet(o *field.Object, kind Target) *Table {
	s := &selection{Sheet: OpenSheet(o), o: o, kind: kind}
	if s.Sheet == nil {
		return nil
	}
	if name, ok := o.Member("dataset").AsText(); ok {
		s.note("dataset."+name, nil)
	}
	if s.target = ChooseColumn(s.Sheet, o.Field("target").Or(s.Columns[len(s.Columns)-1].Name)); s.target == nil {
		return nil
	}
	s.chooseFeatures(o.Field("features"))
	if classes := o.Field("classes"); classes.Present() && kind == TwoClasses {
		s.chosen = true
		for _, item := range classes.List(2, 2) {
			s.classes = append(s.classes, readLabel(item))
		}
	}
	drop := o.Field("dropRows").Or(false).Bool()
	if o.Err() != nil {
		return nil
	}
	return s.table(s.usableRows(drop))
}

func (s *selection) note(key string, args message.Args) {
	s.notes = append(s.notes, message.New(key, args))
}

func (s *selection) chooseFeatures(v field.Value) {
	if v.Present() {
		for _, item := range v.List(1, MaxFeatures) {
			column := ChooseColumn(s.Sheet, item)
			if column == s.target || slices.Contains(s.features, column) {
				item.Refuse("table.twice", nil)
			}
			s.features = append(s.features, column)
		}
		return
	}
	for _, column := range s.Columns {
		switch role := s.RoleOf(column); {
		case column == s.target:
		case role == sheet.ID:
			s.note("table.idLeftOut", message.Args{"column": column.Name})
		case role == sheet.Words && column.Numeric == 0:
			s.note("table.wordsLeftOut", message.Args{"column": column.Name})
		case role == sheet.Counter && len(s.Columns) > 2:
			v.Refuse("table.counter", message.Args{"column": column.Name})
		default:
			s.features = append(s.features, column)
		}
	}
	if len(s.features) < 1 || len(s.features) > MaxFeatures {
		v.Refuse("table.features", message.Args{"count": len(s.features), "max": MaxFeatures})
	}
}

func (s *selection) labelAt(row int) label {
	number := s.target.Numbers[row]
	return label{s.target.Text(row), number, !math.IsNaN(number)}
}

// flaw returns the key and the column of what keeps a row from being used, if anything does.
func (s *selection) flaw(row int) (string, *sheet.Column) {
	switch {
	case s.Overlong[row]:
		return "table.overlong", s.target
	case s.IsTotal(row):
		return "table.total", s.Columns[0]
	}
	for _, column := range s.features {
		if math.IsNaN(column.Numbers[row]) {
			return cellFlaw(column, row)
		}
	}
	if s.target.Missing(row) || s.kind == Numbers && math.IsNaN(s.target.Numbers[row]) {
		return cellFlaw(s.target, row)
	}
	return "", nil
}

func cellFlaw(column *sheet.Column, row int) (string, *sheet.Column) {
	if column.Missing(row) {
		return "table.missing", column
	}
	return "table.text", column
}

func (s *selection) cellArgs(row int, column *sheet.Column) message.Args {
	text := []rune(column.Text(row))
	return message.Args{"row": strconv.Itoa(int(s.Lines[row])), "column": column.Name, "cell": string(text[:min(len(text), 40)])}
}

// usableRows refuses a flawed row, unless the scene says to drop such rows. Whatever is left out is noted.
func (s *selection) usableRows(drop bool) (rows []int) {
	var flawed []int
	for row := range s.Lines {
		if key, _ := s.flaw(row); key != "" {
			flawed = append(flawed, row)
		} else {
			rows = append(rows, row)
		}
	}
	if len(flawed) > 0 {
		key, column := s.flaw(flawed[0])
		args := s.cellArgs(flawed[0], column)
		if args["count"] = len(flawed); drop && len(rows) > 0 {
			s.note("table.dropped", args)
		} else {
			s.o.Refuse(key, args)
		}
	}
	if len(s.Skipped) > 0 {
		s.note("table.skipped", message.Args{"count": len(s.Skipped), "row": strconv.Itoa(int(s.Skipped[len(s.Skipped)-1]))})
	}
	if s.kind == TwoClasses {
		return s.rowsOfTwoClasses(rows)
	}
	return rows
}

func (s *selection) rowsOfTwoClasses(rows []int) (kept []int) {
	var seen []label
	for _, row := range rows {
		current := s.labelAt(row)
		switch {
		case slices.ContainsFunc(seen, current.equals):
		case s.chosen && !slices.ContainsFunc(s.classes, current.equals):
			continue
		case len(seen) == 2:
			s.refuseThirdClass(rows)
			return nil
		default:
			seen = append(seen, current)
		}
		kept = append(kept, row)
	}
	if len(seen) != 2 {
		s.o.Field("target").Refuse("refuse.labels", message.Args{"count": len(seen)})
		return nil
	}
	if s.classes = seen; seen[1].before(seen[0]) {
		slices.Reverse(s.classes)
	}
	s.note("table.classes", message.Args{"negative": s.classes[0].text, "positive": s.classes[1].text})
	if len(kept) < len(rows) {
		s.note("table.otherClasses", message.Args{"count": len(rows) - len(kept)})
	}
	return kept
}

// refuseThirdClass points at the first row of the third commonest label, which may well be a slip.
func (s *selection) refuseThirdClass(rows []int) {
	counts := map[string]int{}
	var firstRows []int
	for _, row := range rows {
		text := s.target.Text(row)
		if counts[text]++; counts[text] == 1 {
			firstRows = append(firstRows, row)
		}
	}
	slices.SortStableFunc(firstRows, func(a, b int) int { return counts[s.target.Text(b)] - counts[s.target.Text(a)] })
	args := s.cellArgs(firstRows[2], s.target)
	args["first"], args["second"] = s.target.Text(firstRows[0]), s.target.Text(firstRows[1])
	s.o.Refuse("table.thirdClass", args)
}

func (s *selection) table(rows []int) *Table {
	table := newTable(s.o, len(rows), len(s.features))
	if table == nil {
		return nil
	}
	table.Notes, table.Target = s.notes, s.target.Name
	for j, column := range s.features {
		table.Names = append(table.Names, column.Name)
		for i, row := range rows {
			table.X[i*table.Features+j] = column.Numbers[row]
		}
	}
	for i, row := range rows {
		switch {
		case s.kind == Numbers:
			table.Y[i] = s.target.Numbers[row]
		case s.classes[1].equals(s.labelAt(row)):
			table.Y[i] = 1
		default:
			table.Y[i] = -1
		}
	}
	return table
}
