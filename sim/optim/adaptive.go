package optim

import (
	"math"

	"sgdlab/sim/kernel"
)

// AdaGrad is torch.optim.Adagrad.
func AdaGrad(eps float64) Transform { return builtIn{start: rescaled(1, 1, eps), usualSize: 0.5} }

// RMSProp is torch.optim.RMSprop, whose alpha is rho here.
func RMSProp(rho, eps float64) Transform {
	return builtIn{start: rescaled(rho, 1-rho, eps), usualSize: 0.02}
}

// rescaled keeps s ← keep·s + add·g², and has the direction g/(√s + ε).
func rescaled(keep, add, eps float64) func(dim int) Update {
	return func(dim int) Update {
		// A mean that keeps nothing is the gradient.
		means, squares, rates := make([]float64, dim), make([]float64, dim), &kernel.Moments{AddMean: 1, KeepSquare: keep, AddSquare: add, Scale: 1, Eps: eps}
		return func(step *Step) { kernel.Adapt(step.Direction, means, squares, rates) }
	}
}

// Adam is torch.optim.Adam.
func Adam(beta1, beta2, eps float64) Transform {
	return builtIn{usualSize: 0.1, start: func(dim int) Update {
		means, squares := make([]float64, dim), make([]float64, dim)
		power1, power2 := 1.0, 1.0
		rates := &kernel.Moments{KeepMean: beta1, AddMean: 1 - beta1, KeepSquare: beta2, AddSquare: 1 - beta2}
		return func(step *Step) {
			power1, power2 = power1*beta1, power2*beta2
			// The corrections for bias go into the scale and ε, which leaves one division for each coordinate.
			root := math.Sqrt(1 - power2)
			rates.Scale, rates.Eps = root/(1-power1), root*eps
			kernel.Adapt(step.Direction, means, squares, rates)
		}
	}}
}
