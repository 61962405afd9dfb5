package python

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"sgdlab/sim/field"
	"sgdlab/sim/formula"
	"sgdlab/sim/optim"
	"sgdlab/sim/random"
	"sgdlab/sim/scene"
)

var words = regexp.MustCompile(`[A-Za-z_]\w*`)

// reserved holds Python's keywords, and the names that a run's own lines use.
const reserved = `False None True and as assert async await break class continue def del elif else except finally for from global if
	import in is lambda nonlocal not or pass raise return try while with yield
	float len max min range zip math torch n steps start rows batches number schedule ahead grad gradient value cot cbrt dot softplus
	stream drawn_start full_batches with_replacement without_replacement reshuffle cyclic`

// runWriter writes one run as a generator of its iterates.
type runWriter struct {
	code
	scene    *scene.Scene
	index    int
	run      *optim.Run
	settings gjson.Result
}

func (w *runWriter) number(path string) float64 { return w.settings.Get(path).Float() }

// optimisers holds the methods that torch.optim has, each with the fields that its arguments take.
var optimisers = map[string][]string{
	"sgd":      {"SGD", ""},
	"momentum": {"SGD", ", momentum=%s", "beta"},
	"nesterov": {"SGD", ", momentum=%s, nesterov=True", "beta"},
	"adagrad":  {"Adagrad", ", eps=%s", "eps"},
	"rmsprop":  {"RMSprop", ", alpha=%s, eps=%s", "alpha", "eps"},
	"adam":     {"Adam", ", betas=(%s, %s), eps=%s", "beta1", "beta2", "eps"},
}

func runCode(s *scene.Scene, index int, settings string) string {
	w := &runWriter{scene: s, index: index, run: s.Runs[index], settings: field.At(settings, fmt.Sprintf("runs[%d]", index))}
	w.line("def run_%d(steps):", index+1)
	w.within(func() {
		w.line(`"""Yields the iterates of one repeat."""`)
		kind := w.settings.Get("method.kind").Str
		// PyTorch refuses Nesterov's method without momentum.
		if kind == "nesterov" && w.number("method.beta") == 0 {
			kind = "sgd"
		}
		if optimiser, ok := optimisers[kind]; ok && !w.run.LineSearch {
			w.writeTorchLoop(optimiser)
		} else {
			w.writeSchedule()
			w.writeStart()
			w.writePlainLoop(kind)
		}
	})
	return w.String()
}

func (w *runWriter) writeSchedule() {
	size, warmUp := formula.PythonNumber(w.number("step.size")), int(w.number("step.warmUp"))
	length := func(name string, fallback int) int { return max(cmp.Or(int(w.number("step."+name)), fallback), 1) }
	w.line("def schedule(k):")
	rise := ""
	if warmUp > 0 {
		w.line("    rise, k = min((k + 1) / %d, 1), max(k - %[1]d, 0)", warmUp)
		rise = " * rise"
	}
	switch w.settings.Get("step.kind").Str {
	case "inverse":
		size += " / (k + " + formula.PythonNumber(w.number("step.offset")) + ")"
	case "inverse-sqrt":
		size += " / math.sqrt(k + 1)"
	case "pl":
		size = "(2 * k + 1) / (2 * " + formula.PythonNumber(w.run.Problem.Mu.Value) + " * (k + 1) ** 2)"
	case "step-decay":
		size += fmt.Sprintf(" * %s ** (k // %d)", formula.PythonNumber(w.number("step.factor")), length("every", (w.run.Steps+2)/3))
	case "cosine":
		size += fmt.Sprintf(" * (1 + math.cos(math.pi * min(k / %d, 1))) / 2", length("length", w.run.Steps-warmUp))
	case "warm-up":
		size += fmt.Sprintf(" * min((k + 1) / %d, 1)", length("length", w.run.Steps/10))
	}
	w.line("    return %s%s\n", size, rise)
}

func (w *runWriter) writeStart() {
	e := w.scene.Experiment(w.index)
	if scale := w.scene.StartScale(); scale > 0 {
		w.line("start = drawn_start(%v, stream(%d, %d))", scale, e.Seed, random.StartIndex(0))
	} else {
		w.line("start = torch.tensor([%s])", numbers(e.Start, ", "))
	}
	switch {
	case w.run.Full || w.run.Sampling.Distinct() && w.run.Batch == w.run.Problem.Terms:
		w.line("batches = full_batches()")
	case w.run.Sampling == optim.Cyclic:
		w.line("batches = cyclic(%d)", w.run.Batch)
	default:
		w.line("batches = %s(%d, stream(%d, 0))", strings.ReplaceAll(w.run.Sampling.String(), "-", "_"), w.run.Batch, e.Seed)
	}
}

func (w *runWriter) writeTorchLoop(optimiser []string) {
	var values []any
	for _, name := range optimiser[2:] {
		values = append(values, formula.PythonNumber(w.number("method."+name)))
	}
	class, arguments, decay := optimiser[0], fmt.Sprintf(optimiser[1], values...), w.number("weightDecay")
	if class == "Adam" && decay > 0 {
		class, arguments, decay = "AdamW", arguments+", weight_decay="+formula.PythonNumber(decay), 0
	}
	first, size := "schedule(0)", "schedule(k)"
	isConstant := w.settings.Get("step.kind").Str == "constant" && w.number("step.warmUp") == 0
	if isConstant {
		first = formula.PythonNumber(w.number("step.size"))
		size = first
	} else {
		w.writeSchedule()
	}
	w.writeStart()
	w.line("model = load(make_model(), start)")
	w.line("optimizer = torch.optim.%s(model.parameters(), lr=%s%s)", class, first, arguments)
	w.line("yield start")
	w.line("for k, rows in zip(range(steps), batches):")
	w.within(func() {
		if !isConstant {
			w.line(`optimizer.param_groups[0]["lr"] = schedule(k)`)
		}
		w.line("optimizer.zero_grad()")
		if radius := w.number("sam"); radius > 0 {
			w.line("x = iterate(model)")
			w.line("g = gradient(x, rows)")
			w.line("loss(load(model, x + %v * g / (g.norm() + 1e-12)), rows).backward()  # SAM", radius)
			w.line("load(model, x)")
		} else {
			w.line("loss(model, rows).backward()")
		}
		if clip := w.number("clip"); clip > 0 {
			w.line("nn.utils.clip_grad_norm_(model.parameters(), %v)", clip)
		}
		if decay > 0 {
			w.line("load(model, (1 - %s * %v) * iterate(model))", size, decay)
		}
		w.line("optimizer.step()")
		w.line("yield iterate(model)")
	})
}

// estimator holds the lines of Python before the loop, and those that estimate g at the point AT.
type estimator struct{ setup, step string }

const storeBatch = `fresh = torch.stack([gradient(AT, row) for row in rows.split(1)])
`

var estimators = map[string]estimator{
	"sag": {"stored = torch.zeros(n, len(x))", storeBatch + "stored[rows] = fresh\ng = stored.mean(dim=0)"},
	"saga": {"stored = torch.zeros(n, len(x))",
		storeBatch + "g = (fresh - stored[rows]).mean(dim=0) + stored.mean(dim=0)\nstored[rows] = fresh"},
	"svrg": {"", `if k % PERIOD == 0:
    snapshot, full = AT, gradient(AT, torch.arange(n))
g = gradient(AT, rows) - gradient(snapshot, rows) + full`},
}

const lineSearch = `# Once f cannot tell a gain from rounding, the last step stands.
if not (k > 0 and alpha * g.dot(g) < %s):
    alpha = schedule(k)
    for _ in range(60):
        if value(x - alpha * g, rows) <= value(x, rows) - alpha * g.dot(g) / 2:
            break
        alpha /= 2`

func (w *runWriter) writeAll(text string) {
	for line := range strings.Lines(text) {
		w.line("%s", strings.TrimSuffix(line, "\n"))
	}
}

func (w *runWriter) writePlainLoop(kind string) {
	estimate := cmp.Or(estimators[kind], estimator{step: "g = gradient(AT, rows)"})
	counter, size, update := "k", "alpha = schedule(k)", "x = x - alpha * g"
	if typed := w.scene.Methods[w.index].Typed; typed != nil {
		lines := typed.Python(func(name string) bool { return slices.Contains(strings.Fields(reserved), name) })
		estimate.setup, update = strings.Join(lines.Setup, "\n"), strings.Join(lines.Step, "\n")
		counter, size = "number", "k, alpha = torch.tensor(float(number)), torch.tensor(schedule(number))"
	}
	w.line("x = start")
	w.writeAll(estimate.setup)
	w.line("yield x")
	w.line("for %s, rows in zip(range(steps), batches):", counter)
	w.within(func() {
		if w.run.Traits.ReadsLoss {
			w.line("f = value(x, rows)")
		}
		if strings.Contains(update, "grad(") {
			w.line("grad = lambda point: gradient(torch.zeros_like(start) + point, rows)")
		}
		w.writeEstimate(estimate)
		if w.run.LineSearch {
			size = fmt.Sprintf(lineSearch, formula.PythonNumber(w.run.Problem.Resolution()))
		}
		w.writeAll(size)
		if decay := w.number("weightDecay"); decay > 0 {
			w.line("x = (1 - alpha * %v) * x", decay)
		}
		w.writeAll(update)
		w.line("yield x")
	})
}

func (w *runWriter) writeEstimate(estimate estimator) {
	at := "x"
	if radius := w.number("sam"); radius > 0 {
		at = "ahead"
		w.line("g = gradient(x, rows)")
		w.line("ahead = x + %v * g / (g.norm() + 1e-12)  # SAM", radius)
	}
	w.writeAll(strings.NewReplacer("AT", at, "PERIOD", fmt.Sprint(w.run.SnapshotPeriod())).Replace(estimate.step))
	if clip := w.number("clip"); clip > 0 {
		w.line("g = g * min(1, %v / (g.norm() + 1e-6))", clip)
	}
}
