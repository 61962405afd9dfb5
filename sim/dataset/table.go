// Package dataset holds rows of numbers to fit a model to, and prepares them for training.
package dataset

// Task says what the target of a row is.
type Task int

// The tasks.
const (
	// Regression has any number for a target.
	Regression Task = iota
	// TwoClasses has −1 or +1.
	TwoClasses
	// ManyClasses has the index of one of the table's Classes.
	ManyClasses
)

// Table holds rows of features, and a target for each.
type Table struct {
	Task     Task
	Features int
	X        []float64 // row by row
	Y        []float64
	// Names and Target are the columns' names, if they have any.
	Names  []string
	Target string
	// Classes names the classes of ManyClasses, in sort order.
	Classes []string
	// Side is set if each row is a square image of so many pixels a side.
	Side int
	// Standardised is set once the RawMeans and RawDeviations are taken out.
	Standardised bool
	// HeldOut holds the test rows, if there are any.
	HeldOut *Table
	// RawMeans and RawDeviations are the features' Moments before any standardising.
	RawMeans, RawDeviations []float64
	// TargetMean and TargetDeviation have been taken out of the targets, if the latter is above zero.
	TargetMean, TargetDeviation float64
}

// RawFeature returns a value of feature j in the units that it was given in.
func (t *Table) RawFeature(j int, value float64) float64 {
	if !t.Standardised {
		return value
	}
	return t.RawMeans[j] + t.RawDeviations[j]*value
}

// RawTarget does the same for a target or a prediction.
func (t *Table) RawTarget(y float64) float64 {
	if t.TargetDeviation == 0 {
		return y
	}
	return t.TargetMean + t.TargetDeviation*y
}

// Row returns the features of row i.
func (t *Table) Row(i int) []float64 { return t.X[i*t.Features : (i+1)*t.Features] }
