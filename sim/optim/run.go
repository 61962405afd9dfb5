// Package optim takes the steps. In each, an [Estimator] turns a batch into a gradient, a chain of [Transform]s turns
// that into a direction d, and a [StepRule] gives the α of x ← x − αd. A second chain may then move the new x.
package optim

import (
	"errors"
	"math"
	"slices"

	"sgdlab/sim/problem"
)

// FullBatch is the batch of gradient descent: all rows, with nothing sampled.
const FullBatch = 0

// Settings describe an optimiser. Step and one of Steps and Epochs are needed; with nothing else, they give gradient descent.
type Settings struct {
	// Steps is the number of updates. Epochs stands in for it, as so many times ⌈n/b⌉.
	Steps, Epochs int
	// Batch is the number of rows in a step, or FullBatch.
	Batch      int
	Sampling   Sampling
	Estimator  Estimator
	Transforms []Transform
	Step       StepRule
	// After acts on the iterate that a step has led to, as a projection does.
	After []Transform
	// AverageFrom is the first iterate that counts in the averaged one.
	AverageFrom int
}

// Run is checked settings on one problem. It does not change, so goroutines may share it.
type Run struct {
	Problem *problem.Problem
	Steps   int
	// Batch is the number of rows in a step; it is n when Full.
	Batch    int
	Full     bool
	Sampling Sampling
	// Schedule gives αₖ. Under a line search it gives the size that is tried first.
	Schedule    Schedule
	LineSearch  bool
	AverageFrom int
	// Traits are those of all the transforms together.
	Traits Traits

	settings Settings
}

// The ways in which settings can fail to fit.
var (
	ErrLength     = errors.New("optim: a run needs either steps or epochs, above zero")
	ErrBatch      = errors.New("optim: the batch is negative, or larger than n under a sampling that takes no row twice")
	ErrSampling   = errors.New("optim: there is no such sampling")
	ErrStep       = errors.New("optim: a run needs a step rule, whose sizes are numbers and not negative")
	ErrNil        = errors.New("optim: a transform is nil")
	ErrDirection  = errors.New("optim: a method's direction would be lost: a method belongs in Transforms, and what only moves x in After")
	ErrLineSearch = errors.New("optim: a line search needs plain gradient descent")
)

// NewRun checks settings against a problem.
func NewRun(p *problem.Problem, settings Settings) (*Run, error) {
	settings.Transforms, settings.After = slices.Clone(settings.Transforms), slices.Clone(settings.After)
	run := newRun(p, settings)
	switch {
	case run.Steps < 1 || settings.Steps != 0 && settings.Epochs != 0:
		return nil, ErrLength
	case !run.Sampling.isKnown():
		return nil, ErrSampling
	case run.Batch < 1 || run.Sampling.Distinct() && run.Batch > p.Terms:
		return nil, ErrBatch
	case run.Schedule.Kind() == noSchedule || run.Schedule.At(0) < 0 || math.IsNaN(run.Schedule.At(0)):
		return nil, ErrStep
	case slices.Contains(settings.Transforms, nil) || slices.Contains(settings.After, nil):
		return nil, ErrNil
	case settings.losesDirection():
		return nil, ErrDirection
	case run.LineSearch && (!run.Full || !settings.PlainUpdate()):
		return nil, ErrLineSearch
	}
	return run, nil
}

func newRun(p *problem.Problem, settings Settings) *Run {
	run := &Run{
		Problem: p, Steps: settings.Steps, Batch: settings.Batch, Full: settings.Batch == FullBatch, Sampling: settings.Sampling,
		AverageFrom: max(settings.AverageFrom, 0), Traits: settings.traits(), settings: settings,
	}
	if run.Full {
		run.Batch = p.Terms
	}
	if settings.Epochs != 0 && run.Batch > 0 {
		run.Steps = settings.Epochs * run.StepsPerEpoch()
	}
	if settings.Step != nil {
		run.Schedule, run.LineSearch = settings.Step.plan(run.Steps)
	}
	return run
}

// With returns the run with another step size and batch. Whatever follows the batch follows the new one, which must fit in n.
func (r *Run) With(size float64, batch int) *Run {
	settings := r.settings
	settings.Batch = batch
	run := newRun(r.Problem, settings)
	run.Schedule.size = size
	return run
}

// Resized returns the run with another step size.
func (r *Run) Resized(size float64) *Run { return r.With(size, r.settings.Batch) }

// Plain returns plain SGD with a constant step. The batch must fit in n.
func Plain(p *problem.Problem, size float64, batch int, sampling Sampling) *Run {
	return newRun(p, Settings{Steps: 1, Batch: batch, Sampling: sampling, Step: Constant(size)})
}

// PlainUpdate reports whether the direction is the batch's own gradient, and nothing else moves x.
func (s Settings) PlainUpdate() bool {
	return s.Estimator.isPlain() && len(s.Transforms) == 0 && len(s.After) == 0
}

// PlainSGD reports whether each step is x ← x − αₖg, with αₖ fixed beforehand. Theorems are about such runs only.
func (r *Run) PlainSGD() bool { return r.settings.PlainUpdate() && !r.LineSearch }

// StepsPerEpoch is ⌈n/b⌉.
func (r *Run) StepsPerEpoch() int { return (r.Problem.Terms + r.Batch - 1) / r.Batch }

func (r *Run) hasFixedRows() bool { return r.Full || r.Sampling == Cyclic }

// Deterministic reports whether repeats from one start are known to take the same path.
func (r *Run) Deterministic() bool {
	return r.hasFixedRows() && r.Traits.Deterministic && !r.estimator().mayBeRandom
}

// Unbiased reports whether each batch is unbiased, whatever came before.
func (r *Run) Unbiased() bool { return r.Full || !r.Sampling.ByEpoch() }

// BatchFactor is the variance of an unbiased batch's gradient, as a share of one row's.
func (r *Run) BatchFactor() float64 {
	n, b := float64(r.Problem.Terms), float64(r.Batch)
	switch {
	case r.Full || n == 1:
		return 0
	case r.Sampling.Distinct():
		return (n - b) / (b * (n - 1))
	default:
		return 1 / b
	}
}
