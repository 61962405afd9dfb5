package optim

// Momentum is torch.optim.SGD with momentum: v ← βv + g, and the direction is v.
func Momentum(beta float64) Transform {
	return builtIn{start: func(dim int) Update {
		velocity := make([]float64, dim)
		return func(step *Step) {
			d := step.Direction
			for j, g := range d {
				velocity[j] = beta*velocity[j] + g
				d[j] = velocity[j]
			}
		}
	}}
}

// Nesterov is the same with nesterov=True: the direction is g + βv.
func Nesterov(beta float64) Transform {
	return builtIn{start: func(dim int) Update {
		velocity := make([]float64, dim)
		return func(step *Step) {
			d := step.Direction
			for j, g := range d {
				velocity[j] = beta*velocity[j] + g
				d[j] = g + beta*velocity[j]
			}
		}
	}}
}
