package data

import (
	"embed"
	"math"
	"slices"
	"strings"

	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/sheet"
)

//go:embed sets/*.csv
var sets embed.FS

// Datasets lists the bundled tables. The catalogue has each one's credit under dataset.NAME.
var Datasets = []string{"breast-cancer", "diabetes", "digits"}

const digitSide = 8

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
		from.Reject(fault)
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
	task     dataset.Task
	target   *sheet.Column
	features []*sheet.Column
	// categories holds the features that have numbers, and yet become indicators.
	categories []*sheet.Column
	// chosen holds the classes, if the scene names them.
	chosen     []label
	caseChoice caseChoice
	// noneIsClass is set if a target such as None or - is a label, and not a gap.
	noneIsClass bool
	dropRows    bool
	notes       []*message.Message
}

func readSheet(o *field.Object, task dataset.Task) *Table {
	s := &selection{Sheet: OpenSheet(o), o: o, task: task}
	if s.Sheet == nil {
		return nil
	}
	if name, ok := o.Member("dataset").AsText(); ok {
		s.note("dataset."+name, nil)
	}
	s.notes = append(s.notes, s.Guesses...)
	if s.target = ChooseColumn(s.Sheet, o.Field("target").Or(s.Columns[len(s.Columns)-1].Name)); s.target == nil {
		return nil
	}
	s.chooseFeatures(o.Field("features"))
	s.chooseCategories(o.Field("categories"))
	s.noteDoubtfulFeatures()
	s.dropRows = o.Field("dropRows").Or(false).Bool()
	s.readClasses()
	if o.Err() != nil {
		return nil
	}
	s.noteAmounts()
	table := s.table(s.usableRows())
	if name, _ := o.Member("dataset").AsText(); table != nil && name == "digits" && slices.Equal(s.features, s.Columns[:digitSide*digitSide]) {
		table.Side = digitSide
	}
	return table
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
		s.noteUnused()
		return
	}
	for _, column := range s.Columns {
		switch role := s.RoleOf(column); {
		case column == s.target:
		case role == sheet.ID:
			s.note("table.idLeftOut", message.Args{"column": column.Name})
		case column.IsText():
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

// chooseCategories finds them by itself only among features that the scene lists.
func (s *selection) chooseCategories(v field.Value) {
	if !v.Present() && s.o.Has("features") {
		var names []string
		for _, column := range s.features {
			if column != nil && column.IsCategory() {
				names = append(names, column.Name)
			}
		}
		if names != nil {
			v = v.Or(names)
		}
	}
	if v.Present() {
		for _, item := range v.List(0, MaxFeatures) {
			s.categories = append(s.categories, ChooseColumn(s.Sheet, item))
		}
	}
}

// hasLevels reports whether a feature becomes indicators.
func (s *selection) hasLevels(column *sheet.Column) bool {
	return column.IsText() || slices.Contains(s.categories, column)
}

// noteAmounts says how the first amount such as (1.5) is read. With dropRows, a scene may have been saved without its row.
func (s *selection) noteAmounts() {
	columns := slices.Concat(s.features, []*sheet.Column{s.target})
	at := slices.IndexFunc(columns, func(c *sheet.Column) bool { return c.Amounts > 0 })
	if at < 0 {
		return
	}
	column, key := columns[at], "table.amount"
	args := s.cellArgs(column.FirstAmount.Row, column)
	args["cell"], args["value"] = column.FirstAmount.Text, column.Numbers[column.FirstAmount.Row]
	if s.dropRows {
		key = "table.amountKept"
	}
	s.note(key, args)
}

func (s *selection) noteUnused() {
	var names []string
	for _, column := range s.Columns {
		if column != s.target && !slices.Contains(s.features, column) {
			names = append(names, column.Name)
		}
	}
	if len(names) > 0 {
		s.note("table.unused", message.Args{"columns": strings.Join(firstFew(names), ", ")})
	}
}

func (s *selection) noteDoubtfulFeatures() {
	for _, column := range s.features {
		if column != nil && s.RoleOf(column) == sheet.Distinct {
			s.note("table.distinct", message.Args{"column": column.Name})
		}
	}
}
