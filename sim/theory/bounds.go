package theory

import (
	"math"
	"slices"

	"sgdlab/sim/quantity"
)

// Bound is a theorem about plain SGD on unbiased batches. docs/mathematics.md states each.
type Bound struct {
	ID string
	// Quantity is what it bounds the expectation of.
	Quantity quantity.Name
	// uses names the constants in its statement.
	uses       []string
	hypotheses []hypothesis
	// terms returns the two parts that add up to the bound at step k.
	terms func(c constants, k float64) (falling, floor float64)
	// chains measures the lines of its proof that are about a single step.
	chains func(*step)
}

// constants are the numbers in the statements. g2 bounds E‖g‖², sigma2 bounds E‖g − ∇f‖², and sigmaStar2 is that at x*.
type constants struct{ l, mu, alpha, gap0, r, g2, sigma2, sigmaStar2 float64 }

// Bounds has one row per theorem.
var Bounds = []Bound{
	{
		"pl-constant", quantity.Gap, []string{"alpha", "L", "mu", "gap0", "G2"},
		[]hypothesis{smooth, pl, constantStep(halfOverMu)},
		func(c constants, k float64) (float64, float64) {
			return math.Pow(1-2*c.alpha*c.mu, k) * c.gap0, c.l * c.g2 * c.alpha / (4 * c.mu)
		},
		plChain,
	},
	{
		"strong-constant", quantity.Gap, []string{"alpha", "L", "mu", "gap0", "sigma2"},
		[]hypothesis{smooth, pl, constantStep(oneOverL)},
		func(c constants, k float64) (float64, float64) {
			floor := c.alpha * c.l * c.sigma2 / (2 * c.mu)
			return math.Pow(1-c.alpha*c.mu, k) * (c.gap0 - floor), floor
		},
		strongChain,
	},
	{
		"strong-optimum", quantity.SquaredDistance, []string{"alpha", "Lbatch", "mu", "R", "sigmaStar2"},
		[]hypothesis{convex, smooth, stronglyConvex, constantStep(halfOverExpectedL)},
		func(c constants, k float64) (float64, float64) {
			return math.Pow(1-c.alpha*c.mu, k) * c.r * c.r, 2 * c.alpha * c.sigmaStar2 / c.mu
		},
		optimumChains,
	},
	{
		"pl-decreasing", quantity.Gap, []string{"L", "mu", "G2"},
		[]hypothesis{smooth, pl, plSchedule},
		func(c constants, k float64) (float64, float64) { return c.l * c.g2 / (2 * c.mu * c.mu * k), 0 },
		plChain,
	},
	{
		"strong-decreasing", quantity.Gap, []string{"L", "mu", "gap0", "sigma2"},
		[]hypothesis{smooth, pl, safeSchedule},
		func(c constants, k float64) (float64, float64) {
			gamma := 2 * c.l / c.mu
			return max(2*c.l*c.sigma2/(c.mu*c.mu), gamma*c.gap0) / (gamma + k), 0
		},
		strongChain,
	},
	{
		"convex-constant", quantity.AveragedGap, []string{"alpha", "R", "G2"},
		[]hypothesis{convex, boundedBelow, wholeAverage, constantStep(nil)},
		func(c constants, k float64) (float64, float64) {
			return c.r * c.r / (2 * c.alpha * k), c.alpha * c.g2 / 2
		},
		convexChain,
	},
	{
		"convex-decreasing", quantity.AveragedGap, []string{"alpha0", "L", "R", "G2"},
		[]hypothesis{convex, boundedBelow, smooth, wholeAverage, rootSchedule},
		func(c constants, k float64) (float64, float64) {
			return 5 * c.r * c.r / (4 * c.alpha * math.Sqrt(k)), 5 * c.alpha * c.g2 * math.Log1p(k) / math.Sqrt(k)
		},
		convexChain,
	},
	{
		"nonconvex", quantity.MeanGradient, []string{"alpha", "L", "gap0", "sigma2"},
		[]hypothesis{smooth, boundedBelow, constantStep(oneOverL)},
		func(c constants, k float64) (float64, float64) {
			return 2 * c.gap0 / (c.alpha * k), c.alpha * c.l * c.sigma2
		},
		nonconvexChain,
	},
}

// IDs lists the bounds' ids.
func IDs() []string {
	ids := make([]string, len(Bounds))
	for i, bound := range Bounds {
		ids[i] = bound.ID
	}
	return ids
}

// BoundOf returns the bound with an id that is known to exist.
func BoundOf(id string) *Bound { return &Bounds[slices.Index(IDs(), id)] }

// usesNoise reports whether the statement has a constant that is the largest of a moment along the way.
func (b *Bound) usesNoise() bool {
	return slices.Contains(b.uses, "G2") || slices.Contains(b.uses, "sigma2")
}
