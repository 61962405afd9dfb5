package optim

import (
	"cmp"
	"math"
)

// StepRule gives the step sizes. It is a [Schedule] or a [Backtracking].
type StepRule interface {
	// plan returns the sizes for a run of so many steps, and whether they are only the first tries of a search.
	plan(steps int) (sizes Schedule, searches bool)
}

// ScheduleKind tells the schedules apart that theorems ask for.
type ScheduleKind int

// The kinds of schedule.
const (
	noSchedule ScheduleKind = iota
	IsConstant
	IsInverse
	IsInverseSqrt
	IsPL
	IsOther
)

// Schedule gives the step size αₖ. A length of zero in any of its makers follows the length of the run.
type Schedule struct {
	kind         ScheduleKind
	size, offset float64
	// shape gives αₖ for a size. It is nil where that is the size itself.
	shape func(size, k float64, run span) float64
	run   span
}

// span is the length of a run, and how much of it a warm-up has taken before the schedule begins.
type span struct{ steps, warmUp int }

func (s Schedule) plan(steps int) (Schedule, bool) {
	s.run = span{steps: steps}
	return s, false
}

// Kind returns the schedule's kind.
func (s Schedule) Kind() ScheduleKind { return s.kind }

// Size returns the size that the schedule was made with, or zero if it takes none.
func (s Schedule) Size() float64 { return s.size }

// Offset returns that of [Inverse], or zero.
func (s Schedule) Offset() float64 { return s.offset }

// At returns αₖ.
func (s Schedule) At(k int) float64 { return s.at(s.size, float64(k), s.run) }

func (s Schedule) at(size, k float64, run span) float64 {
	if s.shape == nil {
		return size
	}
	return s.shape(size, k, run)
}

// Constant is αₖ = size.
func Constant(size float64) Schedule { return Schedule{kind: IsConstant, size: size} }

// Inverse is αₖ = size/(k + offset).
func Inverse(size, offset float64) Schedule {
	return Schedule{kind: IsInverse, size: size, offset: offset, shape: func(size, k float64, _ span) float64 { return size / (k + offset) }}
}

// InverseSqrt is αₖ = size/√(k + 1).
func InverseSqrt(size float64) Schedule {
	return Schedule{kind: IsInverseSqrt, size: size, shape: func(size, k float64, _ span) float64 { return size / math.Sqrt(k+1) }}
}

// PL is αₖ = (2k + 1)/(2μ(k + 1)²).
func PL(mu float64) Schedule {
	return Schedule{kind: IsPL, shape: func(_, k float64, _ span) float64 { return (2*k + 1) / (2 * mu * (k + 1) * (k + 1)) }}
}

// StepDecay is PyTorch's StepLR. By default it falls after each third of the run.
func StepDecay(size, factor float64, every int) Schedule {
	return Schedule{kind: IsOther, size: size, shape: func(size, k float64, run span) float64 {
		return size * math.Pow(factor, math.Floor(k/lengthOr(every, (run.steps+2)/3)))
	}}
}

// Cosine is PyTorch's CosineAnnealingLR, but stays at zero after its length. By default it ends with the run.
func Cosine(size float64, length int) Schedule {
	return Schedule{kind: IsOther, size: size, shape: func(size, k float64, run span) float64 {
		return size * (1 + math.Cos(math.Pi*min(k/lengthOr(length, run.steps-run.warmUp), 1))) / 2
	}}
}

// NewSchedule returns a schedule of the caller's own. shape gives αₖ in a run of so many steps, and should be in proportion
// to size, which tuning replaces. After a warm-up, k and steps count from its end.
func NewSchedule(size float64, shape func(size float64, k, steps int) float64) Schedule {
	return Schedule{kind: IsOther, size: size, shape: func(size, k float64, run span) float64 { return shape(size, int(k), run.steps-run.warmUp) }}
}

// WarmUp rises evenly to the first size of another schedule, which then begins. By default it takes a tenth of the run.
func WarmUp(steps int, then Schedule) Schedule {
	warmed := then
	if then.kind != noSchedule {
		warmed.kind = IsOther
	}
	warmed.shape = func(size, k float64, run span) float64 {
		length := lengthOr(steps, run.steps/10)
		run.warmUp += int(length)
		return then.at(size, max(k-length, 0), run) * min((k+1)/length, 1)
	}
	return warmed
}

func lengthOr(length, fallback int) float64 { return float64(max(cmp.Or(length, fallback), 1)) }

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
