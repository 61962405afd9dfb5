package optim

import (
	"math"

	"sgdlab/sim/field"
	"sgdlab/sim/problem"
)

const mostHalvings = 60

// readBacktracking tries the given size first at every step.
func readBacktracking(o *field.Object, run *Run) Schedule {
	if !run.Full || run.Method.Name != SGD {
		o.Field("kind").Refuse("refuse.lineSearch", nil)
	}
	return sized(o, nil)
}

// searchPasses is how many values of f a step may take. The halving ends by 1/L; at a kink nothing ends it.
func searchPasses(run *Run) float64 {
	const usual, most = 5, mostHalvings + 1
	if l := run.Problem.L; l != nil {
		return min(max(math.Log2(run.Schedule.Size*l.Value)+2, usual), most)
	}
	return most
}

// lineSearch is gradient descent that halves a step until f falls by at least α‖∇f‖²/2, which is Armijo's rule.
type lineSearch struct {
	problem    *problem.Problem
	grad, next []float64
	// size is the latest step, and trials counts the losses computed to find steps.
	size   float64
	trials int
}

var _ stepper = (*lineSearch)(nil)

func newLineSearch(run *Run) *lineSearch {
	p := run.Problem
	return &lineSearch{problem: p, grad: make([]float64, p.Dim), next: make([]float64, p.Dim)}
}

func (m *lineSearch) advance(x []float64, stretch *Stretch) int {
	for k, first := range stretch.Sizes {
		m.search(x, first)
		if !admissible(m.problem, m.next) {
			return k
		}
		copy(x, m.next)
	}
	return len(stretch.Sizes)
}

func (m *lineSearch) search(x []float64, first float64) {
	height := m.problem.Height(x, m.grad)
	slope2, before := problem.SquaredNorm(m.grad), m.size
	m.size = first
	// Once f cannot tell a gain from rounding, trials say nothing, and the last step stands.
	settled := before > 0 && before*slope2 < m.problem.Resolution()
	if settled {
		m.size = before
	}
	for range mostHalvings {
		for j, g := range m.grad {
			m.next[j] = x[j] - m.size*g
		}
		if settled || math.IsNaN(slope2) {
			return
		}
		if m.trials++; m.problem.Height(m.next, nil) <= height-m.size*slope2/2 {
			return
		}
		m.size /= 2
	}
}
