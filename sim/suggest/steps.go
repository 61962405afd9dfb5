// Package suggest makes the choices that the page offers: step sizes, the panels that suit a problem, and a first scene for a table.
package suggest

import (
	"math"
	"strconv"

	"sgdlab/sim/dataset"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
)

// RoundDown keeps so many digits of a positive number, so that a step which is under a limit stays under it.
func RoundDown(value float64, digits int) float64 {
	scale := math.Pow10(int(math.Floor(math.Log10(value))) + 1 - digits)
	return round(math.Floor(value/scale*(1+1e-14))*scale, digits)
}

func round(value float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64)
	return rounded
}

// curvature returns the L of the full batch or the Lmax of single rows, or zero if the problem has none.
func curvature(p *problem.Problem, isFull bool) float64 {
	known := p.Lmax
	if isFull {
		known = p.L
	}
	if known == nil {
		return 0
	}
	return known.Value
}

// SafeStep returns a constant step under which plain SGD is stable, on the full batch or on any smaller one.
// It is nine tenths of one over the curvature. Where that is not known, as for a network, it is a rule of thumb.
func SafeStep(p *problem.Problem, isFull bool) float64 {
	switch l := curvature(p, isFull); {
	case l > 0:
		return RoundDown(0.9/l, 2)
	case p.Network() == nil:
		return 0.1
	case p.Model.Table.Task == dataset.Regression:
		// A squared loss has no bound on its slope.
		return 0.05
	}
	return 0.3
}

// Move says how the steps of runs follow them to another problem. Under the zero Move they stay as they are.
type Move struct {
	// Fits scales steps that would be unsafe there, or over ten times too timid.
	Fits bool `json:"fits"`
	// StaysStable only lowers steps that were stable and would diverge there.
	StaysStable bool `json:"staysStable"`
	// L and Lmax are those of the problem that the steps were chosen for, or zero if it has none.
	L    float64 `json:"l"`
	Lmax float64 `json:"lmax"`
	// Largest, if above zero, is a step that is known to suit the new problem. The largest step becomes that.
	Largest float64 `json:"largest"`
}

// firstStep is about α₀, also for size/(k + offset).
func firstStep(run *optim.Run) float64 { return run.Schedule.Size() / max(run.Schedule.Offset(), 1) }

// followsCurvature reports whether a run has a size that should go with 1/L.
func followsCurvature(run *optim.Run) bool {
	return run.Schedule.Size() > 0 && run.Traits.FeelsCurvature() && !run.LineSearch
}

// Sizes returns a size for each run, all of which are on the new problem already.
// One factor scales them all, so that runs which differed in their steps still do.
func (m Move) Sizes(runs []*optim.Run) []float64 {
	factor, isNeeded := math.Inf(1), false
	for _, run := range runs {
		if followsCurvature(run) {
			own, needsIt := m.factorFor(run)
			factor, isNeeded = min(factor, own), isNeeded || needsIt
		}
	}
	sizes := make([]float64, len(runs))
	for i, run := range runs {
		switch sizes[i] = run.Schedule.Size(); {
		case isNeeded && followsCurvature(run):
			sizes[i] = round(sizes[i]*factor, 2)
		case m.Largest > 0 && sizes[i] > 0 && run.Traits.UsualSize > 0:
			sizes[i] = run.Traits.UsualSize
		}
	}
	return sizes
}

// factorFor returns the factor that keeps a run's α·L as it was but makes the step safe, and whether the run needs it.
func (m Move) factorFor(run *optim.Run) (factor float64, isNeeded bool) {
	const timid = 10
	size, was, now := firstStep(run), m.Lmax, curvature(run.Problem, run.Full)
	if run.Full {
		was = m.L
	}
	toSafe := SafeStep(run.Problem, run.Full) / size
	switch {
	case m.Largest > 0:
		return m.Largest / size, true
	case m.Fits && run.Problem.Network() != nil:
		return toSafe, toSafe < 1
	case was == 0 || now == 0:
		return 1, false
	}
	ratio, isSafe := was/now, size*now <= 1
	if m.StaysStable {
		return min(ratio, toSafe), size*was < 2 && size*now >= 2
	}
	return min(ratio, toSafe), m.Fits && (ratio < 0.99 && !isSafe || ratio >= timid && isSafe)
}
