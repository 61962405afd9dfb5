package figure

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

// TestGround returns the test loss: on the held-out rows, or else moved by shift times the problem's own. That needs [CanShift].
func (p *Plane) TestGround(shift float64) Ground {
	e := p.problem
	if e.HasTestRows() {
		return p.Ground(true)
	}
	moved := make([]float64, e.Dim)
	return Ground{work: e.PassWork, at: func(x []float64) float64 {
		return e.Loss(floats.AddScaledTo(moved, x, -shift, e.Landscape.TestShift), nil)
	}}
}

// BatchGround returns the loss of the batch that the first repeat's update of that number, from 1, steps on.
func (p *Plane) BatchGround(e ensemble.Experiment, update int, pacer *pace.Pacer) Ground {
	sampler, buffer := e.Run.NewSampler(), make([]int32, e.Run.Batch)
	sampler.Restart(e.Seed, 0)
	rows := problem.AllRows(p.problem.Terms)
	takesAll := e.Run.Full || e.Run.Sampling.Distinct() && e.Run.Batch == len(rows)
	for k := 0; k < update && !takesAll && pacer.Spend(float64(10+len(buffer))); k++ {
		rows, _ = sampler.Draw(buffer, 1)
	}
	return Ground{work: float64(len(rows)) * p.problem.RowWork, at: func(x []float64) (mean float64) {
		for _, row := range rows {
			mean += p.problem.TermLoss(x, int(row)) / float64(len(rows))
		}
		return mean
	}}
}

// Net returns only the Heights and the Span of a ground, on a grid that is quick enough to follow the playhead.
func (p *Plane) Net(ground Ground, window Window, pacer *pace.Pacer) (*Contours, error) {
	const work, most = 2e7, 90 * 90
	c, err := p.sample(ground, window, min(max(work/ground.work, fewestNodes), most), pacer)
	if err != nil {
		return nil, err
	}
	c.Span[0], c.Span[1] = bulk(slices.DeleteFunc(slices.Clone(c.Heights), func(height float64) bool { return !problem.IsFinite(height) }))
	return c, nil
}
