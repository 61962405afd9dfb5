// Package problem holds the finite sums f(x) = (1/n) Σ fᵢ(x) and what is known about each.
package problem

import (
	"slices"

	"gonum.org/v1/gonum/mat"

	"sgdlab/sim/data"
	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/sheet"
)

// kinds has one row per problem. A reader returns nil after a fault.
var kinds = []field.Kind[func(*field.Object) *Problem]{
	{Name: "two-wells", Is: readTwoWells},
	{Name: "logistic", Is: readLogistic},
	{Name: "least-squares", Is: readLeastSquares},
	{Name: "formula", Is: readFormula},
}

// Objective evaluates a finite sum. It keeps scratch space, so one goroutine uses it at a time.
type Objective interface {
	// Loss returns f(x) and, unless grad is nil, writes ∇f(x) to it.
	Loss(x, grad []float64) float64
	// TermLoss returns fᵢ(x).
	TermLoss(x []float64, i int) float64
	// BatchGradient writes the mean of ∇fᵢ(x) over rows to grad.
	BatchGradient(x []float64, rows []int32, grad []float64)
}

// Descender is an Objective with a fused loop for plain SGD on single rows.
type Descender interface {
	// Descend takes one step for each row and returns a bound on the size of
	// any coordinate on the way. The bound may be loose, infinite or NaN.
	Descend(x []float64, rows []int32, sizes []float64) (reach float64)
}

// exactGap is an Objective that has f(x) − f* without cancellation.
type exactGap interface {
	gap(x []float64) float64
}

// Basis says how far a constant can be trusted.
type Basis string

// The bases, from strongest to weakest.
const (
	Exact     Basis = "exact"
	Certified Basis = "certified"
	Measured  Basis = "measured"
)

// Constant is a number and its basis.
type Constant struct {
	Value float64 `json:"value"`
	Basis Basis   `json:"basis"`
}

// Constants are nil where the problem has none.
type Constants struct {
	L     *Constant `json:"L"`
	Lmax  *Constant `json:"Lmax"`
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

// Box is an interval for each coordinate.
type Box [][2]float64

// Contains reports whether x lies in the box.
func (b Box) Contains(x []float64) bool {
	for j, side := range b {
		if inside := x[j] >= side[0] && x[j] <= side[1]; !inside {
			return false
		}
	}
	return true
}

// Problem is an Objective with its size, constants and landmarks.
type Problem struct {
	Objective
	Constants
	Kind       string
	Terms, Dim int
	// RowWork and PassWork are the cost, in units of package pace, of ∇fᵢ for a random row, and of Loss.
	RowWork, PassWork float64
	Minima            []Minimum
	// Notes say why a constant is missing or not unique, and what was done to the data.
	Notes []*message.Message
	// ManyMinimisers is set if x* is only one of a line or plane of them.
	ManyMinimisers bool
	Defaults       []field.Default

	// Model is set for problems that fit a linear model to data.
	Model   *Model
	HeldOut *HeldOut

	// Typed is set for a formula, and Partial if that may be undefined somewhere.
	Typed, Partial bool

	// The rest is set for problems whose constants are found by search over Domain.
	Domain Box
	// TooSteep is set if there is no L only because f overflows there.
	TooSteep bool
	// Frame is the part of the domain worth showing.
	Frame  Box
	Basins *Basins
	// TestShift moves the training loss onto the test loss: test(x) = f(x − TestShift).
	TestShift []float64
}

// Model describes a linear model's data.
type Model struct {
	Table     *data.Table
	Target    data.Target
	Intercept bool
	L2        float64
	// Flattest and Steepest are the extreme eigenvectors of the Hessian at x*, or at 0 without one.
	Flattest, Steepest []float64
	// Spectrum holds the eigenvalues of AᵀA/n and Axes their vectors as columns, for least squares.
	Spectrum []float64
	Axes     *mat.Dense
}

// Row writes aᵢ, with its one for an intercept, to row.
func (m *Model) Row(i int, row []float64) {
	row[len(row)-1] = 1
	copy(row, m.Table.Row(i))
}

// Parse builds the problem that a scene's "problem" field describes.
func Parse(text []byte) (*Problem, error) { return ParseAttached(text, nil) }

// ParseAttached is Parse with a table that stands in for the "csv" text, unless it is nil.
func ParseAttached(text []byte, table *sheet.Source) (*Problem, error) {
	o := field.Parse("problem", text)
	o.Attach(table)
	kind := field.Pick(o.Field("kind"), kinds)
	if err := o.Err(); err != nil {
		return nil, err
	}
	p := kind.Is(o)
	o.Close()
	if err := o.Err(); err != nil {
		return nil, err
	}
	p.Kind, p.Defaults = kind.Name, o.Defaults()
	if p.Model != nil {
		p.Notes, p.HeldOut = slices.Concat(p.Model.Table.Notes, p.Notes), newHeldOut(*p.Model)
	}
	return p, nil
}

func (p *Problem) note(key string) { p.Notes = append(p.Notes, message.New("problem."+key, nil)) }

// HasDistance reports whether ‖x − x*‖ means anything.
func (p *Problem) HasDistance() bool { return p.XStar != nil && !p.ManyMinimisers }

// Defined reports whether f has a value at x, even one that overflows.
func (p *Problem) Defined(x []float64) bool {
	return !p.Partial || isFinite(p.Loss(x, nil)) || p.Overflows(x)
}

// Floor is f*, or zero where there is none.
func (p *Problem) Floor() float64 {
	if p.FStar == nil {
		return 0
	}
	return p.FStar.Value
}

// Height returns f(x) − Floor and, unless grad is nil, writes ∇f(x) to it.
func (p *Problem) Height(x, grad []float64) float64 {
	exact, ok := p.Objective.(exactGap)
	if !ok {
		return p.Loss(x, grad) - p.Floor()
	}
	if grad != nil {
		p.Loss(x, grad)
	}
	return exact.gap(x)
}

// Resolution is the size below which a Height is rounding error.
func (p *Problem) Resolution() float64 {
	if _, ok := p.Objective.(exactGap); ok || p.Floor() == 0 {
		return 1e-28
	}
	return 1e-14 * max(p.Floor(), -p.Floor())
}
