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
	Method   Method
	Schedule Schedule
	Sampling field.Kind[Sampling]
	// Batch is the number of rows in a step; it is n when Full.
	Batch int
	// Full is gradient descent: nothing is sampled.
	Full bool

	methodJSON field.Value
	sceneSteps int
}

// ReadRun reads a run's batch, sampling, method and step. steps is what a schedule's length defaults to. The caller closes o.
func ReadRun(o *field.Object, p *problem.Problem, steps int) *Run {
	run := &Run{Problem: p, Sampling: field.Pick(o.Field("sampling").Or(samplings[0].Name), samplings), sceneSteps: steps}
	run.readBatch(o.Field("batch"))
	run.methodJSON = o.Field("method").Or(map[string]any{})
	run.Method = readMethod(run.methodJSON.Object(), run)
	run.Schedule = readSchedule(o.Field("step").Object(), run)
	return run
}

func (r *Run) readBatch(batch field.Value) {
	if text, _ := batch.AsText(); text == "full" {
		r.Full, r.Batch = true, r.Problem.Terms
		return
	}
	var ok bool
	if r.Batch, ok = batch.Whole(1, MaxBatch); !ok {
		batch.Refuse("refuse.batch", message.Args{"max": MaxBatch})
	}
	if r.Sampling.Is.Distinct && r.Batch > r.Problem.Terms {
		batch.Refuse("refuse.batchOverRows", message.Args{"max": r.Problem.Terms})
	}
}

// With returns the run with another step size and batch. Its schedule must have a size, and the batch must fit in n.
func (r *Run) With(size float64, batch int, full bool) *Run {
	run := *r
	if run.Batch, run.Full = batch, full; full {
		run.Batch = r.Problem.Terms
	}
	// Some of a method's settings follow the batch.
	run.Method = readMethod(field.Parse("", []byte(r.methodJSON.Raw())), &run)
	run.Schedule.Size = size
	return &run
}

// GradientDescent returns a run on the full batch with a constant step.
func GradientDescent(p *problem.Problem, size float64) *Run {
	return &Run{Problem: p, Method: Method{Name: SGD, start: startSGD}, Schedule: Schedule{Kind: Constant, Size: size}, Batch: p.Terms, Full: true}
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
	n, time := r.Problem.Terms, steps*rounds(r.Batch)
	if !r.Fresh() {
		perEpoch, epochTime := (n+r.Batch-1)/r.Batch, n/r.Batch*rounds(r.Batch)+rounds(n%r.Batch)
		time = steps/perEpoch*epochTime + steps%perEpoch*rounds(r.Batch)
	}
	time *= 1 + r.Method.extraGradients
	if period := r.Method.fullPassEvery; period > 0 {
		time += (steps + period - 1) / period * rounds(n)
	}
	return time
}

// StepWork is the mean cost of one step in units of package pace.
func (r *Run) StepWork() float64 {
	p := r.Problem
	update, gradient := float64(10+2*p.Dim), float64(r.Batch)*p.RowWork
	switch {
	case r.Method.tableWork > 0:
		gradient += float64(r.Batch) * (p.RowWork + 4*update)
	case r.Schedule.Kind == Backtracking:
		gradient = searchPasses(r) * p.PassWork
	case r.Full:
		gradient = p.PassWork
	}
	if r.Method.Name != SGD {
		update *= 4
	}
	if p.Partial {
		update += p.PassWork
	}
	gradient *= float64(1 + r.Method.extraGradients)
	if r.Method.fullPassEvery > 0 {
		gradient += p.PassWork / float64(r.Method.fullPassEvery)
	}
	return update + gradient
}

// Work is the cost of one repeat of so many steps.
func (r *Run) Work(steps int) float64 { return r.Method.tableWork + float64(steps)*r.StepWork() }

// Choices lists the names that a run's fields accept.
func Choices() map[string][]string {
	return map[string][]string{
		"method":   field.Names(methods),
		"step":     field.Names(schedules),
		"sampling": field.Names(samplings),
	}
}
