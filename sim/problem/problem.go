// Package problem defines a finite sum f(x) = (1/n) Σ fᵢ(x), and what may be known about it.
//
// [New] makes a problem from a Go function. The packages under this one make the built-in problems.
package problem

// Problem is a finite sum. It does not change once it is made, so goroutines may share it.
// Each evaluates it through an [Evaluator] of its own.
type Problem struct {
	// Terms is n, and Dim the length of x.
	Terms, Dim int
	// NewObjective returns an objective with scratch space of its own.
	NewObjective func() Objective
	// RowWork is the cost of ∇fᵢ for a random row, and PassWork that of Loss, in units of package pace.
	RowWork, PassWork float64

	Constants
	// Convex is set if every term is known to be convex.
	Convex bool
	// Partial is set if f may be undefined somewhere.
	Partial bool
	Minima  []Minimum
	// Caveat says why x* is missing or not unique.
	Caveat Caveat

	// Model is set for a problem that fits a model to data.
	Model *Model
	// Landscape is set for a problem whose constants were found by a search.
	Landscape *Landscape
}

// Caveat is a reason why a problem has no single minimiser.
type Caveat string

// The caveats.
const (
	// Singular problems have dependent columns, and x* is only one of a line or plane of minimisers.
	Singular Caveat = "singular"
	// Separable classes let the loss fall for ever.
	Separable  Caveat = "separable"
	NoMinimum  Caveat = "noMinimum"
	ManyMinima Caveat = "manyMinima"
)

// HasDistance reports whether ‖x − x*‖ means anything.
func (p *Problem) HasDistance() bool { return p.XStar != nil && p.Caveat != Singular }

// Floor is f*, or zero where there is none.
func (p *Problem) Floor() float64 {
	if p.FStar == nil {
		return 0
	}
	return p.FStar.Value
}

// Resolution is the size below which a gap is rounding error.
func (p *Problem) Resolution() float64 {
	if p.Quadratic() != nil || p.Floor() == 0 {
		return 1e-28
	}
	return 1e-14 * max(p.Floor(), -p.Floor())
}

// MeasureWork is the cost of measuring one iterate on the training rows.
func (p *Problem) MeasureWork() float64 { return p.PassWork + 200 }
