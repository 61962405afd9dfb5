package optim

import (
	"cmp"

	"sgdlab/sim/problem"
	"sgdlab/sim/random"
)

// SVRG estimates g(x) − g(snapshot) + ∇f(snapshot), with a new snapshot every period steps. A period of zero is an epoch.
func SVRG(period int) Estimator {
	return Estimator{extraGradients: 1, snapshots: true, period: max(period, 0), start: func(run *Run, e *problem.Evaluator, _ *random.Stream) Estimate {
		snapshot, full, old := make([]float64, e.Dim), make([]float64, e.Dim), make([]float64, e.Dim)
		k, period := 0, run.SnapshotPeriod()
		return func(x []float64, rows []int32, g []float64) {
			if k%period == 0 {
				copy(snapshot, x)
				e.Loss(x, full)
			}
			k++
			e.Gradient(x, rows, g)
			e.Gradient(snapshot, rows, old)
			for j := range g {
				g[j] += full[j] - old[j]
			}
		}
	}}
}

// SnapshotPeriod is the number of steps between SVRG's full passes, or zero for a run that makes none.
func (r *Run) SnapshotPeriod() int {
	if !r.estimator().snapshots {
		return 0
	}
	return cmp.Or(r.estimator().period, r.StepsPerEpoch())
}
