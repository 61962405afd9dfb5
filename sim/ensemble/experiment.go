// Package ensemble repeats a run and gathers statistics.
//
// Repeats are cut into blocks by the experiment alone. Any worker may compute any block, and
// a [Tally] adds them up in order, so the numbers never depend on how many workers there are.
package ensemble

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/quantity"
)

// Experiment is the repeats of one run, and what to measure on them.
type Experiment struct {
	Run   *optim.Run
	Start []float64
	// StartOf, if set, gives each repeat its own start. Start is then that of repeat 0.
	StartOf func(repeat int) []float64
	// Seed and a repeat's index decide the rows that it draws.
	Seed    uint64
	Repeats int
	// Quantities lists what to measure besides the gap and the held-out scores. One that the problem lacks is left out.
	Quantities []quantity.Name
	// Theory evaluates the bounds, and HittingTimes reads off how long each accuracy takes.
	Theory, HittingTimes bool
	// KeepFinals keeps each repeat's last iterate.
	KeepFinals bool
	// FinalSharpness measures the sharpness there, and the test loss.
	FinalSharpness bool
	Picture        *Picture
}

// Picture asks for the bands, the counts in each well, and the cloud. Of the bounds' quantities, only the listed ones are then measured.
type Picture struct {
	// NewProjection returns a projection for one goroutine. Without it there is no cloud.
	NewProjection func() Projection
}

// Projection returns where an iterate is drawn.
type Projection func(x []float64) (u, v float64)

// ErrExperiment is returned for an experiment that cannot be run.
var ErrExperiment = errors.New("ensemble: an experiment needs a run, at least one repeat, and a start of the problem's length")

// Run computes an experiment on so many goroutines, or on all cores if that is zero. It stops soon after ctx is done.
func Run(ctx context.Context, e Experiment, workers int) (*Summary, error) {
	if e.Run == nil || e.Repeats < 1 || len(e.Start) != e.Run.Problem.Dim {
		return nil, ErrExperiment
	}
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	newPacer := func() *pace.Pacer { return pace.New(func(float64) error { return ctx.Err() }) }
	plan := NewPlan(e)
	tally := plan.NewTally()
	var group errgroup.Group
	var adding sync.Mutex
	group.SetLimit(workers)
	for index := 0; index < plan.Blocks() && ctx.Err() == nil; index++ {
		group.Go(func() error {
			block, err := plan.Compute(index, newPacer())
			if err != nil {
				return err
			}
			adding.Lock()
			defer adding.Unlock()
			tally.Add(block)
			return nil
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	summary := tally.Summary(newPacer())
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return summary, nil
}

// NewWalker returns a walker at the start of repeat 0.
func (e Experiment) NewWalker(pacer *pace.Pacer) *optim.Walker {
	walker := e.Run.NewWalker(e.Start, e.Seed, pacer)
	walker.StartOf = e.StartOf
	return walker
}

// Deterministic reports whether every repeat takes the same path.
func (e Experiment) Deterministic() bool { return e.Run.Deterministic() && e.StartOf == nil }

// With returns the same repeats of another run.
func (e Experiment) With(run *optim.Run) Experiment {
	e.Run = run
	return e
}

// DistinctRepeats is how many repeats have to be computed.
func (e Experiment) DistinctRepeats() int {
	if e.Deterministic() {
		return 1
	}
	return e.Repeats
}

// Work is the cost of all repeats without any extra quantity, in units of package pace.
func (e Experiment) Work() float64 { return e.repeatWork() * float64(e.DistinctRepeats()) }

func (e Experiment) repeatWork() float64 {
	p := e.Run.Problem
	measuring := p.MeasureWork()
	if p.HasTestRows() {
		measuring += p.Model.ScoreWork
	}
	work := e.Run.Work(e.Run.Steps) + float64(len(MeasuredSteps(e.Run.Steps)))*measuring
	if e.FinalSharpness {
		work += 2 * p.SharpnessWork()
	}
	return work
}
