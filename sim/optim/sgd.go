package optim

import "sgdlab/sim/problem"

// SGD is the name of the plain method, x ← x − αg.
const SGD = "sgd"

func startSGD(run *Run) stepper {
	p := run.Problem
	if run.Schedule.Kind == Backtracking {
		return newLineSearch(run)
	}
	if fused, ok := p.Objective.(problem.Descender); ok && run.Batch == 1 && !run.Full {
		return &fusedSGD{p, fused, make([]float64, p.Dim)}
	}
	return newRuleStepper(p, func(x []float64, rows batch, d []float64) { BatchGradient(p, x, rows, d) })
}

// fusedSGD uses the problem's own loop over single rows.
type fusedSGD struct {
	problem *problem.Problem
	loop    problem.Descender
	next    []float64
}

var _ stepper = (*fusedSGD)(nil)

func (m *fusedSGD) advance(x []float64, stretch *Stretch) int {
	copy(m.next, x)
	if m.loop.Descend(m.next, stretch.Rows, stretch.Sizes) <= DivergenceLimit {
		copy(x, m.next)
		return len(stretch.Sizes)
	}
	// The stretch may have passed the limit: take it again, looking after each step.
	for k := range stretch.Sizes {
		copy(m.next, x)
		if m.loop.Descend(m.next, stretch.Rows[k:k+1], stretch.Sizes[k:k+1]); !admissible(m.problem, m.next) {
			return k
		}
		copy(x, m.next)
	}
	return len(stretch.Sizes)
}
