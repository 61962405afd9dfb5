package ensemble_test

import (
	"context"
	"fmt"
	"log"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
)

func ExampleRun() {
	// fᵢ(x) = ‖x − cᵢ‖²/2, for the four corners cᵢ of a square.
	corners := [][2]float64{{0, 0}, {2, 0}, {0, 2}, {2, 2}}
	p := problem.New(len(corners), 2, func(i int, x, grad []float64) float64 {
		grad[0], grad[1] = x[0]-corners[i][0], x[1]-corners[i][1]
		return problem.SquaredNorm(grad) / 2
	})
	// A transform of our own halves the direction.
	halve := optim.Update(func(step *optim.Step) {
		for j := range step.Direction {
			step.Direction[j] /= 2
		}
	})
	run, err := optim.NewRun(p, optim.Settings{Steps: 50, Batch: 1, Transforms: []optim.Transform{halve}, Step: optim.Constant(1)})
	if err != nil {
		log.Fatal(err)
	}
	summary, err := ensemble.Run(context.Background(), ensemble.Experiment{Run: run, Start: []float64{5, 5}, Seed: 1, Repeats: 20000}, 0)
	if err != nil {
		log.Fatal(err)
	}
	// With α = ½ the loss settles at f* + α/(2 − α) = 4/3.
	losses := summary.Curves[quantity.Gap].Mean
	fmt.Printf("%.1f, then %.1f\n", losses[0], losses[len(losses)-1])
	// Output: 17.0, then 1.3
}
