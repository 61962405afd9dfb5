package optim

import "sgdlab/sim/problem"

// fusedSGD uses the problem's own loop over single rows.
type fusedSGD struct {
	evaluator *problem.Evaluator
	loop      problem.Descender
	next      []float64
}

func (r *Run) isFusable() bool { return r.PlainSGD() && r.Batch == 1 && !r.Full }

func (m *fusedSGD) advance(x []float64, steps *stretch) int {
	copy(m.next, x)
	if m.loop.Descend(m.next, steps.rows, steps.sizes) <= DivergenceLimit {
		copy(x, m.next)
		return len(steps.sizes)
	}
	// The stretch may have passed the limit: take it again, looking after each step.
	for k := range steps.sizes {
		copy(m.next, x)
		m.loop.Descend(m.next, steps.rows[k:k+1], steps.sizes[k:k+1])
		if !admissible(m.evaluator, m.next) {
			return k
		}
		copy(x, m.next)
	}
	return len(steps.sizes)
}
