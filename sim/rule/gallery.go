package rule

// Example is a rule with its constants.
type Example struct {
	// Name is a catalogue name, or empty.
	Name      string             `json:"name"`
	Text      string             `json:"text"`
	Constants map[string]float64 `json:"constants"`
	// Size is a step that suits an x of order 1. It is zero where the step goes with 1/L, as that of SGD does.
	Size float64 `json:"size"`
}

// Gallery holds well-known optimisers. docs/rules.md names the source of each.
var Gallery = []Example{
	{"signSGD", "x = x - alpha*sign(g)", nil, 0.02},
	{"lion", `c = beta1*m + (1 - beta1)*g
m = beta2*m + (1 - beta2)*g
x = x - alpha*sign(c)`, map[string]float64{"beta1": 0.9, "beta2": 0.99}, 0.02},
	{"adaDelta", `s = rho*s + (1 - rho)*g^2
d = sqrt(u + eps)/sqrt(s + eps)*g
u = rho*u + (1 - rho)*d^2
x = x - alpha*d`, map[string]float64{"rho": 0.9, "eps": 1e-6}, 1},
	{"amsGrad", `m = beta1*m + (1 - beta1)*g
s = beta2*s + (1 - beta2)*g^2
v = max(v, s)
m_hat = m/(1 - beta1^(k+1))
v_hat = v/(1 - beta2^(k+1))
x = x - alpha*m_hat/(sqrt(v_hat) + eps)`, map[string]float64{"beta1": 0.9, "beta2": 0.999, "eps": 1e-8}, 0.1},
	{"adaGradNorm", `s = s + norm(g)^2
x = x - alpha*g/sqrt(b0^2 + s)`, map[string]float64{"b0": 0.01}, 1},
	{"polyak", `gamma = (f - f_min)/(c*norm(g)^2 + eps)
x = x - min(alpha, gamma)*g`, map[string]float64{"f_min": 0, "c": 0.5, "eps": 1e-12}, 1},
	{"extragradient", `y = x - alpha*g
x = x - alpha*grad(y)`, nil, 0},
	// The rule keeps d = z − x in place of the paper's z.
	{"scheduleFree", `d = d - alpha*grad(x + (1 - beta)*d)  # d = z - x
x = x + d/(k + 1)
d = d - d/(k + 1)`, map[string]float64{"beta": 0.9}, 0},
}
