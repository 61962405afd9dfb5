// Package data turns a scene's "data" field into a table of numbers.
package data

import (
	"sgdlab/sim/field"
	"sgdlab/sim/message"
)

// Limits on a table.
const (
	MaxRows     = 1_000_000
	MaxFeatures = 100
	MaxCells    = 5_000_000
)

// Target says what the target column holds.
type Target int

// The kinds of target.
const (
	Numbers Target = iota
	TwoClasses
)

// Table holds rows of features and a target for each. Two classes are −1 and +1.
type Table struct {
	Features int
	X        []float64 // row by row
	Y        []float64
}

// Row returns the features of row i.
func (t *Table) Row(i int) []float64 { return t.X[i*t.Features : (i+1)*t.Features] }

// Read returns the table that o describes, or nil after a fault.
func Read(o *field.Object, target Target) *Table {
	read := readInline
	if o.Has("generator") {
		read = readGenerated
	}
	table := read(o, target)
	o.Close()
	if o.Err() != nil {
		return nil
	}
	return table
}

// newTable refuses o, and returns nil, if the table would be too large or a fault stands.
func newTable(o *field.Object, rows, features int) *Table {
	if cells := rows * features; cells > MaxCells {
		o.Refuse("refuse.cells", message.Args{"cells": cells, "max": MaxCells})
	}
	if o.Err() != nil {
		return nil
	}
	return &Table{Features: features, X: make([]float64, rows*features), Y: make([]float64, rows)}
}
