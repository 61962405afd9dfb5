package problem

import "gonum.org/v1/gonum/floats"

// Term returns fᵢ(x) and writes ∇fᵢ(x) to grad. Several goroutines may call it at once, each with slices of its own.
type Term func(i int, x, grad []float64) float64

// New returns the mean of so many terms in dim variables. Set any constants that are known before it is first used.
func New(terms, dim int, term Term) *Problem {
	rows, rowWork := AllRows(terms), float64(50+10*dim)
	return &Problem{
		Terms: terms, Dim: dim, RowWork: rowWork, PassWork: float64(terms) * rowWork,
		NewObjective: func() Objective { return &function{term, rows, make([]float64, dim)} },
	}
}

type function struct {
	term    Term
	allRows []int32
	// termGrad holds the gradient of one term.
	termGrad []float64
}

func (f *function) mean(x []float64, rows []int32, grad []float64) (loss float64) {
	clear(grad)
	for _, i := range rows {
		loss += f.TermLoss(x, int(i))
		if grad != nil {
			floats.Add(grad, f.termGrad)
		}
	}
	floats.Scale(1/float64(len(rows)), grad)
	return loss / float64(len(rows))
}

func (f *function) Loss(x, grad []float64) float64 { return f.mean(x, f.allRows, grad) }

func (f *function) TermLoss(x []float64, i int) float64 {
	clear(f.termGrad)
	return f.term(i, x, f.termGrad)
}

func (f *function) BatchGradient(x []float64, rows []int32, grad []float64) { f.mean(x, rows, grad) }
