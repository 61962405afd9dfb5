package optim

import (
	"math"
	"slices"

	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
	"sgdlab/sim/random"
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

func (r *Run) newStepper(e *problem.Evaluator, stream random.Stream) stepper {
	if r.LineSearch {
		return newLineSearch(e)
	}
	if loop, ok := e.Objective.(problem.Descender); ok && r.isFusable() {
		return &fusedSGD{e, loop, make([]float64, e.Dim)}
	}
	c := &chain{step: Step{X: make([]float64, e.Dim), Direction: make([]float64, e.Dim), Random: &stream, evaluator: e}}
	c.estimate = r.estimator().begin(r, e, &stream)
	if r.Traits.IgnoresEstimate {
		c.estimate = func(_ []float64, _ []int32, g []float64) { clear(g) }
	}
	c.updates, c.after = startAll(r.settings.Transforms, e.Dim), startAll(r.settings.After, e.Dim)
	return c
}

func startAll(transforms []Transform, dim int) (updates []Update) {
	for i, transform := range transforms {
		update := transform.Start(dim)
		if spendsDirection(transform) && slices.ContainsFunc(transforms[i+1:], spendsDirection) {
			update = keepingDirection(update, dim)
		}
		updates = append(updates, update)
	}
	return updates
}

// keepingDirection puts the direction back after an update, as a later one steps along it too.
func keepingDirection(update Update, dim int) Update {
	kept := make([]float64, dim)
	return func(step *Step) {
		copy(kept, step.Direction)
		update(step)
		copy(step.Direction, kept)
	}
}

// chain estimates a gradient and hands it through the transforms.
type chain struct {
	estimate       Estimate
	updates, after []Update
	step           Step
}

func (c *chain) advance(x []float64, steps *stretch) int {
	step := &c.step
	next, direction := step.X, step.Direction[:len(step.X)]
	step.from = x
	copy(next, x)
	isPlain := len(c.updates)+len(c.after) == 0
	for k, size := range steps.sizes {
		rows := steps.rowsOf(k)
		c.estimate(x, rows, direction)
		if !isPlain {
			step.rows, step.Size = rows, size
			for _, update := range c.updates {
				update(step)
			}
			size = step.Size
		}
		// An iterate of a modest length needs no look at each coordinate.
		isModest := kernel.Step(next, size, direction) <= DivergenceLimit && !step.evaluator.Partial
		for _, update := range c.after {
			update(step)
			isModest = false
		}
		step.Number++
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
