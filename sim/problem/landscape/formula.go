package landscape

import (
	"math"
	"slices"

	"sgdlab/sim/formula"
	"sgdlab/sim/problem"
)

// formulas has a typed formula for each fᵢ.
type formulas []*formula.Formula

var _ problem.Overflower = formulas(nil)

// Variables returns how many variables the terms have between them.
func Variables(terms []*formula.Formula) int {
	if slices.ContainsFunc(terms, func(term *formula.Formula) bool { return term.UsesY }) {
		return 2
	}
	return 1
}

// Formulas returns the mean of the terms. Its constants are searched for in the domain, which has an interval for each of the [Variables].
func Formulas(terms []*formula.Formula, domain problem.Box) *problem.Problem {
	p := &problem.Problem{
		Terms: len(terms), Dim: len(domain), NewObjective: func() problem.Objective { return formulas(terms) },
		Landscape: &problem.Landscape{Domain: domain, Frame: domain, Resizable: true, TestShift: []float64{1, 0}[:len(domain)]},
	}
	for _, term := range terms {
		p.Partial, p.PassWork = p.Partial || term.Partial, p.PassWork+float64(30+20*term.Operations)
	}
	p.RowWork = p.PassWork / float64(len(terms))
	spots, broken := formulas(terms).sharpSpots(domain)
	s := surveyor{p.Evaluator()}
	s.survey(spots, !broken)
	if p.L != nil && p.XStar != nil && len(p.Minima) == 1 {
		s.measurePL(spots)
	}
	return p
}

func (f formulas) term(x []float64, i int) formula.Dual { return f[i].At(x[0], x[len(x)-1]) }

// mean turns a sum into a mean. Outside the domain there is no gradient, even where the rule for it gives a number.
func mean(sum formula.Dual, count int, grad []float64) float64 {
	n := float64(count)
	if math.IsNaN(sum.V) {
		n = math.NaN()
	}
	copy(grad, []float64{sum.DX / n, sum.DY / n})
	return sum.V / n
}

func (f formulas) Loss(x, grad []float64) float64 {
	var sum formula.Dual
	for i := range f {
		sum = sum.Plus(f.term(x, i))
	}
	return mean(sum, len(f), grad)
}

func (f formulas) TermLoss(x []float64, i int) float64 { return f.term(x, i).V }

func (f formulas) BatchGradient(x []float64, rows []int32, grad []float64) {
	var sum formula.Dual
	for _, i := range rows {
		sum = sum.Plus(f.term(x, int(i)))
	}
	mean(sum, len(rows), grad)
}

func (f formulas) HessianProduct(x, v, product []float64) {
	var direction [2]float64
	copy(direction[:], v)
	var sum formula.Dual
	for _, term := range f {
		sum = sum.Plus(term.Along(x[0], x[len(x)-1], direction))
	}
	mean(sum, len(f), product)
}

func (f formulas) OverflowsAt(x []float64) bool { return f.any((*formula.Formula).Overflows, x) }

// saturates reports whether a formula may seem level at x only through rounding.
func (p surveyor) saturates(x []float64) bool {
	terms, _ := p.Objective.(formulas)
	return terms.any((*formula.Formula).Saturates, x)
}

func (f formulas) any(holds func(f *formula.Formula, x, y float64) bool, x []float64) bool {
	return slices.ContainsFunc(f, func(term *formula.Formula) bool { return holds(term, x[0], x[len(x)-1]) })
}
