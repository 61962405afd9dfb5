package optim

import (
	"sgdlab/sim/problem"
	"sgdlab/sim/random"
)

// gradientTable keeps each row's last gradient, zero at first, and their mean over all rows.
type gradientTable struct {
	problem           *problem.Evaluator
	stored, mean, own []float64
}

// withTable makes an estimator that gets a new table for each repeat, and never a nil batch.
func withTable(step func(t *gradientTable, x []float64, rows []int32, g []float64)) Estimator {
	return Estimator{keepsTable: true, start: func(run *Run, e *problem.Evaluator, _ *random.Stream) Estimate {
		t := &gradientTable{problem: e, mean: make([]float64, e.Dim), own: make([]float64, e.Dim)}
		if run.Full {
			all := problem.AllRows(e.Terms)
			return func(x []float64, _ []int32, g []float64) { step(t, x, all, g) }
		}
		return func(x []float64, rows []int32, g []float64) { step(t, x, rows, g) }
	}}
}

// row makes the table when it is first needed, as a new walker is often restarted before it takes a step.
func (t *gradientTable) row(i int32) []float64 {
	if t.stored == nil {
		t.stored = make([]float64, t.problem.Terms*len(t.own))
	}
	return t.stored[int(i)*len(t.own):][:len(t.own)]
}

// store takes the rows' gradients at x into the table, and adds weight times each to sum, unless that is nil.
func (t *gradientTable) store(x []float64, rows []int32, weight float64, sum []float64) {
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

// SAG stores the batch, then steps along the table's mean.
func SAG() Estimator {
	return withTable(func(t *gradientTable, x []float64, rows []int32, d []float64) {
		t.store(x, rows, 0, nil)
		copy(d, t.mean)
	})
}

// SAGA steps along the batch's mean of (∇fᵢ − stored) plus the table's mean, both from before the batch is stored.
func SAGA() Estimator {
	return withTable(func(t *gradientTable, x []float64, rows []int32, d []float64) {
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
