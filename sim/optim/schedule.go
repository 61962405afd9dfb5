package optim

import (
	"math"

	"sgdlab/sim/field"
)

// The names of the schedules that other packages ask about.
const (
	Constant     = "constant"
	Inverse      = "inverse"
	InverseSqrt  = "inverse-sqrt"
	PL           = "pl"
	Backtracking = "backtracking"
)

const longestSchedule = 10_000_000

// Schedule gives the step size αₖ.
type Schedule struct {
	Kind string
	// Size and Offset are the scene's fields, or zero where the kind has none.
	Size, Offset float64
	// shape gives αₖ for a size. It is nil where that is the size itself.
	shape func(size, k float64) float64
}

// At returns αₖ. For a line search it is the first size tried.
func (s Schedule) At(k int) float64 {
	if s.shape == nil {
		return s.Size
	}
	return s.shape(s.Size, float64(k))
}

// schedules has one row per schedule. A reader takes its own fields; the run has its batch and method already.
var schedules = []field.Kind[func(*field.Object, *Run) Schedule]{
	{Name: Constant, Is: func(o *field.Object, _ *Run) Schedule { return sized(o, nil) }},
	{Name: Inverse, Is: readInverse},
	{Name: InverseSqrt, Is: readInverseSqrt},
	{Name: PL, Is: readPL},
	{Name: "step-decay", Is: readStepDecay},
	{Name: "cosine", Is: readCosine},
	{Name: "warm-up", Is: readWarmUp},
	{Name: Backtracking, Is: readBacktracking},
}

func readSchedule(o *field.Object, run *Run) Schedule {
	defer o.Close()
	kind := field.Pick(o.Field("kind").Or(Constant), schedules)
	schedule := kind.Is(o, run)
	schedule.Kind = kind.Name
	return schedule
}

func sized(o *field.Object, shape func(size, k float64) float64) Schedule {
	return Schedule{Size: o.Field("size").Positive(), shape: shape}
}

func readInverse(o *field.Object, _ *Run) Schedule {
	offset := o.Field("offset").Or(1).Positive()
	schedule := sized(o, func(size, k float64) float64 { return size / (k + offset) })
	schedule.Offset = offset
	return schedule
}

func readInverseSqrt(o *field.Object, _ *Run) Schedule {
	return sized(o, func(size, k float64) float64 { return size / math.Sqrt(k+1) })
}

func readPL(o *field.Object, run *Run) Schedule {
	mu := run.Problem.Mu
	if mu == nil || mu.Value == 0 {
		o.Field("kind").Refuse("refuse.noMu", nil)
	}
	return Schedule{shape: func(_, k float64) float64 { return (2*k + 1) / (2 * mu.Value * (k + 1) * (k + 1)) }}
}

func readLength(o *field.Object, name string, fallback int) float64 {
	return float64(o.Field(name).Or(max(fallback, 1)).Int(1, longestSchedule))
}

// readStepDecay is PyTorch's StepLR.
func readStepDecay(o *field.Object, run *Run) Schedule {
	factor, every := o.Field("factor").Or(0.1).Number(0, 1), readLength(o, "every", (run.sceneSteps+2)/3)
	return sized(o, func(size, k float64) float64 { return size * math.Pow(factor, math.Floor(k/every)) })
}

// readCosine is PyTorch's CosineAnnealingLR, but for staying at zero after its length.
func readCosine(o *field.Object, run *Run) Schedule {
	length := readLength(o, "length", run.sceneSteps)
	return sized(o, func(size, k float64) float64 { return size * (1 + math.Cos(math.Pi*min(k/length, 1))) / 2 })
}

// readWarmUp rises evenly to the size, and stays there.
func readWarmUp(o *field.Object, run *Run) Schedule {
	length := readLength(o, "length", run.sceneSteps/10)
	return sized(o, func(size, k float64) float64 { return size * min((k+1)/length, 1) })
}

// Sums returns the sum of αₖ, to the first or second power, over the updates before each of the rising steps.
func (s Schedule) Sums(steps []int, power int) []float64 {
	sums := make([]float64, len(steps))
	var k int
	var sum float64
	for i, step := range steps {
		for ; k < step; k++ {
			term := s.At(k)
			if power == 2 {
				term *= term
			}
			sum += term
		}
		sums[i] = sum
	}
	return sums
}
