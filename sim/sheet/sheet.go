// Package sheet reads a table as people save it: with commas, semicolons or tabs,
// decimal points or commas, titles, blank lines and quotes, and with or without a header. It also reads LIBSVM text.
//
// It keeps every cell, and leaves it to package data to say what is wrong with the ones it needs.
package sheet

import (
	"slices"
	"strings"

	"sgdlab/sim/message"
)

// Limits on a sheet.
const (
	MaxRows    = 1_000_000
	MaxColumns = 250
	MaxCells   = 6_000_000
	largest    = 1e50
)

// Options override what is otherwise told from the text.
type Options struct {
	// Header or NoHeader says whether there is a row of names.
	Header, NoHeader bool
	// Decimal is '.', ',' or zero.
	Decimal byte
}

// Sheet is a table's cells, column by column.
type Sheet struct {
	Columns []*Column
	// Lines holds each row's line in the text, counted from 1.
	Lines     []int32
	HasHeader bool
	// Sparse is set for LIBSVM text, all of whose columns are numbers.
	Sparse bool
	// Skipped holds the lines above the data that are neither blank nor the header.
	Skipped []int32
	// Guesses are the readings that the text did not settle, for the user to check.
	Guesses []*message.Message
	// Overlong marks rows with more cells than there are columns.
	Overlong map[int]bool
	// Totals holds the rows that sum up others, each with the column of its label.
	Totals map[int]*Column
}

// Parse reads a sheet. A refusal's arguments leave out the field.
func Parse(text string, options Options) (*Sheet, error) {
	switch {
	case strings.HasPrefix(text, "PK\x03\x04") || strings.Contains(text[:min(len(text), 8)], "\x11"):
		return nil, message.New("table.workbook", nil)
	case strings.Contains(text, "\ufffd") || strings.Contains(text, "\x00"):
		return nil, message.New("table.encoding", nil)
	}
	text = strings.TrimRight(strings.TrimLeft(text, "\ufeff"), "\x1a")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	if isLibSVM(text) {
		return parseLibSVM(text)
	}
	text, delimiter, skipped := tidy(text)
	rows := sample(text, delimiter)
	if len(rows) == 0 {
		return nil, message.New("table.empty", nil)
	}
	l := layoutOf(rows, options)
	width, lines := len(l.names), strings.Count(text, "\n")
	// Counting delimiters refuses a table that is far too large before any of it is read.
	if width > MaxColumns || lines > 2*MaxRows+sampled || countCells(text, delimiter) > MaxCells {
		return nil, tooLarge()
	}
	decimal, ambiguous := decimalMark(rows[l.body:], delimiter)
	if options.Decimal != 0 {
		decimal = options.Decimal
	} else if ambiguous != "" {
		return nil, message.New("table.decimal", message.Args{"cell": ambiguous})
	}

	s := &Sheet{HasHeader: l.header >= 0, Overlong: map[int]bool{}}
	s.noteGuesses(l, rows[l.body:], decimal, options)
	for _, name := range l.names {
		s.Columns = append(s.Columns, &Column{Name: name, Numbers: make([]float64, 0, min(lines+1, MaxCells/width))})
	}
	r := newRecords(text, delimiter, skipped)
	for index := 0; ; index++ {
		cells, line := r.next()
		switch {
		case cells == nil:
			return s.finish()
		case len(s.Lines) == MaxRows || len(s.Lines)*width > MaxCells:
			return nil, tooLarge()
		case index >= l.body:
			s.addRow(cells, line, decimal)
		case index != l.header:
			s.Skipped = append(s.Skipped, int32(line))
		}
	}
}

func (s *Sheet) noteGuesses(l layout, rows [][]string, decimal byte, options Options) {
	if l.guessed {
		s.Guesses = append(s.Guesses, message.New("table.numericHeader", nil))
	} else if l.header < 0 && !options.NoHeader {
		s.Guesses = append(s.Guesses, message.New("table.noHeader", nil))
	}
	for j, name := range l.names {
		var cells [][]string
		for _, row := range rows {
			cells = append(cells, row[min(j, len(row)):min(j+1, len(row))])
		}
		// Other columns chose the decimal mark, and under it this one's only mark groups thousands.
		if votes, cell := voteOnDecimals(cells); votes == 0 && cell != "" && !strings.Contains(cell, string(decimal)) {
			value, _ := parseNumber(cell, decimal)
			s.Guesses = append(s.Guesses, message.New("table.thousands", message.Args{"column": name, "cell": cell, "value": value}))
		}
	}
}

func tooLarge() *message.Message {
	return message.New("table.large", message.Args{"rows": MaxRows, "columns": MaxColumns, "cells": MaxCells})
}

func (s *Sheet) addRow(cells []string, line int, decimal byte) {
	if len(cells) > len(s.Columns) {
		s.Overlong[len(s.Lines)] = true
	}
	s.Lines = append(s.Lines, int32(line))
	for j, column := range s.Columns {
		var cell string
		if j < len(cells) {
			cell = cells[j]
		}
		column.add(cell, decimal)
	}
}

// finish drops columns that have neither a name nor a cell, as a margin in a spreadsheet leaves.
func (s *Sheet) finish() (*Sheet, error) {
	s.Columns = slices.DeleteFunc(s.Columns, func(c *Column) bool { return c.Numeric+c.Worded == 0 && strings.HasPrefix(c.Name, "#") })
	if len(s.Lines) == 0 || len(s.Columns) < 2 {
		return nil, message.New("table.empty", nil)
	}
	s.findTotals()
	return s, nil
}
