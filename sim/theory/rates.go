package theory

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
)

// ProblemClass is a row of the complexity table.
type ProblemClass string

// Classes lists them.
var Classes = []ProblemClass{"pl", "convex", "nonconvex"}

// Class returns the row of the complexity table that a problem falls in, and the quantity whose size ε is there.
func Class(p *problem.Problem) (ProblemClass, quantity.Name) {
	switch {
	case p.Mu != nil && p.Mu.Value > 0:
		return "pl", quantity.Gap
	case p.Convex && p.FStar != nil:
		return "convex", quantity.AveragedGap
	default:
		return "nonconvex", quantity.MeanGradient
	}
}

// Scored returns the quantity that a run's ε is on. Gradient descent needs no averaging, which would only hold it back.
func Scored(run *optim.Run) quantity.Name {
	if _, name := Class(run.Problem); name != quantity.AveragedGap || !run.Full {
		return name
	}
	return quantity.Gap
}

// HittingTimes are the steps and the cost that a mean curve takes to get below each ε and stay there.
type HittingTimes struct {
	// Epsilon falls by powers of ten, four to a decade, as far as the curve gets.
	Epsilon []float64 `json:"epsilon"`
	Steps   []int     `json:"steps"`
	Cost    []int     `json:"cost"`
	// Slope is p in steps ∝ (1/ε)^p, fitted over the smaller half of the ε; NaN with too few.
	Slope float64 `json:"slope"`
	// PerDecade is set, as the steps that each tenth of ε adds, where log(1/ε) fits well, or better than any power.
	PerDecade float64 `json:"perDecade"`
}

// HittingTimesOf reads a mean curve at the given steps.
func HittingTimesOf(run *optim.Run, steps []int, mean []float64) *HittingTimes {
	const perDecade, decades, fewestPoints = 4, 7, 4
	times := &HittingTimes{Slope: math.NaN()}
	if usable := mean[0] > 0 && mean[0] < math.MaxFloat64; !usable {
		return times
	}
	first := int(math.Floor(perDecade*math.Log10(mean[0]))) - 1
	var accuracy, needed, logNeeded []float64
	for level := first; level > first-perDecade*decades; level-- {
		epsilon := math.Pow(10, float64(level)/perDecade)
		above := len(mean) - 1
		for mean[above] <= epsilon {
			above--
		}
		if above == len(mean)-1 {
			break
		}
		// Between measured steps a curve is taken as straight on a logarithmic axis.
		share := math.Log(mean[above]/epsilon) / math.Log(mean[above]/max(mean[above+1], 1e-300))
		crossing := float64(steps[above]) + share*float64(steps[above+1]-steps[above])
		whole := int(math.Ceil(crossing))
		times.Epsilon, times.Steps, times.Cost = append(times.Epsilon, epsilon), append(times.Steps, whole), append(times.Cost, run.GradEvals(whole))
		accuracy, needed, logNeeded = append(accuracy, -math.Log10(epsilon)), append(needed, crossing), append(logNeeded, math.Log10(crossing))
	}
	half := len(accuracy) / 2
	if len(accuracy)-half < fewestPoints {
		return times
	}
	accuracy, needed, logNeeded = accuracy[half:], needed[half:], logNeeded[half:]
	_, times.Slope = stat.LinearRegression(accuracy, logNeeded, nil, false)
	// A very small power and a logarithm look alike over a few decades, so a logarithm that fits well is preferred.
	const fitsWell = 0.99
	if stat.Correlation(accuracy, needed, nil) > min(fitsWell, stat.Correlation(accuracy, logNeeded, nil)) && times.Slope < 0.3 {
		_, times.PerDecade = stat.LinearRegression(accuracy, needed, nil, false)
	}
	return times
}

// Slope fits a power of k to a curve's last decade of steps, and returns the exponent. It is
// NaN where the curve is not positive there, or is not near any power.
func Slope(steps []int, values []float64) float64 {
	var logSteps, logValues []float64
	for i, step := range steps {
		if 10*step >= steps[len(steps)-1] && step > 0 {
			logSteps, logValues = append(logSteps, math.Log10(float64(step))), append(logValues, math.Log10(values[i]))
		}
	}
	intercept, slope := stat.LinearRegression(logSteps, logValues, nil, false)
	// The ends of a bent curve lie on one side of its line, and the middle on the other.
	const furthestOff, mostBent = 0.3, 0.03
	var bend float64
	middle := stat.Mean(logSteps, nil)
	for i, x := range logSteps {
		off := intercept + slope*x - logValues[i]
		if math.Abs(off) > furthestOff {
			return math.NaN()
		}
		bend += off * math.Copysign(1, math.Abs(x-middle)-0.25) / float64(len(logSteps))
	}
	if math.Abs(bend) > mostBent {
		return math.NaN()
	}
	return slope
}

// Plateau returns the mean of a curve's last fifth if that is level with the fifth before it, or else NaN.
func Plateau(steps []int, values []float64) float64 {
	var fifths [2][]float64
	for i, step := range steps {
		if fifth := min(5*step/steps[len(steps)-1], 4) - 3; fifth >= 0 {
			fifths[fifth] = append(fifths[fifth], values[i])
		}
	}
	before, last := stat.Mean(fifths[0], nil), stat.Mean(fifths[1], nil)
	if math.Abs(before/last-1) < 0.07 {
		return last
	}
	return math.NaN()
}

// EdgeOfStability returns 2/α, above which a sharpness makes gradient descent with a constant step unstable. It is zero for any other run.
func EdgeOfStability(run *optim.Run) float64 {
	if !run.PlainSGD() || run.BatchFactor() > 0 || run.Schedule.Kind() != optim.IsConstant {
		return 0
	}
	return 2 / run.Schedule.Size()
}
