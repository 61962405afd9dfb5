package landscape

import (
	"math"

	"sgdlab/sim/problem"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
)

// confined is the function's value inside the box, and the largest number outside it or where there is none.
func confined(evaluate function, box problem.Box, x []float64) float64 {
	if !box.Contains(x) {
		return math.MaxFloat64
	}
	if value := evaluate(x, nil); problem.IsFinite(value) {
		return value
	}
	return math.MaxFloat64
}

// nelderMead descends within a box. It stays in its well and copes with kinks, but may end at an edge or in a pole.
func nelderMead(evaluate function, box problem.Box, from []float64, cell float64) []float64 {
	objective := optimize.Problem{Func: func(x []float64) float64 { return confined(evaluate, box, x) }}
	settings := &optimize.Settings{FuncEvaluations: 2000, Converger: &optimize.FunctionConverge{Iterations: 40}}
	result, err := optimize.Minimize(objective, from, settings, &optimize.NelderMead{SimplexSize: cell / 2})
	if err != nil {
		return from
	}
	return result.X
}

func (p surveyor) hessianAt(x []float64, cell float64) *mat.Dense {
	hessian := mat.NewDense(p.Dim, p.Dim, nil)
	fd.Jacobian(hessian, func(g, at []float64) { p.Loss(at, g) }, x, &fd.JacobianSettings{Formula: fd.Central, Step: cell * 1e-3})
	return hessian
}

// newton takes a few Newton steps on x, for the last digits. It reports whether they converged as they do at a curved minimum.
func (p surveyor) newton(x []float64, cell float64) (converged bool) {
	grad, trial := make([]float64, p.Dim), make([]float64, p.Dim)
	for range 3 {
		hessian, loss := p.hessianAt(x, cell), p.Loss(x, grad)
		var step mat.VecDense
		if !problem.IsFinite(mat.Sum(hessian)) || step.SolveVec(hessian, mat.NewVecDense(p.Dim, grad)) != nil {
			return false
		}
		floats.SubTo(trial, x, step.RawVector().Data)
		length := floats.Distance(trial, x, 2)
		if helps := length < cell && confined(p.Loss, p.Landscape.Domain, trial) <= loss+1e-14*math.Abs(loss); !helps {
			return length < 1e-12*cell
		}
		copy(x, trial)
		converged = length < 1e-12*cell
	}
	return converged
}
