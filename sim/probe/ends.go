package probe

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/pace"
)

// endOf returns where the first repeat ends, or nil if it diverges.
func endOf(e ensemble.Experiment, pacer *pace.Pacer) []float64 {
	if walker := e.NewWalker(pacer); walker.AdvanceTo(e.Run.Steps) {
		return walker.X
	}
	return nil
}

// Segment is the loss on the line through the ends of two runs' first repeats. It is empty if either diverges.
type Segment struct {
	// Along is 0 at the first end and 1 at the second, which are Distance apart.
	Along    []float64 `json:"along"`
	Distance float64   `json:"distance"`
	// Test is empty without held-out rows.
	Train []float64 `json:"train"`
	Test  []float64 `json:"test"`
	// Barrier is how far the training loss between the ends rises above the higher of them.
	Barrier float64 `json:"barrier"`
}

// SegmentOf goes on for half the distance beyond each end.
func SegmentOf(first, second ensemble.Experiment, pacer *pace.Pacer) (*Segment, error) {
	const intervals = 60
	from, to, segment := endOf(first, pacer), endOf(second, pacer), &Segment{}
	if from == nil || to == nil {
		return segment, pacer.Err()
	}
	p, x := first.Run.Problem.Evaluator(), make([]float64, len(from))
	direction := floats.SubTo(make([]float64, len(from)), to, from)
	for i := -intervals / 2; i <= 3*intervals/2; i++ {
		if !pacer.Spend(p.PassWork) {
			return nil, pacer.Err()
		}
		floats.AddScaledTo(x, from, float64(i)/intervals, direction)
		segment.Along, segment.Train = append(segment.Along, float64(i)/intervals), append(segment.Train, p.Loss(x, nil))
		if p.HasTestRows() {
			loss, _ := p.Score(x)
			segment.Test = append(segment.Test, loss)
		}
	}
	between := segment.Train[intervals/2:][:intervals+1]
	segment.Distance, segment.Barrier = floats.Norm(direction, 2), slices.Max(between)-max(between[0], between[intervals])
	return segment, nil
}

// Rescaling is what becomes of a trained network when its first layer is multiplied by
// a factor, and the next layer's weights are divided by it. It is empty if the run diverges.
type Rescaling struct {
	Factors   []float64 `json:"factors"`
	Sharpness []float64 `json:"sharpness"`
	// Loss is on the held-out rows if there are any, and has no ridge term then.
	Loss []float64 `json:"loss"`
}

// RescalingOf needs a network with a hidden layer.
func RescalingOf(e ensemble.Experiment, pacer *pace.Pacer) (*Rescaling, error) {
	p, end, rescaling := e.Run.Problem.Evaluator(), endOf(e, pacer), &Rescaling{}
	widths, lanczos := p.Network().Widths, p.Lanczos()
	firstLayer, nextWeights := widths[1]*(widths[0]+1), widths[2]*widths[1]
	for power := -10; power <= 10 && end != nil && pacer.Spend(p.SharpnessWork()); power++ {
		x, factor := slices.Clone(end), math.Pow(10, float64(power)/10)
		floats.Scale(factor, x[:firstLayer])
		floats.Scale(1/factor, x[firstLayer:][:nextWeights])
		loss := p.Loss(x, nil)
		if p.HasTestRows() {
			loss, _ = p.Score(x)
		}
		rescaling.Factors, rescaling.Loss = append(rescaling.Factors, factor), append(rescaling.Loss, loss)
		rescaling.Sharpness = append(rescaling.Sharpness, lanczos.Sharpness(x, 1e-4))
	}
	return rescaling, pacer.Err()
}
