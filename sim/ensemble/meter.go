package ensemble

import (
	"math"

	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
)

// The residuals at which a search for the sharpness ends: along the path, and at its end.
const pathTolerance, endTolerance = 2e-3, 1e-5

// meter takes the measurements on a walker.
type meter struct {
	problem *problem.Evaluator
	walker  *optim.Walker
	factor  float64
	steps   int
	// readers has one function for each of the plan's quantities.
	readers []func(*meter) float64
	// grad is ∇f at the iterate, or nil if no quantity needs it.
	grad        []float64
	average     *optim.Average
	lanczos     *problem.Lanczos
	gradientSum float64
	variance    float64
	accuracy    float64
}

var readers = map[quantity.Name]func(*meter) float64{
	quantity.Gap:             func(m *meter) float64 { return m.problem.Gap(m.walker.X, m.grad) },
	quantity.Gradient:        func(m *meter) float64 { return problem.SquaredNorm(m.grad) },
	quantity.Distance:        func(m *meter) float64 { return math.Sqrt(problem.SquaredDistance(m.walker.X, m.problem.XStar)) },
	quantity.SquaredDistance: func(m *meter) float64 { return problem.SquaredDistance(m.walker.X, m.problem.XStar) },
	quantity.Sharpness:       func(m *meter) float64 { return m.lanczos.Sharpness(m.walker.X, pathTolerance) },
	quantity.AveragedGap:     func(m *meter) float64 { return m.problem.Gap(m.average.Point(), nil) },
	quantity.SecondMoment:    func(m *meter) float64 { return problem.SquaredNorm(m.grad) + m.variance },
	quantity.Accuracy:        func(m *meter) float64 { return m.accuracy },
	quantity.StepSize: func(m *meter) float64 {
		// No step follows the last iterate, and a schedule may drop just there.
		if m.walker.Step == m.steps {
			return m.walker.LastSize()
		}
		return m.walker.NextSize()
	},
	quantity.TestLoss: func(m *meter) (loss float64) {
		loss, m.accuracy = m.problem.Score(m.walker.X)
		return loss
	},
	quantity.MeanGradient: func(m *meter) float64 {
		if m.walker.Step == 0 {
			return problem.SquaredNorm(m.grad)
		}
		return m.gradientSum / float64(m.walker.Step)
	},
	quantity.Variance: func(m *meter) float64 {
		if m.factor > 0 {
			m.variance = m.factor * m.problem.RowVariance(m.walker.X, m.grad)
		}
		return m.variance
	},
}

func (p *Plan) newMeter(pacer *pace.Pacer) *meter {
	m := &meter{problem: p.Run.Problem.Evaluator(), walker: p.NewWalker(pacer), factor: p.Run.BatchFactor(), steps: p.Steps[len(p.Steps)-1]}
	for _, name := range p.measured {
		m.readers = append(m.readers, readers[name])
	}
	if p.Theory || p.measures(quantity.Gradient) || p.measures(quantity.MeanGradient) {
		m.grad = make([]float64, m.problem.Dim)
	}
	if p.FinalSharpness || p.measures(quantity.Sharpness) {
		m.lanczos = m.problem.Lanczos()
		m.lanczos.OnProduct = func() bool { return pacer.Spend(3 * m.problem.PassWork) }
	}
	if p.measures(quantity.AveragedGap) {
		m.average = m.walker.Average()
	}
	if p.measures(quantity.MeanGradient) {
		m.walker.Watch(func() {
			if m.walker.Step == 0 {
				m.gradientSum = 0
			}
			m.problem.Loss(m.walker.X, m.grad)
			m.gradientSum += problem.SquaredNorm(m.grad)
			pacer.Spend(m.problem.MeasureWork())
		})
	}
	return m
}

// read writes each quantity to record, stride apart. A diverged repeat counts as
// infinite, so it voids a mean instead of dropping out of it.
func (m *meter) read(record []float64, stride int) {
	for q, reader := range m.readers {
		if m.walker.Diverged {
			record[q*stride] = math.Inf(1)
		} else {
			record[q*stride] = reader(m)
		}
	}
}
