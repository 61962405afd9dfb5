package optim

import (
	"sgdlab/sim/field"
	"sgdlab/sim/problem"
)

// gradientTable keeps each row's last gradient, zero at first, and their mean over all rows.
type gradientTable struct {
	problem           *problem.Problem
	stored, mean, own []float64
	all               batch
}

// withTable makes a method whose rule gets a fresh table for each repeat, and never a nil batch.
func withTable(run *Run, step func(t *gradientTable, x []float64, rows batch, d []float64)) Method {
	method := byRule(func(p *problem.Problem) rule {
		t := &gradientTable{problem: p, stored: make([]float64, p.Terms*p.Dim), mean: make([]float64, p.Dim), own: make([]float64, p.Dim)}
		for i := 0; run.Full && i < p.Terms; i++ {
			t.all = append(t.all, int32(i))
		}
		return func(x []float64, rows batch, d []float64) {
			if rows == nil {
				rows = t.all
			}
			step(t, x, rows, d)
		}
	})
	method.tableWork = float64(run.Problem.Terms * run.Problem.Dim)
	return method
}

func (t *gradientTable) row(i int32) []float64 { return t.stored[int(i)*len(t.own):][:len(t.own)] }

// store takes the rows' gradients at x into the table, and adds weight times each to sum, unless that is nil.
func (t *gradientTable) store(x []float64, rows batch, weight float64, sum []float64) {
	n := float64(t.problem.Terms)
	for at, i := range rows {
		t.problem.BatchGradient(x, rows[at:at+1], t.own)
		stored := t.row(i)
		for j, g := range t.own {
			t.mean[j], stored[j] = t.mean[j]+(g-stored[j])/n, g
		}
		for j := range sum {
			sum[j] += weight * t.own[j]
		}
	}
}

// readSAG stores the batch, then steps along the table's mean.
func readSAG(_ *field.Object, run *Run) Method {
	return withTable(run, func(t *gradientTable, x []float64, rows batch, d []float64) {
		t.store(x, rows, 0, nil)
		copy(d, t.mean)
	})
}

// readSAGA steps along the batch's mean of (∇fᵢ − stored) plus the table's mean, both from before the batch is stored.
func readSAGA(_ *field.Object, run *Run) Method {
	return withTable(run, func(t *gradientTable, x []float64, rows batch, d []float64) {
		copy(d, t.mean)
		weight := 1 / float64(len(rows))
		for _, i := range rows {
			for j, stored := range t.row(i) {
				d[j] -= weight * stored
			}
		}
		t.store(x, rows, weight, d)
	})
}
