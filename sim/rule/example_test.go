package rule_test

import (
	"fmt"

	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/rule"
)

func ExampleParse() {
	normalised, _ := rule.Parse("x ← x − α g/(‖g‖ + c)", map[string]float64{"c": 5})
	step := &optim.Step{X: []float64{1, 1}, Direction: []float64{3, 4}, Size: 5}
	normalised.Start(2)(step)
	fmt.Println(step.X)

	_, err := rule.Parse("m = m + g\nx = x - alpha*n", nil)
	mistake := message.Of(err)
	fmt.Println(mistake.Args["line"], mistake.Args["position"], mistake.Args["text"])
	// Output:
	// [-0.5 -1]
	// 2 15 n
}
