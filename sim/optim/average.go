package optim

import "gonum.org/v1/gonum/floats"

// Average follows x̄ₖ, the mean of a walker's iterates x₀ … xₖ₋₁.
type Average struct {
	walker     *Walker
	sum, point []float64
}

// Average starts to follow the averaged iterate. Call it before the first step.
func (w *Walker) Average() *Average {
	a := &Average{w, make([]float64, len(w.X)), make([]float64, len(w.X))}
	w.Watch(func() {
		if w.Step == 0 {
			clear(a.sum)
		}
		floats.Add(a.sum, w.X)
	})
	return a
}

// Point returns x̄ₖ, or x₀ before the first step. The next call overwrites it.
func (a *Average) Point() []float64 {
	if a.walker.Step == 0 {
		return a.walker.X
	}
	return floats.ScaleTo(a.point, 1/float64(a.walker.Step), a.sum)
}
