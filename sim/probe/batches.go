package probe

import (
	"math"
	"slices"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

// MostDealtRows is the largest n whose rows can be shown one by one.
const MostDealtRows = 16

// Deal is the first repeat's rows in the order drawn. Every n of them are an epoch.
type Deal struct {
	Rows []int32 `json:"rows"`
	// Steps holds the update, counted from 1, that each row serves.
	Steps []int32 `json:"steps"`
}

// DealOf deals the run's first few thousand rows.
func DealOf(e ensemble.Experiment) *Deal {
	run := e.Run
	const mostDraws = 4000
	deal, sampler, buffer := &Deal{}, run.NewSampler(), make([]int32, run.Batch)
	sampler.Restart(e.Seed, 0)
	for i := range buffer {
		buffer[i] = int32(i)
	}
	for step := 1; step <= run.Steps && len(deal.Rows) < mostDraws; step++ {
		rows := buffer
		if !run.Full {
			rows, _ = sampler.Draw(buffer, 1)
		}
		rows = rows[:min(len(rows), mostDraws)]
		deal.Rows, deal.Steps = append(deal.Rows, rows...), append(deal.Steps, slices.Repeat([]int32{int32(step)}, len(rows))...)
	}
	return deal
}

// Variances is E‖g − ∇f‖² at the start against the batch size, under one sampling scheme.
type Variances struct {
	Sampling string    `json:"sampling"`
	Batches  []int     `json:"batches"`
	Measured []float64 `json:"measured"`
	// Predicted is the variance of one row times the batch factor.
	Predicted []float64 `json:"predicted"`
}

// VariancesOf measures both schemes that draw unbiased batches.
func VariancesOf(e ensemble.Experiment, pacer *pace.Pacer) ([]Variances, error) {
	const sizes, mostDraws, fewestDraws, largestBatch = 12, 4000, 50, 10_000
	p := e.Run.Problem.Evaluator()
	grad, g := make([]float64, p.Dim), make([]float64, p.Dim)
	p.Loss(e.Start, grad)
	ofOneRow := p.RowVariance(e.Start, grad)

	// At b = n the variance without replacement is zero, which a logarithmic axis cannot show.
	largest := float64(min(max(p.Terms-1, 1), largestBatch))
	var batches []int
	for i := range sizes + 1 {
		batches = append(batches, int(math.Round(math.Pow(largest, float64(i)/sizes))))
	}
	batches = slices.Compact(batches)

	var all []Variances
	for _, sampling := range []optim.Sampling{optim.WithReplacement, optim.WithoutReplacement} {
		variances := Variances{Sampling: sampling.String(), Batches: batches}
		for _, batch := range batches {
			run := optim.Plain(e.Run.Problem, 1, batch, sampling)
			count, draw := min(max(int(experimentWork/sizes/run.StepWork()), fewestDraws), mostDraws), draws(e.With(run))
			var mean float64
			for repeat := 0; repeat < count && pacer.Spend(run.StepWork()); repeat++ {
				draw(repeat, g)
				mean += problem.SquaredDistance(g, grad) / float64(count)
			}
			variances.Measured = append(variances.Measured, mean)
			variances.Predicted = append(variances.Predicted, run.BatchFactor()*ofOneRow)
		}
		all = append(all, variances)
	}
	return all, pacer.Err()
}
