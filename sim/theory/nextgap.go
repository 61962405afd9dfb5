package theory

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/problem"
)

// nextGap returns E f(x_{k+1}) − f*, exactly if that can be done several times a second.
func (s *step) nextGap() float64 {
	const work, fewestBatches, mostBatches = 5e7, 16, 5000
	affordable := min(max(work/(s.run.StepWork()+s.p.MeasureWork()), fewestBatches), mostBatches)
	c, next := s.run.BatchFactor(), make([]float64, s.p.Dim)
	gapAfter := func(g []float64) float64 { return s.p.Gap(floats.AddScaledTo(next, s.x, -s.alpha, g), nil) }
	switch {
	case c == 0:
		return gapAfter(s.grad)
	case s.p.Quadratic() != nil:
		// On a quadratic, noise adds to the gap in proportion to its covariance, of which a batch keeps the share c.
		return (1-c)*gapAfter(s.grad) + c*s.meanOverBatches(1, gapAfter)
	case math.Pow(float64(s.p.Terms), float64(s.run.Batch)) <= affordable:
		return s.meanOverBatches(s.run.Batch, gapAfter)
	}
	s.Sampled = true
	return s.gap - s.alpha*s.slope2 + s.bend(int(affordable), gapAfter)*s.overshoot(s.SecondMoment)
}

// meanOverBatches averages a function of g over every batch of a size that the run's sampling can draw.
func (s *step) meanOverBatches(size int, of func(g []float64) float64) float64 {
	rows, g := make([]int32, size), make([]float64, s.p.Dim)
	var sum, count float64
	var fill func(place int)
	fill = func(place int) {
		if place == size {
			s.p.BatchGradient(s.x, rows, g)
			sum, count = sum+of(g), count+1
			return
		}
		for row := int32(0); int(row) < s.p.Terms && s.pacer.Spend(s.p.RowWork+s.p.PassWork); row++ {
			if rows[place] = row; !s.run.Sampling.Distinct() || !slices.Contains(rows[:place], row) {
				fill(place + 1)
			}
		}
	}
	fill(0)
	return sum / count
}

// bend estimates how far f rises above its tangent along a step, as a share of what L allows. Only this share is
// sampled, and no batch has one above 1, so chance cannot lift the estimate over the next line of the proof.
func (s *step) bend(batches int, gapAfter func(g []float64) float64) float64 {
	sampler, buffer, g := s.run.NewSampler(), make([]int32, s.run.Batch), make([]float64, s.p.Dim)
	// Every step gets the same batches, so that the estimate does not flicker during playback.
	sampler.Restart(0, 0)
	var risen, allowed float64
	for i := 0; i < batches && s.pacer.Spend(s.run.StepWork()+s.p.MeasureWork()); i++ {
		rows, _ := sampler.Draw(buffer, 1)
		s.p.BatchGradient(s.x, rows, g)
		risen += gapAfter(g) - s.gap + s.alpha*floats.Dot(s.grad, g)
		allowed += s.overshoot(problem.SquaredNorm(g))
	}
	if allowed == 0 {
		return 0
	}
	return risen / allowed
}
