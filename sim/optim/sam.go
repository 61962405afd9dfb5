package optim

import (
	"math"

	"sgdlab/sim/problem"
	"sgdlab/sim/random"
)

// SAM is sharpness-aware minimisation (Foret and others, 2021). It climbs by radius along the batch's gradient,
// and asks the inner estimator there, on the same batch.
func SAM(radius float64, inner Estimator) Estimator {
	outer := inner
	outer.extraGradients++
	outer.start = func(run *Run, e *problem.Evaluator, stream *random.Stream) Estimate {
		estimateAt, uphill := inner.begin(run, e, stream), make([]float64, e.Dim)
		return func(x []float64, rows []int32, g []float64) {
			e.Gradient(x, rows, g)
			scale := radius / (math.Sqrt(problem.SquaredNorm(g)) + 1e-12)
			for j := range uphill {
				uphill[j] = x[j] + scale*g[j]
			}
			estimateAt(uphill, rows, g)
		}
	}
	return outer
}
