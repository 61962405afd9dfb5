package python

import (
	"fmt"
	"slices"
	"strings"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/formula"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/quantity"
	"sgdlab/sim/scene"
)

// measures has the name that a script prints for each quantity, and its value at the state s. "gap" is "loss" where there is no f*.
var measures = map[quantity.Name]struct{ label, value string }{
	quantity.Gap:             {"gap", "value(s.x, everything) - floor"},
	quantity.Loss:            {"loss", "value(s.x, everything)"},
	quantity.Distance:        {"distance to x*", "(s.x - minimiser).norm()"},
	quantity.SquaredDistance: {"squared distance to x*", "(s.x - minimiser).square().sum()"},
	quantity.Gradient:        {"squared gradient", "gradient(s.x, everything).square().sum()"},
	quantity.AveragedGap:     {"gap of the averaged iterate", "value(s.average, everything) - floor"},
	quantity.MeanGradient:    {"mean squared gradient", "s.gradient_sum / s.k if s.k else gradient(s.x, everything).square().sum()"},
	quantity.TestLoss:        {"test loss", "misfit(*test_outputs(s.x))"},
	quantity.Accuracy:        {"test accuracy", "accuracy(*test_outputs(s.x))"},
	quantity.Sharpness:       {"sharpness", "sharpness(s.x)"},
	quantity.StepSize:        {"step size", "s.size"},
	quantity.StepSum:         {"sum of the step sizes", "s.size_sum"},
	quantity.StepSquares:     {"sum of their squares", "s.size_squares"},
}

// measuredIn lists the gap, what the scene's panels plot, and what its result would hold.
func measuredIn(s *scene.Scene) (names []quantity.Name) {
	wanted := slices.Concat([]quantity.Name{quantity.Gap}, s.Shown.Plotted, []quantity.Name{quantity.TestLoss, quantity.Accuracy})
	if slices.ContainsFunc(s.Runs, func(run *optim.Run) bool { return run.AverageFrom > 0 }) {
		wanted = append(wanted, quantity.AveragedGap)
	}
	if s.Sharpness || s.Shown.FinalSharpness {
		wanted = append(wanted, quantity.Sharpness)
	}
	for _, name := range wanted {
		isTheGap := name == quantity.Loss && s.Problem.FStar == nil
		if name.ExistsFor(s.Problem) && !isTheGap && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (c *code) measures(s *scene.Scene, names []quantity.Name) {
	c.line("everything, floor = torch.arange(n), %v", s.Problem.Floor())
	if slices.Contains(names, quantity.Distance) || slices.Contains(names, quantity.SquaredDistance) {
		c.line("minimiser = torch.tensor([%s])", numbers(s.Problem.XStar, ", "))
	}
	c.line("measures = {")
	for _, name := range names {
		label := measures[name].label
		if s.Problem.FStar == nil {
			label = strings.Replace(label, "gap", "loss", 1)
		}
		c.line("    %q: lambda s: %s,", label, measures[name].value)
	}
	c.line("}")
}

// pageValues computes a run's first repeat, and lists in Python where each quantity ends. One that the page does not compute is None.
func pageValues(s *scene.Scene, run int, names []quantity.Name, pacer *pace.Pacer) (string, error) {
	e := s.Experiment(run)
	e.Repeats, e.Theory, e.FinalSharpness = 1, false, slices.Contains(names, quantity.Sharpness)
	e.Quantities = slices.DeleteFunc(slices.Clone(names), func(name quantity.Name) bool { return name == quantity.Sharpness })
	plan := ensemble.NewPlan(e)
	block, err := plan.Compute(0, pacer)
	if err != nil {
		return "", err
	}
	tally := plan.NewTally()
	tally.Add(block)
	summary := tally.Summary(pacer)
	values := slices.Repeat([]string{"None"}, len(names))
	for i, name := range names {
		switch curve := summary.Curves[name]; {
		case summary.Diverged > 0:
		case name == quantity.Sharpness:
			values[i] = formula.PythonNumber(summary.Sharpness[0])
		case curve != nil:
			values[i] = formula.PythonNumber(curve.Mean[len(curve.Mean)-1])
		}
	}
	return fmt.Sprintf("[%s]", strings.Join(values, ", ")), pacer.Err()
}
