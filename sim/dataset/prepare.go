package dataset

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/random"
)

// HoldOut moves a share of the rows, drawn by the seed, to a table of their own. Both keep their order.
func (t *Table) HoldOut(share float64, seed uint64) {
	n := len(t.Y)
	wanted := min(int(math.Round(share*float64(n))), n-1)
	if wanted == 0 {
		return
	}
	t.HeldOut = &Table{Task: t.Task, Features: t.Features}
	stream, kept := random.New(seed, random.SplitIndex), 0
	for i, y := range t.Y {
		if stream.Below(n-i) < wanted-len(t.HeldOut.Y) {
			t.HeldOut.X, t.HeldOut.Y = append(t.HeldOut.X, t.Row(i)...), append(t.HeldOut.Y, y)
			continue
		}
		copy(t.Row(kept), t.Row(i))
		t.Y[kept] = y
		kept++
	}
	t.X, t.Y = t.X[:kept*t.Features], t.Y[:kept]
}

// Moments returns each feature's mean and its standard deviation, normalised by n.
// A constant feature has exactly its value and exactly zero.
func (t *Table) Moments() (means, deviations []float64) {
	n, first := float64(len(t.Y)), t.Row(0)
	means, deviations = make([]float64, t.Features), make([]float64, t.Features)
	for i := range t.Y {
		for j, v := range t.Row(i) {
			means[j] += (v - first[j]) / n
		}
	}
	floats.Add(means, first)
	for i := range t.Y {
		for j, v := range t.Row(i) {
			deviations[j] += (v - means[j]) * (v - means[j]) / n
		}
	}
	for j, variance := range deviations {
		deviations[j] = math.Sqrt(variance)
	}
	return means, deviations
}

// Standardise takes the given moments out of each feature, in the held-out rows too. A constant feature becomes zero.
func (t *Table) Standardise(means, deviations []float64) {
	t.Standardised = true
	for i := range t.Y {
		row := t.Row(i)
		for j := range row {
			row[j] -= means[j]
			if deviations[j] > 0 {
				row[j] /= deviations[j]
			}
		}
	}
	if t.HeldOut != nil {
		t.HeldOut.Standardise(means, deviations)
	}
}

// StandardiseTarget gives the targets a mean of 0 and a standard deviation of 1, and moves the held-out ones alike.
func (t *Table) StandardiseTarget() {
	means, deviations := (&Table{Features: 1, X: t.Y, Y: t.Y}).Moments()
	// A constant target is only moved.
	t.TargetMean, t.TargetDeviation = means[0], cmp.Or(deviations[0], 1)
	for table := t; table != nil; table = table.HeldOut {
		floats.AddConst(-t.TargetMean, table.Y)
		floats.Scale(1/t.TargetDeviation, table.Y)
	}
}
