package python

import (
	"slices"
	"strings"

	"sgdlab/sim/dataset"
	"sgdlab/sim/formula"
	"sgdlab/sim/problem"
	"sgdlab/sim/scene"
)

func numbers(values []float64, between string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = formula.PythonNumber(value)
	}
	return strings.Join(texts, between)
}

func dataCode(p *problem.Problem) string {
	if p.Model == nil {
		return ""
	}
	c := &code{}
	write := func(name string, table *dataset.Table) {
		c.line(`%s = table("""`, name)
		for i, y := range table.Y {
			c.line("%s %v", numbers(table.Row(i), " "), y)
		}
		c.line(`""")`)
	}
	c.line("# Each row as the model sees it, with its target last.")
	write("train", p.Model.Table)
	if p.HasTestRows() {
		write("test", p.Model.Table.HeldOut)
	}
	return c.String()
}

// problemCode defines n, make_model, loss and has_diverged.
func problemCode(s *scene.Scene) string {
	c, p := &code{}, s.Problem
	c.line("n = %d\n\n\ndef make_model():", p.Terms)
	switch {
	case p.Model != nil:
		c.model(p)
	case s.Formulas != nil:
		c.line("    return Point(%d)\n\n", p.Dim)
		c.formulas(s.Formulas, p.Dim)
	default:
		c.line("    return Point(2)\n\n\n"+twoWells, s.Spread)
	}
	c.line("\n\ndef has_diverged(x):")
	if p.Partial {
		c.line("    return not (x.abs() <= 1e100).all() or value(x, torch.arange(n)).isnan()")
	} else {
		c.line("    return not (x.abs() <= 1e100).all()")
	}
	return c.String()
}

var lossCode = map[dataset.Task]string{
	dataset.Regression:  "nn.functional.mse_loss(outputs[:, 0], targets) / 2",
	dataset.TwoClasses:  "softplus(-targets * outputs[:, 0]).mean()",
	dataset.ManyClasses: "nn.functional.cross_entropy(outputs, targets.long())",
}

func (c *code) model(p *problem.Problem) {
	table := p.Model.Table
	if network := p.Network(); network != nil {
		c.line("    return nn.Sequential(")
		for i, outputs := range network.Widths[1:] {
			if i > 0 {
				c.line("        nn.%s(),", map[bool]string{true: "ReLU", false: "Tanh"}[network.Homogeneous])
			}
			c.line("        nn.Linear(%d, %d),", network.Widths[i], outputs)
		}
		c.line("    )")
	} else {
		c.line("    return nn.Linear(%d, 1, bias=%s)", table.Features, map[bool]string{true: "True", false: "False"}[p.Dim > table.Features])
	}
	c.line("\n\ndef misfit(outputs, targets):\n    return %s", lossCode[table.Task])
	c.line("\n\ndef loss(model, rows):")
	const fit = "misfit(model(train[rows, :-1]), train[rows, -1])"
	if p.Model.L2 == 0 {
		c.line("    return %s", fit)
		return
	}
	c.line("    ridge = %v / 2 * sum(part.square().sum() for part in model.parameters())", p.Model.L2)
	c.line("    return %s + ridge", fit)
}

func (c *code) formulas(terms []*formula.Formula, dim int) {
	variables := strings.Join([]string{"x", "y"}[:dim], ", ")
	c.line("terms = [")
	for _, term := range terms {
		text := term.Python()
		used := words.FindAllString(text, -1)
		// A term that is constant, or picks a constant, needs a gradient too.
		if !slices.Contains(used, "x") && !slices.Contains(used, "y") || slices.Contains(used, "larger") || slices.Contains(used, "smaller") {
			text += " + 0 * x"
		}
		c.line("    lambda %s: %s,", variables, text)
	}
	c.line("]\n\n\ndef loss(model, rows):\n    return sum(terms[i](*model.x) for i in rows.tolist()) / len(rows)")
}

const twoWells = `angles = torch.arange(n, dtype=torch.float64) * math.pi * (3 - math.sqrt(5))
radii = %v * ((torch.arange(n) + 0.5) / n).sqrt()
offsets = torch.stack([radii * angles.cos(), radii * angles.sin()], dim=1)


def loss(model, rows):
    z = model.x - offsets[rows]
    narrow = (z - torch.tensor([-1.2, 0.5])).square().sum(dim=1)
    wide = (z - torch.tensor([1.0, -0.3])).square().sum(dim=1)
    return (1.5 + 0.05 * wide - torch.exp(-wide / 2) - 3.2 * torch.exp(-narrow / 0.045)).mean()`
