package optim

import "math"

// AdaGrad is torch.optim.Adagrad.
func AdaGrad(eps float64) Transform { return stateful{rescaled(1, 1, eps), 0.5} }

// RMSProp is torch.optim.RMSprop, whose alpha is rho here.
func RMSProp(rho, eps float64) Transform { return stateful{rescaled(rho, 1-rho, eps), 0.02} }

// rescaled keeps s ← keep·s + add·g², and has the direction g/(√s + ε).
func rescaled(keep, add, eps float64) func(dim int) Update {
	return func(dim int) Update {
		squares := make([]float64, dim)
		return func(step *Step) {
			d := step.Direction
			for j, g := range d {
				squares[j] = keep*squares[j] + add*g*g
				d[j] = g / (math.Sqrt(squares[j]) + eps)
			}
		}
	}
}

// Adam is torch.optim.Adam.
func Adam(beta1, beta2, eps float64) Transform {
	return stateful{usualSize: 0.1, start: func(dim int) Update {
		means, squares := make([]float64, dim), make([]float64, dim)
		power1, power2 := 1.0, 1.0
		return func(step *Step) {
			d := step.Direction
			power1, power2 = power1*beta1, power2*beta2
			for j, g := range d {
				means[j], squares[j] = beta1*means[j]+(1-beta1)*g, beta2*squares[j]+(1-beta2)*g*g
				d[j] = means[j] / (1 - power1) / (math.Sqrt(squares[j]/(1-power2)) + eps)
			}
		}
	}}
}
