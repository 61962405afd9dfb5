package python

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sgdlab/sim/formula"
	"sgdlab/sim/optim"
	"sgdlab/sim/random"
	"sgdlab/sim/rule"
	"sgdlab/sim/scene"
)

var words = regexp.MustCompile(`[A-Za-z_]\w*`)

// reserved holds Python's keywords, and the names that a run's own lines use besides those of the parts.
const reserved = `False None True and as assert async await break class continue def del elif else except finally for from global if
	import in is lambda nonlocal not or pass raise return try while with yield
	float len max min range zip math torch n steps start rows batches number schedule ahead grad`

func isTaken(name string) bool {
	return slices.Contains(strings.Fields(reserved), name) || strings.Contains(partsText, "def "+name+"(")
}

// runWriter writes one run as a generator of its iterates.
type runWriter struct {
	code
	scene.Recipe
	scene *scene.Scene
	index int
	run   *optim.Run
}

func runCode(s *scene.Scene, index int) (string, error) {
	recipe, err := s.Recipe(index)
	if err != nil {
		return "", err
	}
	w := &runWriter{Recipe: recipe, scene: s, index: index, run: s.Runs[index]}
	w.line("def run_%d(steps):", index+1)
	w.within(func() {
		w.line(`"""Yields each iterate of one repeat, with the step size that led to it."""`)
		w.writeSchedule()
		w.writeStart()
		if w.Method.Optimiser != "" && !w.run.LineSearch {
			w.writeTorchLoop()
		} else {
			w.writePlainLoop()
		}
	})
	return w.String(), nil
}

func (w *runWriter) writeSchedule() {
	w.line("def schedule(k):")
	if w.WarmUp == 0 {
		w.line("    return %s\n", w.Size)
		return
	}
	w.line("    rise, k = min((k + 1) / %d, 1), max(k - %[1]d, 0)", w.WarmUp)
	w.line("    return %s * rise\n", w.Size)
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

func (w *runWriter) writeTorchLoop() {
	class, arguments := w.Method.Optimiser, []string{"model.parameters()", "lr=schedule(0)", w.Method.Arguments}
	var added []string
	for _, addition := range w.Additions {
		if addition.DecayArgument != "" && w.Method.Decaying != "" {
			class, arguments = w.Method.Decaying, append(arguments, addition.DecayArgument)
		} else {
			added = append(added, addition.Torch)
		}
	}
	w.line("model = load(make_model(), start)")
	w.line("optimizer = torch.optim.%s(%s)", class, strings.Join(withoutBlanks(arguments), ", "))
	w.line("yield start, 0")
	w.line("for k, rows in zip(range(steps), batches):")
	w.within(func() {
		w.line(`optimizer.param_groups[0]["lr"] = alpha = schedule(k)`)
		w.line("optimizer.zero_grad()")
		w.line("loss(model, rows).backward()")
		w.verbatim(added...)
		w.line("optimizer.step()")
		w.line("yield iterate(model), alpha")
	})
}

const lineSearch = `# Once f cannot tell a gain from rounding, the last step stands.
if not (k > 0 and alpha * g.dot(g) < %s):
    alpha = schedule(k)
    for _ in range(60):
        if value(x - alpha * g, rows) <= value(x, rows) - alpha * g.dot(g) / 2:
            break
        alpha /= 2`

func (w *runWriter) writePlainLoop() {
	counter, size, taken := "k", "alpha = schedule(k)", "alpha"
	lines := rule.Python{Setup: []string{w.Method.Setup}, Step: []string{"x = x - alpha * g"}}
	if typed := w.scene.Methods[w.index].Typed; typed != nil {
		lines = typed.Python(isTaken)
		counter, size, taken = "number", "k, alpha = torch.tensor(float(number)), torch.tensor(schedule(number))", "schedule(number)"
	}
	if w.run.LineSearch {
		size = fmt.Sprintf(lineSearch, formula.PythonNumber(w.run.Problem.Resolution()))
	}
	w.line("x = start")
	w.verbatim(lines.Setup...)
	w.line("yield x, 0")
	w.line("for %s, rows in zip(range(steps), batches):", counter)
	w.within(func() {
		if w.run.Traits.ReadsLoss {
			w.line("f = value(x, rows)")
		}
		if w.run.Traits.Gradients > 0 {
			w.line("grad = lambda point: gradient(torch.zeros_like(start) + point, rows)")
		}
		at := "x"
		for _, addition := range w.Additions {
			w.verbatim(addition.Before)
			at = cmp.Or(addition.At, at)
		}
		w.verbatim(strings.ReplaceAll(w.Method.Estimate, "AT", at), size)
		for _, addition := range w.Additions {
			w.verbatim(addition.After)
		}
		if lines.First != nil {
			w.line("if number == 0:")
			w.within(func() { w.verbatim(lines.First...) })
		}
		w.verbatim(lines.Step...)
		w.line("yield x, %s", taken)
	})
}
