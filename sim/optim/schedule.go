package optim

import (
	"math"

	"sgdlab/sim/field"
	"sgdlab/sim/problem"
)

// The names of the schedules.
const (
	Constant    = "constant"
	Inverse     = "inverse"
	InverseSqrt = "inverse-sqrt"
	PL          = "pl"
)

// Schedule gives the step size αₖ.
type Schedule struct {
	Kind string
	// Size and Offset are the scene's fields, or zero where the kind has none.
	Size, Offset float64
	At           func(k int) float64
}

var schedules = []field.Kind[func(*field.Object, *problem.Problem) Schedule]{
	{Name: Constant, Is: readConstant},
	{Name: Inverse, Is: readInverse},
	{Name: InverseSqrt, Is: readInverseSqrt},
	{Name: PL, Is: readPL},
}

func readSchedule(o *field.Object, p *problem.Problem) Schedule {
	defer o.Close()
	kind := field.Pick(o.Field("kind").Or(Constant), schedules)
	schedule := kind.Is(o, p)
	schedule.Kind = kind.Name
	return schedule
}

func readConstant(o *field.Object, _ *problem.Problem) Schedule {
	return constantSchedule(o.Field("size").Positive())
}

func constantSchedule(size float64) Schedule {
	return Schedule{Kind: Constant, Size: size, At: func(int) float64 { return size }}
}

func readInverse(o *field.Object, _ *problem.Problem) Schedule {
	size, offset := o.Field("size").Positive(), o.Field("offset").Or(1).Positive()
	return Schedule{Size: size, Offset: offset, At: func(k int) float64 { return size / (float64(k) + offset) }}
}

func readInverseSqrt(o *field.Object, _ *problem.Problem) Schedule {
	size := o.Field("size").Positive()
	return Schedule{Size: size, At: func(k int) float64 { return size / math.Sqrt(float64(k+1)) }}
}

func readPL(o *field.Object, p *problem.Problem) Schedule {
	if p.Mu == nil || p.Mu.Value == 0 {
		o.Field("kind").Refuse("refuse.noMu", nil)
	}
	return Schedule{At: func(k int) float64 {
		next := float64(k + 1)
		return (2*next - 1) / (2 * p.Mu.Value * next * next)
	}}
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
