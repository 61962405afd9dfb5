package optim

import "gonum.org/v1/gonum/floats"

// WeightDecay shrinks the iterate, x ← (1 − αλ)x, and leaves the direction alone. Before [Adam] it gives AdamW.
func WeightDecay(lambda float64) Transform {
	return addition(func(step *Step) { floats.Scale(1-step.Size*lambda, step.X) })
}
