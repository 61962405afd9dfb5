package scene

import (
	"math"
	"slices"
	"sync"

	"sgdlab/sim/field"
	"sgdlab/sim/formula"
	"sgdlab/sim/optim"
	"sgdlab/sim/rule"
)

// Method is what the page says about a run's method.
type Method struct {
	// Name is the method's kind, or the name of the gallery's rule that it spells.
	Name string `json:"name"`
	// Update has the TeX of each line of its update.
	Update []string `json:"update"`
	// AsRule is the same method as a typed rule, if the language can express it.
	AsRule *rule.Example `json:"asRule"`
	// Typed is the rule of a method of that kind.
	Typed *rule.Rule `json:"-"`
}

// methodRow describes a method. Its update is spelt as a rule, or else typeset in tex.
type methodRow struct {
	// read takes the method's own fields and adds it to the run.
	read   func(*methodReader)
	rule   string
	tex    []string
	python MethodPython
}

const (
	batchGradient = "g = gradient(AT, rows)"
	emptyTable    = "stored = torch.zeros(n, len(x))"
	rowGradients  = "fresh = torch.stack([gradient(AT, row) for row in rows.split(1)])\n"
)

// methods has one row per method.
var methods = []field.Option[methodRow]{
	{Name: "sgd", Value: methodRow{
		read:   func(*methodReader) {},
		rule:   "x = x - alpha*g",
		python: MethodPython{Optimiser: "SGD", Estimate: batchGradient},
	}},
	{Name: "momentum", Value: methodRow{
		read:   func(r *methodReader) { r.add(optim.Momentum(r.decay("beta", 0.9))) },
		rule:   "v = beta*v + g\nx = x - alpha*v",
		python: MethodPython{Optimiser: "SGD", Arguments: "momentum={beta}"},
	}},
	{Name: "nesterov", Value: methodRow{
		read: func(r *methodReader) { r.add(optim.Nesterov(r.decay("beta", 0.9))) },
		rule: "v = beta*v + g\nx = x - alpha*(g + beta*v)",
		// PyTorch refuses Nesterov's method without momentum.
		python: MethodPython{Optimiser: "SGD", Arguments: "momentum={beta}, nesterov={beta} > 0"},
	}},
	{Name: "adagrad", Value: methodRow{
		read:   func(r *methodReader) { r.add(optim.AdaGrad(r.eps(1e-10))) },
		rule:   "s = s + g^2\nx = x - alpha*g/(sqrt(s) + eps)",
		python: MethodPython{Optimiser: "Adagrad", Arguments: "eps={eps}"},
	}},
	{Name: "rmsprop", Value: methodRow{
		read:   func(r *methodReader) { r.add(optim.RMSProp(r.decay("alpha", 0.99), r.eps(1e-8))) },
		rule:   "s = rho*s + (1 - rho)*g^2\nx = x - alpha*g/(sqrt(s) + eps)",
		python: MethodPython{Optimiser: "RMSprop", Arguments: "alpha={alpha}, eps={eps}"},
	}},
	{Name: "adam", Value: methodRow{
		read: func(r *methodReader) { r.add(optim.Adam(r.decay("beta1", 0.9), r.decay("beta2", 0.999), r.eps(1e-8))) },
		rule: "m = beta1*m + (1 - beta1)*g\ns = beta2*s + (1 - beta2)*g^2\n" +
			"m_hat = m/(1 - beta1^(k+1))\ns_hat = s/(1 - beta2^(k+1))\nx = x - alpha*m_hat/(sqrt(s_hat) + eps)",
		python: MethodPython{Optimiser: "Adam", Decaying: "AdamW", Arguments: "betas=({beta1}, {beta2}), eps={eps}"},
	}},
	{Name: "sag", Value: methodRow{
		read:   func(r *methodReader) { r.settings.Estimator = optim.SAG() },
		tex:    []string{`t_i\leftarrow\nabla f_i(x),\ i\in B`, `x\leftarrow x-\alpha\,\bar t`},
		python: MethodPython{Setup: emptyTable, Estimate: rowGradients + "stored[rows] = fresh\ng = stored.mean(dim=0)"},
	}},
	{Name: "saga", Value: methodRow{
		read:   func(r *methodReader) { r.settings.Estimator = optim.SAGA() },
		tex:    []string{`x\leftarrow x-\alpha(g-t_B+\bar t\,)`, `t_i\leftarrow\nabla f_i(x_k),\ i\in B`},
		python: MethodPython{Setup: emptyTable, Estimate: rowGradients + "g = (fresh - stored[rows]).mean(dim=0) + stored.mean(dim=0)\nstored[rows] = fresh"},
	}},
	{Name: "svrg", Value: methodRow{
		read: func(r *methodReader) { r.settings.Estimator = optim.SVRG(readLength(r.o, "period", r.stepsPerEpoch)) },
		tex:  []string{`x\leftarrow x-\alpha\big(g(x)-g(\tilde x)+\nabla f(\tilde x)\big)`},
		python: MethodPython{Estimate: "if k % {period} == 0:\n    snapshot, full = AT, gradient(AT, torch.arange(n))\n" +
			"g = gradient(AT, rows) - gradient(snapshot, rows) + full"},
	}},
	{Name: "rule", Value: methodRow{read: readRule, python: MethodPython{Estimate: batchGradient}}},
}

// MethodKinds lists the kinds of method.
func MethodKinds() []string { return field.Names(methods) }

// updates holds the TeX of each built-in method.
var updates = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, method := range methods {
		all[method.Name] = slices.Concat(method.Value.tex, rule.Review(method.Value.rule, nil).TeX)
	}
	return all
})

// methodReader reads the fields of a run's method.
type methodReader struct {
	*runReader
	o      *field.Object
	method Method
	// constants holds what has been read, under the names that the method's rule has for it.
	constants map[string]float64
}

func (r *runReader) readMethod(o *field.Object) Method {
	defer o.Close()
	kind := field.Pick(o.Field("kind").Or("sgd"), methods)
	reader := &methodReader{r, o, Method{Name: kind.Name, Update: updates()[kind.Name]}, map[string]float64{}}
	kind.Value.read(reader)
	if text := kind.Value.rule; text != "" {
		reader.method.AsRule = &rule.Example{Text: text, Constants: reader.constants}
	}
	return reader.method
}

func (r *methodReader) add(transform optim.Transform) {
	r.settings.Transforms = append(r.settings.Transforms, transform)
}

// decay reads how much of a running quantity is kept at each step.
func (r *methodReader) decay(name string, fallback float64) float64 {
	value := r.o.Field(name).Or(fallback).Sliding(field.DecaySlider).Number(0, 0.9999)
	// RMSProp's field has PyTorch's name, which in a rule is the step size.
	if name == "alpha" {
		name = "rho"
	}
	r.constants[name] = value
	return value
}

func (r *methodReader) eps(fallback float64) float64 {
	r.constants["eps"] = r.o.Field("eps").Or(fallback).Positive()
	return r.constants["eps"]
}

func readRule(r *methodReader) {
	text, constants := r.o.Field("rule").Text(math.MaxInt32), r.o.Field("constants").Or(map[string]any{}).Object()
	for _, name := range constants.Names() {
		r.constants[name] = constants.Field(name).Number(-field.Huge, field.Huge)
	}
	typed, err := rule.ParseUnchecked(text, r.constants)
	if err != nil {
		r.o.Field("rule").Reject(err)
		return
	}
	checked := r.o.Field("checked")
	// Written in as a default, the field tells this scene from one saved when copies of x started at zero.
	if typed.CopiesOfX() != nil {
		checked = checked.Or(true)
	}
	if isChecked, err := !checked.Present() || checked.Bool(), typed.Misreading(); err != nil && isChecked {
		r.o.Field("rule").Reject(err)
	}
	for name := range r.constants {
		constants.Field(name).Sliding(constantSlider(typed, name))
	}
	r.add(typed)
	r.method.Update, r.method.Typed = typed.TeX(), typed
	if at := slices.IndexFunc(rule.Gallery, func(example rule.Example) bool { return example.Text == text }); at >= 0 {
		r.method.Name = rule.Gallery[at].Name
	}
}

// constantSlider goes by the part that a constant plays, and not by its value, so that it holds still under a drag.
func constantSlider(typed *rule.Rule, name string) *field.Slider {
	switch {
	case typed.Fades(name):
		return field.DecaySlider
	case formula.MainSpelling(name) == "ε":
		return field.LogSlider(1e-12, 1)
	default:
		return field.LogSlider(1e-4, 100)
	}
}
