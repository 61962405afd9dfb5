package scene

import (
	"math"
	"slices"
)

// MeasuredSteps lists the steps at which every repeat is measured, from 0 to Steps.
func (s *Scene) MeasuredSteps() []int {
	const everyStepUpTo, even, geometric = 1000, 200, 100
	if s.Steps <= everyStepUpTo {
		return evenSteps(s.Steps, s.Steps)
	}
	// Even spacing serves a linear axis, geometric spacing a logarithmic one.
	steps := evenSteps(s.Steps, even)
	for i := range geometric {
		steps = append(steps, int(math.Round(math.Pow(float64(s.Steps), float64(i)/geometric))))
	}
	return sortedSet(steps)
}

// TrailSteps lists the steps at which the first repeat's path is kept for display.
func (s *Scene) TrailSteps() []int {
	const everyStepUpTo, opening = 5000, 1000
	if s.Steps <= everyStepUpTo {
		return evenSteps(s.Steps, s.Steps)
	}
	return sortedSet(slices.Concat(evenSteps(opening, opening), evenSteps(s.Steps, everyStepUpTo-opening), s.MeasuredSteps()))
}

func evenSteps(last, intervals int) []int {
	steps := make([]int, intervals+1)
	for i := range steps {
		steps[i] = i * last / intervals
	}
	return steps
}

func sortedSet(steps []int) []int {
	slices.Sort(steps)
	return slices.Compact(steps)
}
