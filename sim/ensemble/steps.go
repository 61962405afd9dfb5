package ensemble

import (
	"math"
	"slices"
)

// MeasuredSteps lists the steps at which every repeat is measured, from 0 to the last.
func MeasuredSteps(last int) []int {
	const everyStepUpTo = 1000
	if last <= everyStepUpTo {
		return evenSteps(last, last)
	}
	return Checkpoints(last)
}

// Checkpoints lists at most 300 steps, from 0 to the last.
func Checkpoints(last int) []int {
	const even, geometric = 200, 100
	// Even spacing serves a linear axis, geometric spacing a logarithmic one.
	steps := evenSteps(last, even)
	for i := range geometric {
		steps = append(steps, int(math.Round(math.Pow(float64(last), float64(i)/geometric))))
	}
	return sortedSet(steps)
}

// TrailSteps lists the steps at which the first repeat's path is kept for display.
func TrailSteps(last int) []int {
	const everyStepUpTo, opening = 5000, 1000
	if last <= everyStepUpTo {
		return evenSteps(last, last)
	}
	return sortedSet(slices.Concat(evenSteps(opening, opening), evenSteps(last, everyStepUpTo-opening), MeasuredSteps(last)))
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
