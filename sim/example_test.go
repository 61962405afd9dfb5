package sim_test

import (
	"fmt"
	"log"

	"sgdlab/sim"
)

func ExampleRun() {
	result, err := sim.Run([]byte(`{
		"version": 1, "problem": {"kind": "formula", "terms": ["x^2/2"]}, "start": [8], "steps": 3,
		"runs": [{"step": {"size": 0.5}, "batch": "full"}]
	}`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Runs[0].Finals, result.Runs[0].MeanLoss)
	// Output: [[1]] [32 8 2 0.5]
}
