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

// GradientDescent returns a run on the full batch with a constant step.
func GradientDescent(p *problem.Problem, size float64) *Run {
	method := field.Kind[NewMethod]{Name: SGD, Is: newSGD}
	return &Run{Problem: p, Method: method, Schedule: constantSchedule(size), Batch: p.Terms, Full: true}
}

// Deterministic reports whether every repeat takes the same path.
func (r *Run) Deterministic() bool { return r.Full || !r.Sampling.Is.Random }

// Fresh reports whether each step's gradient is unbiased, whatever came before.
func (r *Run) Fresh() bool { return r.Full || !r.Sampling.Is.ByEpoch }

// BatchFactor is the variance of a fresh batch's gradient, as a share of one row's.
func (r *Run) BatchFactor() float64 {
	n, b := float64(r.Problem.Terms), float64(r.Batch)
	switch {
	case r.Full || n == 1:
		return 0
	case r.Sampling.Is.Distinct:
		return (n - b) / (b * (n - 1))
	default:
		return 1 / b
	}
}

// GradEvals returns how many ∇fᵢ the first steps updates cost.
func (r *Run) GradEvals(steps int) int { return r.Time(steps, 1) }

// Time returns how long the first steps updates take, if a batch of up to lanes rows takes one unit.
func (r *Run) Time(steps, lanes int) int {
	rounds := func(rows int) int { return (rows + lanes - 1) / lanes }
	if r.Fresh() {
		return steps * rounds(r.Batch)
	}
	n := r.Problem.Terms
	perEpoch, epochTime := (n+r.Batch-1)/r.Batch, n/r.Batch*rounds(r.Batch)+rounds(n%r.Batch)
	return steps/perEpoch*epochTime + steps%perEpoch*rounds(r.Batch)
}

// StepWork is the cost of one step in units of package pace.
func (r *Run) StepWork() float64 {
	update := float64(10 + 2*r.Problem.Dim)
	if r.Problem.Partial {
		update += r.Problem.PassWork
	}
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
