package optim

import (
	"sgdlab/sim/field"
	"sgdlab/sim/problem"
)

// readSVRG steps along g(x) − g(snapshot) + ∇f(snapshot), with a new snapshot every period steps.
func readSVRG(o *field.Object, run *Run) Method {
	period := (run.Problem.Terms + run.Batch - 1) / run.Batch
	// The default follows the batch, so it is not written into the scene.
	if given := o.Field("period"); given.Present() {
		period = given.Int(1, longestSchedule)
	}
	method := byRule(func(p *problem.Problem) rule {
		snapshot, full, old := make([]float64, p.Dim), make([]float64, p.Dim), make([]float64, p.Dim)
		var k int
		return func(x []float64, rows batch, d []float64) {
			if k%period == 0 {
				copy(snapshot, x)
				p.Loss(x, full)
			}
			k++
			BatchGradient(p, x, rows, d)
			BatchGradient(p, snapshot, rows, old)
			for j := range d {
				d[j] += full[j] - old[j]
			}
		}
	})
	method.extraGradients, method.fullPassEvery = 1, period
	return method
}
