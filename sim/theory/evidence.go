package theory

import (
	"math"
	"slices"

	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
)

// Evidence is what repeats have shown against the constants that were found by search.
type Evidence struct {
	// Strayed is set if a repeat left the domain of the search.
	Strayed bool `json:"strayed"`
	// Curvature is the largest that a repeat met, if that is above L, or else zero.
	Curvature float64 `json:"curvature"`
	// BelowMinimum is set if a repeat went below f*.
	BelowMinimum bool `json:"belowMinimum"`
}

// Add takes in the evidence of other repeats.
func (e *Evidence) Add(other Evidence) {
	e.Strayed, e.BelowMinimum = e.Strayed || other.Strayed, e.BelowMinimum || other.BelowMinimum
	e.Curvature = max(e.Curvature, other.Curvature)
}

// Witness gathers Evidence from the iterates that it is shown.
type Witness struct {
	problem  *problem.Problem
	evidence *Evidence
	// x and grad are the point seen last. Any two points must obey L, so it may be of another repeat.
	x, grad []float64
}

// NewWitness returns a witness that writes to evidence.
func NewWitness(p *problem.Problem, evidence *Evidence) *Witness {
	return &Witness{problem: p, evidence: evidence}
}

// See takes an iterate, with the gradient and the gap there.
func (w *Witness) See(x, grad []float64, gap float64) {
	// The search finds L to about a hundredth, and a difference of two nearly equal numbers is mostly rounding.
	const searchError, rounding = 0.01, 1e-7
	p := w.problem
	if p.Landscape == nil || p.L == nil || p.FStar == nil {
		return
	}
	if !p.Landscape.Domain.Contains(x) {
		w.evidence.Strayed = true
		return
	}
	w.evidence.BelowMinimum = w.evidence.BelowMinimum || gap < -rounding*(1+math.Abs(p.FStar.Value))
	if w.x != nil {
		distance := math.Sqrt(problem.SquaredDistance(x, w.x)) + rounding*(1+math.Sqrt(problem.SquaredNorm(x)))
		if curvature := math.Sqrt(problem.SquaredDistance(grad, w.grad)) / distance; curvature > (1+searchError)*p.L.Value+rounding {
			w.evidence.Curvature = max(w.evidence.Curvature, curvature)
		}
	}
	w.x, w.grad = append(w.x[:0], x...), append(w.grad[:0], grad...)
}

// Observed is what the repeats have shown.
type Observed struct {
	Evidence
	Diverged, Overflowed bool
	// Repeats is how many different paths were computed.
	Repeats int
	// Means holds the measured quantities at each step, and Errors their standard errors.
	// Without a recursion, Means needs Variance and SecondMoment.
	Means, Errors map[quantity.Name][]float64
}

// refutes reports whether a bound with a measured constant lies under the measured mean, by more than chance explains.
func (o Observed) refutes(verdict *Verdict, run *optim.Run) bool {
	const fewestRepeats, standardErrors, rounding = 30, 5, 1e-9
	isMeasured := func(constant Named) bool { return constant.Basis == problem.Measured }
	if !slices.ContainsFunc(verdict.Constants, isMeasured) || o.Repeats < fewestRepeats && !run.Deterministic() {
		return false
	}
	errors := o.Errors[verdict.Quantity]
	for i, mean := range o.Means[verdict.Quantity] {
		if mean-standardErrors*errors[i] > verdict.Value[i]*(1+rounding)+100*run.Problem.Resolution() {
			return true
		}
	}
	return false
}
