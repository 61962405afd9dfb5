package scene

import (
	"slices"

	"sgdlab/sim/field"
	"sgdlab/sim/optim"
	"sgdlab/sim/theory"
)

// addition is a number among a run's own fields that adds something to any method.
type addition struct {
	usual  float64
	slider *field.Slider
	// tex is its line of the update.
	tex    string
	python AdditionPython
	// zeroIsOff lets the field be zero, which is the same as leaving it out.
	zeroIsOff bool
	// One of these two is set. Transforms come before the method's own.
	transform func(value float64) optim.Transform
	estimator func(value float64, inner optim.Estimator) optim.Estimator
}

// additions has one row for each, in the order in which a step applies them.
var additions = []field.Option[addition]{
	{Name: "sam", Value: addition{usual: 0.05, slider: field.LogSlider(0.001, 2), zeroIsOff: true, estimator: optim.SAM,
		tex: `g\leftarrow\operatorname{grad}(x+\rho\,g/\|g\|)`,
		python: AdditionPython{
			Torch: "# SAM takes the gradient again, a little way uphill.\n" +
				"x, g = iterate(model), parameters_to_vector(part.grad for part in model.parameters())\n" +
				"optimizer.zero_grad()\nloss(load(model, x + {sam} * g / (g.norm() + 1e-12)), rows).backward()\nload(model, x)",
			Before: "g = gradient(x, rows)\nahead = x + {sam} * g / (g.norm() + 1e-12)  # SAM", At: "ahead",
		}}},
	{Name: "clip", Value: addition{usual: 1, slider: field.LogSlider(0.01, 100), transform: optim.Clip,
		tex: `g\leftarrow g\min(1,\,c/\|g\|)`,
		python: AdditionPython{
			Torch: "nn.utils.clip_grad_norm_(model.parameters(), {clip})",
			After: "g = g * min(1, {clip} / (g.norm() + 1e-6))",
		}}},
	{Name: "weightDecay", Value: addition{usual: 0.01, slider: field.LogSlider(1e-4, 10), zeroIsOff: true, transform: optim.WeightDecay,
		tex: `x\leftarrow(1-\alpha\lambda)\,x`,
		python: AdditionPython{
			Torch: "load(model, (1 - alpha * {weightDecay}) * iterate(model))", DecayArgument: "weight_decay={weightDecay}",
			After: "x = (1 - alpha * {weightDecay}) * x",
		}}},
}

// Additions lists the fields that add something to any method.
func Additions() []string { return field.Names(additions) }

// readAdditions follows readMethod, and returns the lines that go before the method's update.
func (r *runReader) readAdditions(o *field.Object) (lines []string) {
	var transforms []optim.Transform
	for _, row := range additions {
		addition := row.Value
		v := o.Field(row.Name).Switched(addition.usual).Sliding(addition.slider)
		var value float64
		if addition.zeroIsOff {
			value = v.Number(0, field.Huge)
		} else {
			value = v.Positive()
		}
		if !o.Has(row.Name) || value == 0 {
			continue
		}
		lines = append(lines, addition.tex)
		if addition.transform != nil {
			transforms = append(transforms, addition.transform(value))
		} else {
			r.settings.Estimator = addition.estimator(value, r.settings.Estimator)
		}
	}
	r.settings.Transforms = slices.Concat(transforms, r.settings.Transforms)
	return lines
}

// CompleteOffers makes each offer of plain SGD drop the additions too, which package theory does not know by name.
func CompleteOffers(report *theory.Report) {
	for _, verdict := range report.Bounds {
		if objection := verdict.Objection; objection != nil && objection.Offer != nil && objection.Offer.Key == "offer.method" {
			for _, name := range Additions() {
				objection.Fix = append(objection.Fix, theory.Change{Path: name})
			}
		}
	}
}
