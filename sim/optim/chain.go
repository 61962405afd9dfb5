package optim

import (
	"math"

	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
)

// DivergenceLimit is the size of a coordinate beyond which a repeat has diverged.
const DivergenceLimit = 1e100

// stretch is a few consecutive steps. Steppers take a stretch at a time, because calls are slow in WebAssembly.
type stretch struct {
	sizes []float64
	// rows holds batch rows for each step. It is nil for the full batch.
	rows  []int32
	batch int
}

func (s *stretch) rowsOf(k int) []int32 {
	if s.rows == nil {
		return nil
	}
	return s.rows[k*s.batch:][:s.batch]
}

// stepper is the state of one repeat.
type stepper interface {
	// advance takes the stretch's steps and returns how many it took. It stops
	// before a step that would diverge, so x is always finite. Its result must
	// not depend on how steps are cut into stretches.
	advance(x []float64, steps *stretch) (taken int)
}

func (r *Run) newStepper(e *problem.Evaluator) stepper {
	if r.LineSearch {
		return newLineSearch(e)
	}
	if loop, ok := e.Objective.(problem.Descender); ok && r.isFusable() {
		return &fusedSGD{e, loop, make([]float64, e.Dim)}
	}
	c := &chain{step: Step{X: make([]float64, e.Dim), Direction: make([]float64, e.Dim), evaluator: e}}
	c.estimate = r.estimator().begin(r, e)
	if r.Traits.IgnoresEstimate {
		c.estimate = func(_ []float64, _ []int32, g []float64) { clear(g) }
	}
	for _, transform := range r.settings.Transforms {
		c.updates = append(c.updates, transform.Start(e.Dim))
	}
	return c
}

// chain estimates a gradient and hands it through the transforms.
type chain struct {
	estimate estimate
	updates  []Update
	step     Step
}

func (c *chain) advance(x []float64, steps *stretch) int {
	step := &c.step
	next, direction := step.X, step.Direction[:len(step.X)]
	step.from = x
	copy(next, x)
	for k, size := range steps.sizes {
		rows := steps.rowsOf(k)
		c.estimate(x, rows, direction)
		if len(c.updates) > 0 {
			step.rows, step.Size = rows, size
			for _, update := range c.updates {
				update(step)
			}
			size, step.Number = step.Size, step.Number+1
		}
		// An iterate of a modest length needs no look at each coordinate.
		isModest := kernel.Step(next, size, direction) <= DivergenceLimit && !step.evaluator.Partial
		if !isModest && !admissible(step.evaluator, next) {
			return k
		}
		copy(x, next)
	}
	return len(steps.sizes)
}

// admissible reports whether a repeat can go on from x.
func admissible(e *problem.Evaluator, x []float64) bool {
	for _, v := range x {
		if within := math.Abs(v) <= DivergenceLimit; !within {
			return false
		}
	}
	return !e.Partial || e.Defined(x)
}
