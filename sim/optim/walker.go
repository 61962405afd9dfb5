package optim

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
	"sgdlab/sim/random"
)

// A stretch holds about this much work, and at least one step.
const stretchWork = 1e5

// Walker takes one repeat of a run forward, and can be restarted for the next.
type Walker struct {
	// X is the iterate after Step updates.
	X    []float64
	Step int
	// Diverged means that update Step+1 would pass DivergenceLimit or leave the function's domain.
	Diverged bool
	// StartOf, if set, gives each repeat its own start from the next Restart on.
	StartOf func(repeat int) []float64

	run       *Run
	evaluator *problem.Evaluator
	start     []float64
	seed      uint64
	pacer     *pace.Pacer
	stepper   stepper
	sampler   *Sampler
	rows      []int32
	sizes     []float64
	stretch   stretch
	stepWork  float64
	watchers  []func()
	team      team
}

// NewWalker returns a walker at the start of repeat 0.
func (r *Run) NewWalker(start []float64, seed uint64, pacer *pace.Pacer) *Walker {
	longest := max(1, int(stretchWork/r.StepWork()))
	w := &Walker{
		X: make([]float64, len(start)), run: r, evaluator: r.Problem.Evaluator(), stepWork: r.StepWork(), start: start, seed: seed, pacer: pacer,
		sampler: r.NewSampler(), sizes: slices.Repeat([]float64{r.Schedule.size}, longest),
	}
	if !r.Full {
		w.rows = make([]int32, longest*r.Batch)
	}
	w.Restart(0)
	return w
}

// Restart goes back to the start, with the randomness of the given repeat.
func (w *Walker) Restart(repeat int) {
	if w.StartOf != nil {
		w.start = w.StartOf(repeat)
	}
	copy(w.X, w.start)
	w.Step, w.Diverged = 0, false
	w.stepper = w.run.newStepper(w.evaluator, random.New(w.seed, random.StepIndex(repeat)))
	w.sampler.Restart(w.seed, repeat)
}

// Watch has a function called before every step. The walker then takes its steps singly, which is slower.
func (w *Walker) Watch(watcher func()) {
	w.watchers, w.sizes = append(w.watchers, watcher), w.sizes[:1]
}

// AdvanceTo walks on until step updates are done. It reports false if the
// repeat diverged or the pacer called a halt.
func (w *Walker) AdvanceTo(step int) bool {
	for w.Step < step && !w.Diverged {
		for _, watch := range w.watchers {
			watch()
		}
		w.plan(min(step-w.Step, len(w.sizes)))
		if !w.took(w.stepper.advance(w.X, &w.stretch)) {
			return false
		}
	}
	return !w.Diverged
}

// took counts so many steps of the stretch as done, and reports whether the pacer lets it go on.
func (w *Walker) took(steps int) bool {
	w.Step, w.Diverged = w.Step+steps, steps < len(w.stretch.sizes)
	return w.pacer.Spend(float64(steps) * w.stepWork)
}

// plan sets up a stretch of at most steps steps.
func (w *Walker) plan(steps int) {
	if !w.run.Full {
		w.stretch.rows, w.stretch.batch = w.sampler.Draw(w.rows, steps)
		steps = len(w.stretch.rows) / w.stretch.batch
	}
	w.stretch.sizes = w.sizes[:steps]
	if w.run.Schedule.shape != nil {
		for k := range steps {
			w.sizes[k] = w.run.Schedule.At(w.Step + k)
		}
	}
}

// Overflowed reports whether the repeat was stopped by an overflow inside a formula, and not by running away.
func (w *Walker) Overflowed() bool {
	const runaway = 1e10
	return w.Diverged && floats.Norm(w.X, math.Inf(1)) < runaway && w.evaluator.Overflows(w.X)
}

// LastBatch returns the rows of the latest update, or nil for the full batch and at the start.
func (w *Walker) LastBatch() []int32 {
	if w.run.Full || w.Step == 0 {
		return nil
	}
	return w.stretch.rows[len(w.stretch.rows)-w.stretch.batch:]
}

// LastSize returns the step size of the latest update.
func (w *Walker) LastSize() float64 {
	if search, ok := w.stepper.(*lineSearch); ok {
		return search.size
	}
	return w.run.Schedule.At(w.Step - 1)
}

// NextSize returns the step size of the coming update.
func (w *Walker) NextSize() float64 {
	size := w.run.Schedule.At(w.Step)
	if search, ok := w.stepper.(*lineSearch); ok {
		return search.sizeFrom(w.X, size)
	}
	return size
}

// Trials returns how many values of f a line search has computed so far.
func (w *Walker) Trials() int {
	if search, ok := w.stepper.(*lineSearch); ok {
		return search.trials
	}
	return 0
}
