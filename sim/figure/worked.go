package figure

import (
	"slices"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

const (
	mostEarlierSteps = 40
	// The curves are sampled anew at every step, which more examples would make slow.
	mostWorkedTerms = 1000
	mostGuessed     = 6
)

// Worked is one step of the first repeat on a problem in one parameter, with the numbers that make it.
type Worked struct {
	// Step counts the updates before this one.
	Step int `json:"step"`
	// Path holds x and f(x) for the latest iterates. The last is where this step begins, and Next is where it lands.
	Path [][2]float64 `json:"path"`
	Next [2]float64   `json:"next"`
	Size float64      `json:"size"`
	// Losses holds the first few fᵢ, and Slope is f′, where the step begins.
	Losses []float64 `json:"losses"`
	Slope  float64   `json:"slope"`
	// Rows is the step's batch, or empty for all rows. BatchLoss and BatchSlope are its own, where the step begins.
	Rows       []int32 `json:"rows"`
	BatchLoss  float64 `json:"batchLoss"`
	BatchSlope float64 `json:"batchSlope"`
	// Curve holds f at each of Along, and BatchCurve the batch's loss if there are Rows.
	Along      []float64 `json:"along"`
	Curve      []float64 `json:"curve"`
	BatchCurve []float64 `json:"batchCurve"`
}

// CanWork reports whether a problem's steps can be worked out on its graph.
func CanWork(p *problem.Problem) bool {
	return p.Dim == 1 && p.Network() == nil && p.Terms <= mostWorkedTerms
}

// CanGuess reports whether a problem is that of guessing one number y from a few measurements: fᵢ(x) = ½(x − yᵢ)².
func CanGuess(p *problem.Problem) bool {
	return p.Dim == 1 && p.Quadratic() != nil && p.Model.L2 == 0 && p.Terms <= mostGuessed &&
		!slices.ContainsFunc(p.Model.Table.X, func(feature float64) bool { return feature != 1 })
}

// WorkedOf works out the update after so many steps, or the last one before the repeat diverged.
// Its curves cover span, and more where the path leaves that. It needs [CanWork].
func WorkedOf(e ensemble.Experiment, step int, span [2]float64, pacer *pace.Pacer) (*Worked, error) {
	p, walker := e.Run.Problem.Evaluator(), e.NewWalker(pacer)
	if !walker.AdvanceTo(step + 1) {
		step = max(walker.Step-1, 0)
	}
	w, walker := &Worked{Step: step}, e.NewWalker(pacer)
	visit := func(k int) [2]float64 {
		walker.AdvanceTo(k)
		if x := walker.X[0]; problem.IsFinite(x) && (x < span[0] || x > span[1]) {
			margin := (max(span[1], x) - min(span[0], x)) / 20
			span = [2]float64{min(span[0], x-margin), max(span[1], x+margin)}
		}
		return [2]float64{walker.X[0], p.Loss(walker.X, nil)}
	}
	for k := max(step-mostEarlierSteps, 0); k <= step; k++ {
		w.Path = append(w.Path, visit(k))
	}
	x, grad := slices.Clone(walker.X), []float64{0}
	w.Next = visit(step + 1)
	w.Size, w.Rows = walker.LastSize(), slices.Clone(walker.LastBatch())
	for i := range min(p.Terms, mostGuessed) {
		w.Losses = append(w.Losses, p.TermLoss(x, i))
	}
	p.Loss(x, grad)
	w.Slope = grad[0]
	p.Gradient(x, w.Rows, grad)
	w.BatchLoss, w.BatchSlope = p.BatchLoss(x, w.Rows), grad[0]

	axis := line{[]float64{0}, []float64{1}, span}
	w.Along, w.Curve = axis.along(), axis.sample(func(x []float64) float64 { return p.Loss(x, nil) })
	// Rounding would leave the axis just short of its last mark.
	w.Along[len(w.Along)-1] = span[1]
	if w.Rows != nil {
		w.BatchCurve = axis.sample(func(x []float64) float64 {
			if !pacer.Spend(p.RowWork * float64(len(w.Rows))) {
				return 0
			}
			return p.BatchLoss(x, w.Rows)
		})
	}
	return w, pacer.Err()
}
