package optim

import "sgdlab/sim/problem"

// SGD is the name of the plain method, x ← x − αg.
const SGD = "sgd"

type sgd struct {
	problem *problem.Problem
	// fused is set when the problem has its own loop for this run.
	fused      problem.Descender
	grad, next []float64
}

var _ Method = (*sgd)(nil)

func newSGD(run *Run) Method {
	p := run.Problem
	m := &sgd{problem: p, grad: make([]float64, p.Dim), next: make([]float64, p.Dim)}
	if run.Batch == 1 && !run.Full {
		m.fused, _ = p.Objective.(problem.Descender)
	}
	return m
}

func (m *sgd) Advance(x []float64, stretch *Stretch) int {
	if m.fused != nil {
		copy(m.next, x)
		if m.fused.Descend(m.next, stretch.Rows, stretch.Sizes) <= DivergenceLimit {
			copy(x, m.next)
			return len(stretch.Sizes)
		}
	}
	for k := range stretch.Sizes {
		m.propose(x, stretch, k)
		if !admissible(m.problem, m.next) {
			return k
		}
		copy(x, m.next)
	}
	return len(stretch.Sizes)
}

// propose writes the iterate after step k to m.next.
func (m *sgd) propose(x []float64, stretch *Stretch, k int) {
	if m.fused != nil {
		copy(m.next, x)
		m.fused.Descend(m.next, stretch.Rows[k:k+1], stretch.Sizes[k:k+1])
		return
	}
	stretch.gradient(m.problem.Objective, k, x, m.grad)
	for j, g := range m.grad {
		m.next[j] = x[j] - stretch.Sizes[k]*g
	}
}
