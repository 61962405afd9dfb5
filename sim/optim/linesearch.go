package optim

import (
	"math"

	"sgdlab/sim/problem"
)

const mostHalvings = 60

// Backtracking is a line search for gradient descent. At every step it tries this size first, and halves it
// until f falls by at least α‖∇f‖²/2, which is Armijo's rule.
type Backtracking float64

func (b Backtracking) plan(int) (Schedule, bool) {
	return Schedule{kind: IsOther, size: float64(b)}, true
}

// searchPasses is how many values of f a step may take. The halving ends by 1/L; at a kink nothing ends it.
func searchPasses(run *Run) float64 {
	const usual, most = 5, mostHalvings + 1
	if l := run.Problem.L; l != nil {
		return min(max(math.Log2(run.Schedule.size*l.Value)+2, usual), most)
	}
	return most
}

type lineSearch struct {
	problem    *problem.Evaluator
	grad, next []float64
	// size is the latest step, and trials counts the losses computed to find steps.
	size   float64
	trials int
}

func newLineSearch(e *problem.Evaluator) *lineSearch {
	return &lineSearch{problem: e, grad: make([]float64, e.Dim), next: make([]float64, e.Dim)}
}

func (m *lineSearch) advance(x []float64, steps *stretch) int {
	for k, first := range steps.sizes {
		m.search(x, first)
		if !admissible(m.problem, m.next) {
			return k
		}
		copy(x, m.next)
	}
	return len(steps.sizes)
}

func (m *lineSearch) search(x []float64, first float64) {
	gap := m.problem.Gap(x, m.grad)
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
		m.trials++
		if m.problem.Gap(m.next, nil) <= gap-m.size*slope2/2 {
			return
		}
		m.size /= 2
	}
}

// sizeFrom returns the size that a step from x would take, and takes none.
func (m *lineSearch) sizeFrom(x []float64, first float64) float64 {
	trial := *m
	trial.search(x, first)
	return trial.size
}
