package problem

import (
	"math"
	"slices"
	"strings"
	"sync"

	"sgdlab/sim/field"
	"sgdlab/sim/formula"
	"sgdlab/sim/message"
)

const (
	mostTerms = 64
	// mostOperations, over all terms, keeps the search for constants to about a second.
	mostOperations = 2000
)

// formulas has a typed formula for each fᵢ.
type formulas []*formula.Formula

func readFormula(o *field.Object) *Problem {
	p := &Problem{Dim: 1, Typed: true}
	var terms formulas
	var operations int
	kappa := sync.OnceValue(func() float64 { return o.Field("kappa").Or(10).Number(-field.Huge, field.Huge) })
	if o.Has("kappa") {
		kappa()
	}
	for _, item := range o.Field("terms").List(1, mostTerms) {
		term, mistake := formula.ParseWith(item.Text(math.MaxInt32), kappa)
		if mistake != nil {
			item.Refuse(mistake.Key, mistake.Args)
			return nil
		}
		if term.Indexed != "" {
			p.Notes = append(p.Notes, message.New("problem.indexed", message.Args{"text": term.Indexed}))
		}
		if term.UsesY {
			p.Dim = 2
		}
		terms, operations = append(terms, term), operations+term.Operations
		p.Partial = p.Partial || term.Partial
	}
	if operations > mostOperations {
		o.Field("terms").Refuse("refuse.operations", message.Args{"operations": operations, "max": mostOperations})
	}
	p.Domain = readDomain(o.Field("domain"), p.Dim)
	if o.Err() != nil {
		return nil
	}
	p.Objective, p.Terms, p.Frame, p.TestShift = terms, len(terms), p.Domain, []float64{1, 0}[:p.Dim]
	p.PassWork = float64(30*len(terms) + 20*operations)
	p.RowWork = p.PassWork / float64(len(terms))
	spots, broken := terms.sharpSpots(p.Domain)
	p.survey(spots, !broken)
	return p
}

// readDomain takes one interval for all variables, or an interval for each.
func readDomain(v field.Value, dim int) Box {
	v = v.Or([]any{-10, 10})
	if strings.Count(v.Raw(), "[") <= 1 {
		return slices.Repeat(Box{v.Interval()}, dim)
	}
	var box Box
	// The list need not follow each edit that adds or drops y.
	for _, side := range v.List(1, 2) {
		box = append(box, side.Interval())
	}
	if len(box) == 0 {
		return nil
	}
	return Box{box[0], box[len(box)-1]}[:dim]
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

// Overflows reports whether f or its gradient has no value at x only because a part of a formula is too large for a float64.
func (p *Problem) Overflows(x []float64) bool { return p.anyFormula((*formula.Formula).Overflows, x) }

// saturates reports whether a formula may seem level at x only through rounding.
func (p *Problem) saturates(x []float64) bool { return p.anyFormula((*formula.Formula).Saturates, x) }

func (p *Problem) anyFormula(holds func(f *formula.Formula, x, y float64) bool, x []float64) bool {
	terms, _ := p.Objective.(formulas)
	return slices.ContainsFunc(terms, func(term *formula.Formula) bool { return holds(term, x[0], x[len(x)-1]) })
}
