package optim

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/problem"
)

// Clip shortens the direction to a length of at most limit, as PyTorch's clip_grad_norm_ does.
func Clip(limit float64) Transform {
	return addition(func(step *Step) {
		length := math.Sqrt(problem.SquaredNorm(step.Direction))
		if math.IsInf(length, 1) {
			// The square has overflowed, and would clip a steep gradient to nothing.
			length = floats.Norm(step.Direction, 2)
		}
		floats.Scale(min(1, limit/(length+1e-6)), step.Direction)
	})
}
