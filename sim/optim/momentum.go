package optim

import (
	"sgdlab/sim/field"
	"sgdlab/sim/problem"
)

// readMomentum is torch.optim.SGD with momentum: v ← βv + g, and the direction is v.
func readMomentum(o *field.Object, _ *Run) Method {
	return withVelocity(o, func(_, v, _ float64) float64 { return v })
}

// readNesterov is the same with nesterov=True: the direction is g + βv.
func readNesterov(o *field.Object, _ *Run) Method {
	return withVelocity(o, func(g, v, beta float64) float64 { return g + beta*v })
}

func withVelocity(o *field.Object, direction func(g, v, beta float64) float64) Method {
	beta := readDecay(o, "beta", 0.9)
	return byRule(func(p *problem.Problem) rule {
		velocity := make([]float64, p.Dim)
		return func(x []float64, rows batch, d []float64) {
			BatchGradient(p, x, rows, d)
			for j, g := range d {
				velocity[j] = beta*velocity[j] + g
				d[j] = direction(g, velocity[j], beta)
			}
		}
	})
}
