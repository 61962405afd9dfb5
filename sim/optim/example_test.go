package optim_test

import (
	"fmt"
	"log"

	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
)

// AdamW with clipping, under a warm-up and then a cosine.
func ExampleNewRun() {
	bowl := problem.New(1, 1, func(_ int, x, grad []float64) float64 {
		grad[0] = x[0]
		return x[0] * x[0] / 2
	})
	run, err := optim.NewRun(bowl, optim.Settings{
		Steps:      100,
		Transforms: []optim.Transform{optim.Clip(1), optim.WeightDecay(0.5), optim.Adam(0.9, 0.999, 1e-8)},
		Step:       optim.WarmUp(10, optim.Cosine(1, 0)),
	})
	if err != nil {
		log.Fatal(err)
	}
	walker := run.NewWalker([]float64{10}, 1, nil)
	// α₀ is 0.1. The decay takes α₀·0.5·10, and Adam's first step is α₀.
	walker.AdvanceTo(1)
	fmt.Printf("%.4f\n", walker.X)
	// Output: [9.4000]
}
