package optim

import "gonum.org/v1/gonum/floats"

// Average follows x̄ₖ, the mean of a walker's iterates from the run's AverageFrom up to xₖ₋₁.
type Average struct {
	walker     *Walker
	sum, point []float64
}

// Average starts to follow the averaged iterate. Call it before the first step.
func (w *Walker) Average() *Average {
	a := &Average{w, make([]float64, len(w.X)), make([]float64, len(w.X))}
	w.Watch(func() {
		if w.Step <= w.run.AverageFrom {
			clear(a.sum)
		}
		floats.Add(a.sum, w.X)
	})
	return a
}

// Point returns x̄ₖ, or xₖ itself while there is nothing to average. The next call overwrites it.
func (a *Average) Point() []float64 {
	count := a.walker.Step - a.walker.run.AverageFrom
	if count <= 0 {
		return a.walker.X
	}
	return floats.ScaleTo(a.point, 1/float64(count), a.sum)
}
