// Package optim takes the steps: a method, a step schedule and a way to sample rows.
package optim

import (
	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/problem"
)

// MaxBatch limits a batch drawn with replacement; other schemes are limited by n.
const MaxBatch = 1_000_000

// Run is one optimiser's settings on one problem.
type Run struct {
	Problem  *problem.Problem
	Method   field.Kind[NewMethod]
	Schedule Schedule
	Sampling field.Kind[Sampling]
	// Batch is the number of rows in a step; it is n when Full.
	Batch int
	// Full is gradient descent: nothing is sampled.
	Full bool
}

// ReadRun reads a run's method, step, batch and sampling. The caller closes o.
func ReadRun(o *field.Object, p *problem.Problem) *Run {
	run := &Run{
		Problem:  p,
		Method:   readMethod(o.Field("method").Or(map[string]any{}).Object()),
		Schedule: readSchedule(o.Field("step").Object(), p),
		Sampling: field.Pick(o.Field("sampling").Or(samplings[0].Name), samplings),
	}
	batch := o.Field("batch")
	if text, _ := batch.AsText(); text == "full" {
		run.Full, run.Batch = true, p.Terms
		return run
	}
	var ok bool
	if run.Batch, ok = batch.Whole(1, MaxBatch); !ok {
		batch.Refuse("refuse.batch", message.Args{"max": MaxBatch})
	}
	if run.Sampling.Is.Distinct && run.Batch > p.Terms {
		batch.Refuse("refuse.batchOverRows", message.Args{"max": p.Terms, "sampling": run.Sampling.Name})
	}
	return run
}

// Deterministic reports whether every repeat takes the same path.
func (r *Run) Deterministic() bool { return r.Full || !r.Sampling.Is.Random }

// GradEvals returns how many ∇fᵢ the first steps updates cost.
func (r *Run) GradEvals(steps int) int {
	if r.Full || !r.Sampling.Is.ByEpoch {
		return steps * r.Batch
	}
	n := r.Problem.Terms
	perEpoch := (n + r.Batch - 1) / r.Batch
	return steps/perEpoch*n + steps%perEpoch*r.Batch
}

// StepWork is the cost of one step in units of package pace.
func (r *Run) StepWork() float64 {
	update := float64(10 + 2*r.Problem.Dim)
	if r.Full {
		return update + r.Problem.PassWork
	}
	return update + float64(r.Batch)*r.Problem.RowWork
}

// Choices lists the names that a run's fields accept.
func Choices() map[string][]string {
	return map[string][]string{
		"method":   field.Names(methods),
		"step":     field.Names(schedules),
		"sampling": field.Names(samplings),
	}
}
