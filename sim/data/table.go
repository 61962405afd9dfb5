// Package data turns a scene's "data" field into a table of numbers.
package data

import (
	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
	"sgdlab/sim/message"
)

// Limits on a table.
const (
	MaxRows     = field.MaxItems
	MaxFeatures = 200
	// MaxLevels limits the values of a text column that is a feature.
	MaxLevels = 50
	MaxCells  = 5_000_000
)

// Table is the rows that were read, with notes on what was left out or is redundant.
type Table struct {
	dataset.Table
	Notes []*message.Message
}

// Read returns the table that o describes, or nil after a fault.
func Read(o *field.Object, task dataset.Task) *Table {
	read := readInline
	if o.Has("generator") {
		read = readGenerated
	} else if o.Has("csv") || o.Has("dataset") {
		read = readSheet
	}
	table := read(o, task)
	standardise, heldOut := o.Field("standardize").Or(false).Bool(), o.Field("holdOut").Or(0).Number(0, 0.9)
	scaled := o.Field("standardizeTarget")
	if task == dataset.Regression && (o.Has("csv") || o.Has("dataset")) {
		scaled = scaled.Or(false)
	}
	standardiseTarget := scaled.Present() && scaled.Bool() && task == dataset.Regression
	var seed uint64
	if given := o.Field("splitSeed"); heldOut > 0 || given.Present() {
		seed = given.Or(1).Seed()
	}
	o.Close()
	if o.Err() != nil {
		return nil
	}
	table.Task = task
	table.HoldOut(heldOut, seed)
	table.RawMeans, table.RawDeviations = table.Moments()
	// The corners of images are often blank.
	if table.Side == 0 {
		table.noteRedundant(table.RawDeviations)
	}
	if standardise {
		table.Standardise(table.RawMeans, table.RawDeviations)
	}
	if standardiseTarget {
		table.StandardiseTarget()
		table.Notes = append(table.Notes, message.New("table.targetScaled", message.Args{"mean": table.TargetMean, "deviation": table.TargetDeviation}))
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
	return &Table{Table: dataset.Table{Features: features, X: make([]float64, rows*features), Y: make([]float64, rows)}}
}
