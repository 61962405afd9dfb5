package problem_test

import (
	"fmt"

	"sgdlab/sim/problem"
)

// The mean of (x − 1)²/2 and (x − 3)²/2.
func ExampleNew() {
	centres := []float64{1, 3}
	p := problem.New(len(centres), 1, func(i int, x, grad []float64) float64 {
		grad[0] = x[0] - centres[i]
		return grad[0] * grad[0] / 2
	})
	grad := make([]float64, 1)
	fmt.Println(p.Evaluator().Loss([]float64{0}, grad), grad)
	// Output: 2.5 [-2]
}
