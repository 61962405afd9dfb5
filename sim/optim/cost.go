package optim

// estimator returns the estimator that is at work: none, if the transforms have no use for its gradient.
func (r *Run) estimator() Estimator {
	if r.Traits.IgnoresEstimate {
		return Estimator{}
	}
	return r.settings.Estimator
}

// gradientsPerRow is how many gradients a step takes of each row of its batch.
func (r *Run) gradientsPerRow() int {
	if r.Traits.IgnoresEstimate {
		return r.Traits.Gradients
	}
	return 1 + r.estimator().extraGradients + r.Traits.Gradients
}

// GradEvals returns how many ∇fᵢ the first steps updates cost.
func (r *Run) GradEvals(steps int) int { return r.Time(steps, 1) }

// Time returns how long the first steps updates take, if a batch of up to lanes rows takes one unit.
func (r *Run) Time(steps, lanes int) int {
	rounds := func(rows int) int { return (rows + lanes - 1) / lanes }
	n, time := r.Problem.Terms, steps*rounds(r.Batch)
	if !r.Unbiased() {
		perEpoch, epochTime := r.StepsPerEpoch(), n/r.Batch*rounds(r.Batch)+rounds(n%r.Batch)
		time = steps/perEpoch*epochTime + steps%perEpoch*rounds(r.Batch)
	}
	time *= r.gradientsPerRow()
	if period := r.SnapshotPeriod(); period > 0 {
		time += (steps + period - 1) / period * rounds(n)
	}
	return time
}

// StepWork is the mean cost of one step in units of package pace.
func (r *Run) StepWork() float64 {
	p := r.Problem
	update, gradient := float64(10+2*p.Dim), float64(r.Batch)*p.RowWork
	switch {
	case r.estimator().keepsTable:
		gradient += float64(r.Batch) * (p.RowWork + 4*update)
	case r.LineSearch:
		gradient = searchPasses(r) * p.PassWork
	case r.Full:
		gradient = p.PassWork
	}
	work := gradient * float64(r.gradientsPerRow())
	if r.settings.PlainUpdate() {
		work += update
	} else {
		work += update * float64(4+r.Traits.Operations)
	}
	if r.Traits.ReadsLoss {
		work += 2 * gradient
	}
	if p.Partial {
		work += p.PassWork
	}
	if period := r.SnapshotPeriod(); period > 0 {
		work += p.PassWork / float64(period)
	}
	return work
}

// Work is the cost of one repeat of so many steps.
func (r *Run) Work(steps int) float64 {
	work := float64(steps) * r.StepWork()
	if r.estimator().keepsTable {
		work += float64(r.Problem.Terms * r.Problem.Dim)
	}
	return work
}

// Memory returns the bytes that one repeat needs for each row's stored gradient. All else is small beside them.
func (r *Run) Memory() int {
	if !r.estimator().keepsTable {
		return 0
	}
	return 8 * r.Problem.Terms * r.Problem.Dim
}
