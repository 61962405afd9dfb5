package problem

// Evaluator is a problem with an objective for one goroutine.
type Evaluator struct {
	*Problem
	Objective
	// exact is the objective, if it has that method. Asking each time is slow.
	exact ExactGapper
}

// Evaluator returns a new evaluator.
func (p *Problem) Evaluator() *Evaluator {
	e := &Evaluator{Problem: p, Objective: p.NewObjective()}
	e.exact, _ = e.Objective.(ExactGapper)
	return e
}

// Gradient writes the mean gradient over rows, or over all rows if that is nil.
func (e *Evaluator) Gradient(x []float64, rows []int32, grad []float64) {
	if rows == nil {
		e.Loss(x, grad)
	} else {
		e.BatchGradient(x, rows, grad)
	}
}

// BatchLoss returns the mean loss over rows, or over all rows if that is nil.
func (e *Evaluator) BatchLoss(x []float64, rows []int32) (loss float64) {
	if rows == nil {
		return e.Loss(x, nil)
	}
	for _, i := range rows {
		loss += e.TermLoss(x, int(i))
	}
	return loss / float64(len(rows))
}

// Gap returns f(x) − f*, or f(x) where there is no f*. Unless grad is nil, it writes ∇f(x) to it.
func (e *Evaluator) Gap(x, grad []float64) float64 {
	if e.exact == nil {
		return e.Loss(x, grad) - e.Floor()
	}
	if grad != nil {
		e.Loss(x, grad)
	}
	return e.exact.ExactGap(x)
}

// Overflows is [Overflower.OverflowsAt], or false for any other objective.
func (e *Evaluator) Overflows(x []float64) bool {
	f, ok := e.Objective.(Overflower)
	return ok && f.OverflowsAt(x)
}

// Defined reports whether f has a value at x, even one that overflows.
func (e *Evaluator) Defined(x []float64) bool {
	return !e.Partial || IsFinite(e.Loss(x, nil)) || e.Overflows(x)
}

// Score is [Scorer.Score]. It needs test rows.
func (e *Evaluator) Score(x []float64) (loss, accuracy float64) { return e.Objective.(Scorer).Score(x) }

// RowVariance returns the mean of ‖∇fᵢ(x) − ∇f(x)‖² over the rows, given grad = ∇f(x).
func (e *Evaluator) RowVariance(x, grad []float64) (variance float64) {
	if f, ok := e.Objective.(FastVariancer); ok {
		return f.FastVariance(x, grad)
	}
	rows, own := make([]int32, 1), make([]float64, e.Dim)
	for i := range e.Terms {
		rows[0] = int32(i)
		e.BatchGradient(x, rows, own)
		variance += SquaredDistance(own, grad)
	}
	return variance / float64(e.Terms)
}
