package optim

import (
	"math"

	"sgdlab/sim/field"
	"sgdlab/sim/problem"
)

// readAdaGrad is torch.optim.Adagrad.
func readAdaGrad(o *field.Object, _ *Run) Method {
	return rescaled(1, 1, o.Field("eps").Or(1e-10).Positive()).withUsualSize(0.5)
}

// readRMSProp is torch.optim.RMSprop.
func readRMSProp(o *field.Object, _ *Run) Method {
	alpha := readDecay(o, "alpha", 0.99)
	return rescaled(alpha, 1-alpha, o.Field("eps").Or(1e-8).Positive()).withUsualSize(0.02)
}

// rescaled keeps s ← keep·s + add·g², and has the direction g/(√s + ε).
func rescaled(keep, add, eps float64) Method {
	return byRule(func(p *problem.Problem) rule {
		squares := make([]float64, p.Dim)
		return func(x []float64, rows batch, d []float64) {
			BatchGradient(p, x, rows, d)
			for j, g := range d {
				squares[j] = keep*squares[j] + add*g*g
				d[j] = g / (math.Sqrt(squares[j]) + eps)
			}
		}
	})
}

// readAdam is torch.optim.Adam.
func readAdam(o *field.Object, _ *Run) Method {
	beta1, beta2, eps := readDecay(o, "beta1", 0.9), readDecay(o, "beta2", 0.999), o.Field("eps").Or(1e-8).Positive()
	return byRule(func(p *problem.Problem) rule {
		means, squares := make([]float64, p.Dim), make([]float64, p.Dim)
		power1, power2 := 1.0, 1.0
		return func(x []float64, rows batch, d []float64) {
			BatchGradient(p, x, rows, d)
			power1, power2 = power1*beta1, power2*beta2
			for j, g := range d {
				means[j], squares[j] = beta1*means[j]+(1-beta1)*g, beta2*squares[j]+(1-beta2)*g*g
				d[j] = means[j] / (1 - power1) / (math.Sqrt(squares[j]/(1-power2)) + eps)
			}
		}
	}).withUsualSize(0.1)
}
