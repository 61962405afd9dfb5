// Package probe holds small experiments on a single step or a single setting.
package probe

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

const (
	mostArrows = 200
	// experimentWork is about what one experiment may cost, in units of package pace.
	experimentWork = 2e8
)

// Sides are the two sides of an inequality.
type Sides struct {
	Left  float64 `json:"left"`
	Right float64 `json:"right"`
	// Error is the standard error of Left, or zero where that is exact.
	Error float64 `json:"error"`
}

// FirstStep looks into a run's first step. Vectors are in the plane's coordinates.
type FirstStep struct {
	Size float64 `json:"size"`
	// Fan holds the first ∇fᵢ, and FanMean the mean of all of them.
	Fan      [][2]float64 `json:"fan"`
	FanMean  [2]float64   `json:"fanMean"`
	Gradient [2]float64   `json:"gradient"`
	// Drawn is the first repeat's g.
	Drawn [2]float64 `json:"drawn"`
	Loss  float64    `json:"loss"`
	// Expected is E f(x − αg) ≤ f − α‖∇f‖² + (Lα²/2)E‖g‖². It needs L and a random batch.
	Expected *Sides `json:"expected"`
	// Single is f(x − g/L) ≤ f − ‖∇f‖²/(2L) + ‖g − ∇f‖²/(2L), for the drawn g. It needs L.
	Single *Sides `json:"single"`
}

// draws returns a function that writes the first g of a given repeat.
func draws(e ensemble.Experiment) func(repeat int, g []float64) {
	run := e.Run
	p, sampler, buffer := e.Run.Problem.Evaluator(), run.NewSampler(), make([]int32, run.Batch)
	return func(repeat int, g []float64) {
		if run.Full {
			p.Loss(e.Start, g)
			return
		}
		sampler.Restart(e.Seed, repeat)
		rows, _ := sampler.Draw(buffer, 1)
		p.BatchGradient(e.Start, rows, g)
	}
}

// FirstStepOf examines the step from the scene's start.
func FirstStepOf(e ensemble.Experiment, pacer *pace.Pacer) (*FirstStep, error) {
	run := e.Run
	p, x, plane := e.Run.Problem.Evaluator(), e.Start, figure.PlaneOf(e.Run.Problem)
	grad, g, mean := make([]float64, p.Dim), make([]float64, p.Dim), make([]float64, p.Dim)
	step := &FirstStep{Size: run.Schedule.At(0), Loss: p.Loss(x, grad)}
	for i := 0; i < p.Terms && pacer.Spend(3*p.RowWork); i++ {
		p.BatchGradient(x, []int32{int32(i)}, g)
		floats.AddScaled(mean, 1/float64(p.Terms), g)
		if i < mostArrows {
			step.Fan = append(step.Fan, plane.Along(g))
		}
	}
	draws(e)(0, g)
	step.FanMean, step.Gradient, step.Drawn = plane.Along(mean), plane.Along(grad), plane.Along(g)
	if p.L == nil || p.L.Value == 0 {
		return step, pacer.Err()
	}

	l, size, slope2 := p.L.Value, step.Size, problem.SquaredNorm(grad)
	step.Single = &Sides{
		Left:  p.Loss(floats.AddScaledTo(slices.Clone(x), x, -1/l, g), nil),
		Right: step.Loss + (problem.SquaredDistance(g, grad)-slope2)/(2*l),
	}
	if run.Unbiased() {
		secondMoment := slope2 + run.BatchFactor()*p.RowVariance(x, grad)
		step.Expected = &Sides{Right: step.Loss - size*slope2 + l*size*size/2*secondMoment}
		step.Expected.Left, step.Expected.Error = expectedLoss(e, pacer)
	}
	if p.L.Basis == problem.Measured {
		step.Single, step.Expected = step.Single.unlessRefuted(), step.Expected.unlessRefuted()
	}
	return step, pacer.Err()
}

// unlessRefuted drops an inequality that fails. A measured L need not hold where the step lands.
func (s *Sides) unlessRefuted() *Sides {
	const standardErrors, rounding = 5, 1e-6
	if s != nil && s.Left-standardErrors*s.Error <= s.Right+rounding*(1+math.Abs(s.Right)) {
		return s
	}
	return nil
}

// expectedLoss returns E f(x₁): over every row for single rows, if that is affordable, or else over many batches.
func expectedLoss(e ensemble.Experiment, pacer *pace.Pacer) (mean, standardError float64) {
	run := e.Run
	const fewest, most = 30, 20_000
	p, work := e.Run.Problem.Evaluator(), run.StepWork()+e.Run.Problem.MeasureWork()
	count, draw, exact := min(max(int(experimentWork/work), fewest), most), draws(e), true
	switch {
	case run.BatchFactor() == 0:
		count = 1
	case run.Batch == 1 && p.Terms <= count:
		count, draw = p.Terms, func(row int, g []float64) { p.BatchGradient(e.Start, []int32{int32(row)}, g) }
	default:
		exact = false
	}
	losses, g, next := make([]float64, count), make([]float64, p.Dim), make([]float64, p.Dim)
	for i := 0; i < count && pacer.Spend(work); i++ {
		draw(i, g)
		losses[i] = p.Loss(floats.AddScaledTo(next, e.Start, -run.Schedule.At(0), g), nil)
	}
	mean, deviation := stat.MeanStdDev(losses, nil)
	if exact {
		return mean, 0
	}
	return mean, deviation / math.Sqrt(float64(count))
}
