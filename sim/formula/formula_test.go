package formula

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"sgdlab/sim/message"

	"gonum.org/v1/gonum/diff/fd"
)

const x, y = 0.7, 1.3

var meanings = map[string]float64{
	"2x": 2 * x, "1/2x": x / 2, "-x^2": -x * x, "2^3^2": 512, "2**-x": math.Pow(2, -x), "x - -y": x + y,
	"2sin(θ) − 0.1theta**2": 2*math.Sin(x) - 0.1*x*x, "2pix": 2 * math.Pi * x, "xy^2": x * y * y,
	"(x+1)(y-1)": (x + 1) * (y - 1), "e^x": math.Exp(x), "2e-3x": 0.002 * x, "2e-x": 2*math.E - x,
	"0,5x² + y⁻¹": 0.5*x*x + 1/y, "max(0,1-x)": 1 - x, "min(x, (0,5))": 0.5, "pow(y, x)": math.Pow(y, x),
	"|x - y| + 2|x|": y - x + 2*x, "ln(x) + log(y)": math.Log(x * y), "log10(100x) + log2(8)": math.Log10(x) + 5,
	"sin x + cos y": math.Sin(x) + math.Cos(y), "sin^2(x) + cos²x": 1, "sin(x)^2": math.Pow(math.Sin(x), 2),
	"√x + SQRT(Y)": math.Sqrt(x) + math.Sqrt(y), "3 × [х + у] ÷ 2": 1.5 * (x + y), "（x＋1）·π": (x + 1) * math.Pi,
	"xexp(-y)": x * math.Exp(-y), "x^0 + x^1 + (-y)^3": 1 + x - y*y*y, "x^y": math.Pow(x, y), "arctg(tg(x))": x,
	"sigmoid(x) + softplus(y)": 1/(1+math.Exp(-x)) + math.Log(1+math.Exp(y)),

	"x1^2 + x2": x*x + y, "x_1 x_{2}": x * y, "θ₁ - 2θ₂": x - 2*y, "w_1/w_2": x / y, "3w^2": 3 * x * x, "x[1]": x, "sqrt[4]{x}": 2 * x,
	"f(x) = x^2": x * x, "F_1(x, y) := xy": x * y, "y = 2x": 2 * x, "L(w, b) = w - b": x - y, "E(t)=t^2+e": x*x + math.E, "loss = -x": -x,
	"lambda x, y: np.sin(x)*torch.exp(y)": math.Sin(x) * math.Exp(y), "Math.pow(x, 2) + np.maximum(0, y) + math.pi": x*x + y + math.Pi,
	"@(x) x.^2 .* y ./ 2": x * x * y / 2, "2.^x": math.Pow(2, x), "ln|x - 2|/2": math.Log(2-x) / 2, "|sin|x||": math.Sin(x),
	"sin x cos y": math.Sin(x) * math.Cos(y), "log cosh x": math.Log(math.Cosh(x)), "sign(-x) + sgn y": 0, "cbrt(-x) + ∛8": 2 - math.Pow(x, 1.0/3),
	`\frac{x}{y} + \frac12x^{2}`: x/y + x*x/2, `$2\sin\theta \cdot \left(1+\sqrt[3]{y}\right)$`: 2 * math.Sin(x) * (1 + math.Pow(y, 1.0/3)),
	`\max\{0,\,x\} + \log_2 y + \operatorname{relu}(x) + \mathrm{e}^{-x}`: 2*x + math.Log2(y) + math.Exp(-x), `\sin^{2} x + \lvert y \rvert`: math.Sin(x)*math.Sin(x) + y,
	"𝑓(𝑥, 𝑦) = ½𝑥² — 𝑦 ‐ 𝜋 ‑ sin\u2061𝜃": x*x/2 - y - math.Pi - math.Sin(x), "L(b, w) = w - b": y - x,
	"f = @(x,y) x.^2 + y;": x*x + y, "f = lambda x: np.square(x)": x * x, `\|x-1\|^2`: (x - 1) * (x - 1), "max(0, 1-x, y)": y,
	"np.logaddexp(0, -x)": math.Log1p(math.Exp(-x)), "σ(x)": 1 / (1 + math.Exp(-x)),
}

func mustParse(t *testing.T, text string) *Formula {
	t.Helper()
	f, mistake := Parse(text)
	if mistake != nil {
		t.Fatalf("%s: %v", text, mistake)
	}
	return f
}

func TestFormulasMeanWhatPeopleWrite(t *testing.T) {
	for text, want := range meanings {
		if got := mustParse(t, text).At(x, y).V; math.Abs(got-want) > 1e-13*max(1, math.Abs(want)) {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
	}
}

func TestDerivativesAgreeWithFiniteDifferences(t *testing.T) {
	var texts []string
	for text := range meanings {
		texts = append(texts, text)
	}
	for name := range functions {
		texts = append(texts, name+"(x/y)")
	}
	for _, text := range texts {
		f := mustParse(t, text)
		want := fd.Gradient(nil, func(at []float64) float64 { return f.At(at[0], at[1]).V }, []float64{x, y}, &fd.Settings{Formula: fd.Central})
		if got := f.At(x, y); math.Hypot(got.DX-want[0], got.DY-want[1]) > 1e-7 || math.IsNaN(got.DX+got.DY) {
			t.Errorf("%s has slopes %v and %v, want %v", text, got.DX, got.DY, want)
		}
	}
}

func TestTypesettingShowsHowItWasRead(t *testing.T) {
	for text, want := range map[string]string{
		"1/2x": `\frac{1}{2}\,x`, "-x^2": `-x^{2}`, "(-x)^2": `\left(-x\right)^{2}`, "e^2x": `e^{2}\,x`,
		"x-(y-1)": `x-\left(y-1\right)`, "2*3": `2\cdot 3`, "(x^2)^3": `\left(x^{2}\right)^{3}`,
	} {
		if got := mustParse(t, text).TeX; got != want {
			t.Errorf("%s is typeset as %s, want %s", text, got, want)
		}
	}
}

func TestItsOwnTeXReadsBack(t *testing.T) {
	for text, want := range meanings {
		// A letter that a heading declared is unknown without it.
		if strings.Contains(text, "(t)") || strings.Contains(text, "w - b") {
			continue
		}
		tex := mustParse(t, text).TeX
		if got := mustParse(t, tex).At(x, y).V; math.Abs(got-want) > 1e-13*max(1, math.Abs(want)) {
			t.Errorf("%s = %v, want %v", tex, got, want)
		}
	}
}

func TestMistakesArePointedAt(t *testing.T) {
	for text, want := range map[string]struct {
		key      string
		position int
	}{
		"": {"unfinished", 1}, "θ + ": {"unfinished", 5}, "2*(x+1": {"unclosed", 3}, "x+1)": {"unexpected", 4},
		"x + z": {"name", 5}, "1+foo(x)": {"name", 3}, "x 2": {"operator", 3}, "x3": {"index", 1}, "x2 + y2": {"mixed", 6}, "(wx - y)^2": {"mixed", 3},
		"y = x + y": {"unexpected", 9}, "xy = 1": {"unexpected", 4}, "sin x y": {"brackets", 1}, `1 + \foo{x}`: {"name", 5}, "eˣ": {"name", 1},
		"𝑥 + 𝑧": {"name", 5}, `\frac{1}`: {"unfinished", 9}, "x ^* 2": {"unexpected", 4},
		"sin 2x": {"brackets", 1}, "1+sin x^2": {"brackets", 3}, "sin⁻¹(x)": {"brackets", 1}, "max(x)": {"unexpected", 6},
		"1e999": {"number", 1}, "1,000x": {"ambiguous", 1}, "x = 1": {"unexpected", 3},
		strings.Repeat("(", 41) + "x": {"nesting", 41}, strings.Repeat("x+", 251): {"length", 501},
	} {
		_, err := Parse(text)
		if got := message.Of(err); got == nil || got.Key != "formula."+want.key || got.Args["position"] != want.position {
			t.Errorf("%q: got %#v, want %v", text, got, want)
		}
	}
}

func checkAnyText(t *testing.T, text string) {
	t.Helper()
	f, err := Parse(text)
	if mistake := message.Of(err); mistake != nil {
		if position := mistake.Args["position"].(int); position < 1 || position > len([]rune(text))+1 || mistake.Error() == "" {
			t.Errorf("%q: %#v", text, mistake)
		}
		return
	}
	if strings.Count(f.TeX, "{") != strings.Count(f.TeX, "}") || strings.Count(f.TeX, `\left`) != strings.Count(f.TeX, `\right`) || strings.ContainsAny(f.TeX, "<>&%$#") {
		t.Errorf("%q is typeset as %s", text, f.TeX)
	}
	if a, b := f.At(x, y).V, f.At(x, 2*y).V; !f.UsesY && a != b && !math.IsNaN(a) {
		t.Errorf("%q depends on y, but does not say so", text)
	}
}

func FuzzParse(f *testing.F) {
	for text := range meanings {
		f.Add(text)
	}
	f.Fuzz(checkAnyText)
}

func TestRandomTokensNeverBreakTheParser(t *testing.T) {
	tokens := strings.Fields(`x y θ e pi 2 0,5 1e-3 . + - * / ^ ** ² ⁻ ( ( ) ) | , sin ln √ max \ { < z \frac } _ = w exp`)
	source := rand.New(rand.NewPCG(1, 2))
	for range 100_000 {
		var text strings.Builder
		for range 1 + source.IntN(9) {
			text.WriteString(tokens[source.IntN(len(tokens))])
		}
		checkAnyText(t, text.String())
	}
}
