package problem

// Basis says how far a constant can be trusted.
type Basis string

// The bases, from strongest to weakest.
const (
	Exact     Basis = "exact"
	Certified Basis = "certified"
	Measured  Basis = "measured"
)

// Of returns a constant with this basis.
func (b Basis) Of(value float64) *Constant { return &Constant{value, b} }

// Constant is a number and its basis.
type Constant struct {
	Value float64 `json:"value"`
	Basis Basis   `json:"basis"`
}

// Constants are nil where the problem has none.
type Constants struct {
	// L is the smoothness of f, and Lmax the largest of any term.
	L    *Constant `json:"L"`
	Lmax *Constant `json:"Lmax"`
	// Mu is the constant of the PL inequality. For a convex problem it is that of strong convexity.
	Mu    *Constant `json:"mu"`
	FStar *Constant `json:"fStar"`
	XStar []float64 `json:"xStar"`
	// G2 bounds E‖g‖² at every x. No such bound exists under strong convexity.
	G2 *Constant `json:"-"`
}

// Minimum is a local minimum.
type Minimum struct {
	X    []float64
	Loss float64
	// Sharpness is the largest eigenvalue of the Hessian there.
	Sharpness float64
	// Name is a catalogue name such as "narrow", or empty.
	Name string
}
