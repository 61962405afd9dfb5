package rule_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
	"sgdlab/sim/rule"
	"sgdlab/sim/scene"
)

var constants = map[string]float64{"beta1": 0.5, "c": 2}

// runOf runs a rule on two copies of f = ‖x‖²/2 with α = 0.1. So g is x, which starts at (3, −4).
func runOf(typed *rule.Rule) *optim.Run {
	bowl := problem.New(2, 2, func(_ int, x, grad []float64) float64 {
		copy(grad, x)
		return problem.SquaredNorm(x) / 2
	})
	run, _ := optim.NewRun(bowl, optim.Settings{Steps: 1, Batch: 2, Transforms: []optim.Transform{typed}, Step: optim.Constant(0.1)})
	return run
}

func TestRulesMeanWhatIsWritten(t *testing.T) {
	for _, c := range []struct {
		texts       []string
		steps, cost int
		want        []float64
	}{
		{[]string{
			"x = x - alpha*g", "x ← x − αg", "x -= α g", `x \leftarrow x - \alpha g`, "x := x - α·g;", "\ufeff x <- x - alpha * g # go\r\n\r\n",
			"x = x - alpha*grad(x)", "х = х - α⊙g", "𝑥 = 𝑥 − 𝛼𝑔", "g = grad(x)\rx = x - alpha*g", "x ＝ x－alpha＊g",
		}, 1, 2, []float64{2.7, -3.6}},
		{[]string{"x = g/‖g‖", "x = g/||g||", `x = \frac{g}{\|g\|}`, "x = g/norm(g)", "x = g/sqrt(dot(g, g))"}, 1, 2, []float64{0.6, -0.8}},
		{[]string{"x = |g|", "x = max(g, -g)", "x = sign(g)*g", "x = √(g²)", "x = np.abs(g)"}, 1, 2, []float64{3, 4}},
		{[]string{"x = β₁g", "x = beta_1 g", `x = \beta_{1} g`, "x = g/c", "x = β1*g", "x = 0,5g"}, 1, 2, []float64{1.5, -2}},
		{[]string{"x = f"}, 1, 0, []float64{12.5, 12.5}},
		{[]string{"x = x + 1\nx = f + 0*g"}, 1, 2, []float64{12.5, 12.5}},
		{[]string{"e = e + 1\nx = x + e", "x += k + 1", "M = M + 1\nm = 7\nx = x + M"}, 3, 0, []float64{9, 2}},
		{[]string{"x = x + later\nlater = g"}, 2, 4, []float64{6, -8}},
		{[]string{"x = c^(k + 1)", "x = 2^(3 - k) * 4", "x = (-c)^k * 2"}, 3, 0, []float64{8, 8}},
		{[]string{"x = 1 - g + 2/g*g - g^1*0"}, 1, 2, []float64{0, 7}},
		{[]string{"x = grad(2*g) + grad(1) + dot(g, 1)"}, 1, 6, []float64{6, -8}},
		{[]string{"x = g*sum(g^2)/25", "x = g*mean(abs(g))/3.5", `x = g\operatorname{sum}(2)/np.mean(2)`}, 1, 2, []float64{3, -4}},
		{[]string{"sum = sum + 1\nx = x + sum", "mean += 1\nx += mean(1)", "init = init + 1\nx = x + init"}, 3, 0, []float64{9, 2}},
		{[]string{"x = x*e(1)/e*pi(1)/π"}, 1, 0, []float64{3, -4}},
		{[]string{"init p = 1\np *= c\nx = p", "x = 2p\np = p + p\nInit: q = c\ninit p ← q/2"}, 3, 0, []float64{8, 8}},
		{[]string{"init z = x\nx = x + z"}, 2, 0, []float64{9, -12}},
		{[]string{"init m = g\nx = x + m"}, 2, 4, []float64{9, -12}},
		// A copy of x starts at x, and so does a copy of that copy.
		{[]string{"d = x - x_prev\nx_prev = x\nx = x + d", "d = x - x_{old}\nx_old = last\nlast = x\nx = x + d"}, 3, 0, []float64{3, -4}},
		{[]string{"init x_prev = 0\nd = x - x_prev\nx_prev = x\nx = x + d", "d = x - y\ny = 1*x\nx = x + d"}, 1, 0, []float64{6, -8}},
		{[]string{"x = pow(x, k + 1)", "x = x^(k^2 + 1)"}, 2, 0, []float64{9, 16}},
		{[]string{"x = beta1^k", "x = β₁^{(k)}", "b = 0.5\nx = b^{(k)}", "x = (5*alpha)^k"}, 3, 0, []float64{0.25, 0.25}},
		{[]string{"wd = 0\nm = m/2 + wd*x\nx = x - m", "init wd = 0\nx -= wd*x", "p = exp(p) - 1\nx -= p"}, 3, 0, []float64{3, -4}},
		{[]string{"sigma = 2\nx = sigma*ln(e)*sigmoid(0)*cos(pi)"}, 1, 0, []float64{-1, -1}},
	} {
		for _, text := range c.texts {
			typed, mistake := rule.Parse(text, constants)
			if mistake != nil {
				t.Errorf("%q: %v", text, mistake)
				continue
			}
			run := runOf(typed)
			walker := run.NewWalker([]float64{3, -4}, 1, nil)
			walker.AdvanceTo(c.steps)
			if !floats.EqualApprox(walker.X, c.want, 1e-12) || run.GradEvals(c.steps) != c.cost {
				t.Errorf("%q ends at %v for %d, want %v for %d", text, walker.X, run.GradEvals(c.steps), c.want, c.cost)
			}
		}
	}
}

func TestMistakesHaveTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"x = x - alpha*gradd":                 "rule.name 1:15",
		"# first\n\nm = g\nx = x - (m":        "formula.unclosed 4:9",
		"x = x - α∇f":                         "formula.decoration 1:10",
		"x = x - m[k-1]":                      "formula.stepIndex 1:9",
		"x = x - α(k)*g":                      "formula.stepIndex 1:9",
		"x = clip(g, -1, 1)":                  "formula.function 1:5",
		`\hat{m} = g`:                         "formula.decoration 1:1",
		"x = c^t":                             "rule.stepNumber 1:7",
		"x -= lr*g":                           "rule.stepSize 1:6",
		"x = x -":                             "formula.unfinished 1:8",
		"x = x - g(x)":                        "formula.noFunction 1:9",
		"x_{k+1} = x_k - α g":                 "formula.stepIndex 1:1",
		"x = x - m_{t-1}":                     "formula.stepIndex 1:9",
		"x = xₖ":                              "formula.stepIndex 1:5",
		"  x - g":                             "rule.assignment 1:3",
		"2x = g":                              "rule.target 1:1",
		"sqrt = g":                            "rule.target 1:1",
		"x = g\nβ₁ = 2":                       "rule.fixed 2:1",
		"k += 1":                              "rule.fixed 1:1",
		"x = x - αq":                          "rule.name 1:10",
		"x = x - sing(c)":                     "formula.function 1:9",
		"x = x - φ (g)":                       "formula.function 1:9",
		"x = x^{(k)} - alpha*g^{(k)}":         "rule.stepPower 1:5",
		"x = x - alpha*g^k":                   "rule.stepPower 1:15",
		"m = m^(k-1) + g\nx -= m":             "rule.stepPower 1:5",
		"x = x - abs(g)**(1 + k)":             "rule.stepPower 1:9",
		"x = x - g + x^{(0)}":                 "rule.stepPower 1:13",
		"x = x - α^{(k)} g":                   "rule.stepPower 1:9",
		"x^{(k+1)} = x - g":                   "formula.stepIndex 1:1",
		"p *= 0.9\nx -= g/(1 - p)":            "rule.stuck 1:1",
		"init p = 0\np *= 0.9\nx -= p*g":      "rule.stuck 2:1",
		"x -= q*g\nq = -p\np = sqrt(p)/c":     "rule.stuck 3:1",
		"s = min(s, norm(g) + 1)\nx -= s*g":   "rule.stuck 1:1",
		"w = w*exp(-g)\nx = w/sum(w)":         "rule.stuck 1:1",
		"a = b\nb = a^2\nx -= a":              "rule.stuck 2:1",
		"init x = 0\nx -= g":                  "rule.initInput 1:6",
		"init m = grad(x)\nx -= m":            "rule.initGradient 1:6",
		"b = 2\ninit p = b\nx -= p*g":         "rule.initOrder 2:10",
		"init c = 1\nx -= g":                  "rule.fixed 1:6",
		"x == g":                              "formula.unexpected 1:4",
		"m = m + g":                           "rule.noUpdate <nil>:<nil>",
		"":                                    "rule.noUpdate <nil>:<nil>",
		strings.Repeat("x = g\n", 41):         "rule.large <nil>:<nil>",
		"x = " + strings.Repeat("(", 99):      "formula.nesting 1:45",
		strings.Repeat("#", 4001) + "\nx = g": "rule.large <nil>:<nil>",
	} {
		_, err := rule.Parse(text, constants)
		if mistake := message.Of(err); mistake == nil || fmt.Sprintf("%s %v:%v", mistake.Key, mistake.Args["line"], mistake.Args["position"]) != want {
			t.Errorf("%.40q: got %+v, want %s", text, mistake, want)
		}
	}
	for _, names := range [][]string{{"alpha"}, {"sin"}, {"a b"}, {""}, {"beta", "β"}} {
		_, err := rule.Parse("x = g", map[string]float64{names[0]: 1, names[len(names)-1]: 1})
		if mistake := message.Of(err); mistake == nil || mistake.Key != "rule.constantName" {
			t.Errorf("the constants %q: %v", names, mistake)
		}
	}
}

func TestADraftKeepsTheConstantsThatItReads(t *testing.T) {
	draft := rule.Review("c = β*m + q\nx = x - c*q*mu*t", []string{"beta", "c", "unused"})
	if !slices.Equal(draft.Constants, []string{"beta"}) || !slices.Equal(draft.Unknown, []rule.Unknown{{Name: "m"}, {Name: "q"}, {Name: "mu"}}) || len(draft.TeX) != 2 {
		t.Errorf("%+v", draft)
	}
}

func TestOnlyConventionalConstantsComeWithAValue(t *testing.T) {
	got := rule.Review("x = (1 - wd)*λ*x - β₂*beta*g/eps", nil).Unknown
	if want := []rule.Unknown{{Name: "wd"}, {Name: "λ"}, {Name: "β₂", Usual: 0.999}, {Name: "beta", Usual: 0.9}, {Name: "eps", Usual: 1e-8}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestACommentKeepsItsConstants(t *testing.T) {
	got := rule.Review("# x = x - αλx\nx = x - alpha*g # + beta_1*d, once", []string{"lambda", "β₁", "c"}).Constants
	if !slices.Equal(got, []string{"lambda", "β₁"}) {
		t.Errorf("kept %v", got)
	}
}

func TestADraftShowsTheFirstValueOfEachKeptName(t *testing.T) {
	got := rule.Review("init p = 1\np *= 0.9\nm = m/2 + g\nd = x - y\ny = x\nx -= m/(1 - p) - d", nil).First
	if !slices.Equal(got, []string{"p=1", "m=0", "y=x"}) {
		t.Errorf("got %v", got)
	}
}

func TestFirstValuesComeBeforeWeightDecay(t *testing.T) {
	s := simtest.Scene(t, `"problem": {"kind": "formula", "terms": ["x^2"]}, "start": [8], "steps": 1,
		"runs": [{"method": {"kind": "rule", "rule": "init z = x\nx = x + z"}, "step": {"size": 1}, "batch": "full", "weightDecay": 0.5}]`)
	simtest.Near(t, "x", simtest.Summary(t, s.Experiment(0)).Finals[0][0], 4+8, 0)
}

func TestARuleThatMayNotDoWhatIsMeantIsDoubted(t *testing.T) {
	for text, want := range map[string]string{
		"m = 0\nm = m/2 + g\nx -= alpha*m": "rule.initialises", "v_0 = 1\nx -= alpha*g": "rule.initialises", "x -= g/10": "rule.noSize",
		"c = 2\nx -= alpha*c*g": "", "x -= alpha^k*g": "rule.power", "x -= alpha*sum(g^2)": "rule.product", "x -= alpha*sum*(g^2)": "",
		"y = x - alpha*g\nx = y + 0.9*(y - y_prev)\ny_prev = y": "rule.jumps", "m = m/2 + g\nz -= alpha*m\nx += (z - x)/(k + 1)": "rule.jumps",
		"x = x - alpha*g + 0.9*(x - old)\nold = x": "rule.sameAsX", "old = x\nx = x - alpha*g + 0.9*(x - old)": "rule.sameAsX",
		"y = x - alpha*g + 0.9*(x - old)\nold = x\nx = y": "", "old = x\nx -= alpha*g\nx += (x - old)/2": "",
		"init z = x\nz -= alpha*g\nx += (z - x)/(k + 1)": "", "m = m/2 + g\nx = 0.99x - alpha*m": "",
	} {
		if doubt := rule.Review(text, []string{"sum"}).Doubt; doubt == nil && want != "" || doubt != nil && doubt.Key != want {
			t.Errorf("%q: %v", text, doubt)
		}
	}
}

func TestEveryMethodThatHasARuleTakesItsPath(t *testing.T) {
	const fields = `"problem": {"kind": "logistic", "data": {"generator": "classes", "features": 3}}, "start": [1, -2, 3], "steps": 300, "seed": %d,
		"runs": [{"method": %s, "step": {"kind": "cosine", "size": 0.05, "warmUp": 9}, "batch": 4, "sam": 0.1, "clip": 0.8, "weightDecay": 0.1}]`
	var spelt int
	for _, kind := range slices.DeleteFunc(scene.MethodKinds(), func(kind string) bool { return kind == "rule" }) {
		for seed := range 5 {
			builtIn := simtest.Scene(t, fields, seed, `{"kind": "`+kind+`"}`)
			example := builtIn.Methods[0].AsRule
			if example == nil {
				continue
			}
			spelt++
			method, _ := json.Marshal(map[string]any{"kind": "rule", "rule": example.Text, "constants": example.Constants})
			typed := simtest.Scene(t, fields, seed, method)
			got, want := simtest.Summary(t, typed.Experiment(0)).Finals[0], simtest.Summary(t, builtIn.Experiment(0)).Finals[0]
			if !floats.EqualApprox(got, want, 1e-12) || typed.Runs[0].GradEvals(9) != builtIn.Runs[0].GradEvals(9) {
				t.Errorf("%s: %v against %v", kind, got, want)
			}
		}
	}
	if spelt != 6*5 {
		t.Errorf("%d methods have a rule", spelt/5)
	}
}

func TestEveryRuleOfTheGalleryHasAReferenceCase(t *testing.T) {
	cases, err := os.ReadFile("../testdata/gallery.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range rule.Gallery {
		if text, _ := json.Marshal(example.Text); !bytes.Contains(cases, text) {
			t.Errorf("testdata/gallery.jsonl has no case for %s", example.Name)
		}
	}
}

func FuzzRule(f *testing.F) {
	for _, example := range rule.Gallery {
		f.Add(example.Text)
	}
	f.Add("m̂ += β₁‖g‖² # c\r\nx ← \\frac{m̂}{dot(g, grad(x))} - |x|^k")
	f.Add("init p = mean(g)\nd = x - y # eps\ny = x\np *= sum(d)^k\nx -= p*d")
	f.Fuzz(func(t *testing.T, text string) {
		draft := rule.Review(text, []string{"beta1", "beta2", "eps", "rho"})
		values := map[string]float64{}
		for _, name := range draft.Constants {
			values[name] = 0.5
		}
		typed, mistake := rule.Parse(text, values)
		if (mistake == nil) != (draft.Mistake == nil) {
			t.Fatalf("the draft says %v, and the rule %v", draft.Mistake, mistake)
		}
		if mistake != nil {
			if mistake.Error() == "" {
				t.Fatalf("a mistake without words: %#v", mistake)
			}
			return
		}
		walker := runOf(typed).NewWalker([]float64{3, -4}, 1, nil)
		walker.AdvanceTo(3)
		if math.IsNaN(floats.Sum(walker.X)) || len(typed.TeX()) == 0 {
			t.Fatalf("at %v", walker.X)
		}
	})
}
