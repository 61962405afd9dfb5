// Package theory checks each convergence theorem's hypotheses against a run, and
// evaluates the ones that apply. For least squares it also has exact expectations.
package theory

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
	"sgdlab/sim/suggest"
)

// Budget limits, in units of package pace, the recursion for one run, and also each kind of extra pass over its repeats.
const Budget = 5e10

// OverBudget is the reason given past the Budget.
func OverBudget() *Objection { return object("budget", nil) }

// HasRecursion reports whether the run's expectations are known exactly.
func HasRecursion(run *optim.Run) bool {
	return run.Problem.Quadratic() != nil && run.PlainSGD() && run.Unbiased()
}

// Analysis is what theory knows of a run before any repeat is made.
type Analysis struct {
	run   *optim.Run
	start []float64
	steps []int
	// gap0 is the gap at the start, and sigmaStar2 is E‖g‖² at x*.
	gap0, sigmaStar2 float64
	// Exact is nil without a recursion, and past the budget.
	Exact *Expectations
	// veto withholds every bound.
	veto *Objection
	// stable reports whether the moments stay bounded under a constant step.
	stable func(size float64) bool
}

// Analyse prepares the bounds at the given steps, the last of which is K.
func Analyse(run *optim.Run, start []float64, steps []int, pacer *pace.Pacer) *Analysis {
	a := &Analysis{run: run, start: start, steps: steps}
	if p := run.Problem.Evaluator(); p.FStar != nil {
		a.gap0 = max(p.Gap(start, nil), 0)
		if p.Convex && p.XStar != nil && run.BatchFactor() > 0 {
			// Under interpolation the variance is zero but for rounding.
			if variance := p.RowVariance(p.XStar, make([]float64, p.Dim)); p.Lmax == nil || variance > p.Lmax.Value*p.Resolution() {
				a.sigmaStar2 = run.BatchFactor() * variance
			}
		}
	}
	// The rest of a logistic gradient is bounded, so only its ridge term can explode.
	a.stable = func(size float64) bool { return run.Problem.Linear() == nil || size*run.Problem.Model.L2 <= 2 }
	if HasRecursion(run) {
		if recursionWork(run, steps[len(steps)-1]) > Budget {
			a.veto = OverBudget()
			return a
		}
		r := newRecursion(run, pacer)
		a.Exact, a.stable = r.expectations(start, steps, pacer), r.stable
	}
	if run.Schedule.Kind() == optim.IsConstant && !a.stable(run.Schedule.Size()) {
		a.veto = a.steadied(object("unstable", nil).offeringStep(constant, run.Schedule.Size()))
	}
	return a
}

// steadied lowers an offered constant step that is unstable to a tenth under the edge of stability.
func (a *Analysis) steadied(o *Objection) *Objection {
	if o == nil || o.constantSize == 0 || a.stable(o.constantSize) {
		return o
	}
	low, high := min(suggest.SafeStep(a.run.Problem, false), o.constantSize), o.constantSize
	for high > 1.02*low {
		if middle := math.Sqrt(low * high); a.stable(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return o.offeringStep(constant, suggest.RoundDown(0.9*low, 2))
}

// Named is a constant of a statement, under its catalogue name.
type Named struct {
	Name  string        `json:"name"`
	Value float64       `json:"value"`
	Basis problem.Basis `json:"basis"`
}

// Verdict is a bound on one run: an Objection, or else the rest.
type Verdict struct {
	Quantity  quantity.Name `json:"quantity"`
	Objection *Objection    `json:"objection"`
	Constants []Named       `json:"constants"`
	// Value is Falling plus Floor, at each measured step. It need not be finite at step 0.
	Value   []float64 `json:"value"`
	Falling []float64 `json:"falling"`
	Floor   []float64 `json:"floor"`
	// Tuned is the constant step at which the convex bound, with these constants, is least at the last step.
	Tuned float64 `json:"tuned"`
}

// Report holds every bound's verdict.
type Report struct {
	Bounds map[string]*Verdict         `json:"bounds"`
	Exact  map[quantity.Name][]float64 `json:"exact"`
	// FloorEstimate is ασ*²/4, near which a small constant step stalls on a convex problem; NaN elsewhere.
	FloorEstimate float64 `json:"floorEstimate"`
}

// Report evaluates the bounds.
func (a *Analysis) Report(observed Observed) *Report {
	report := &Report{Bounds: map[string]*Verdict{}, FloorEstimate: math.NaN()}
	if a.Exact != nil {
		report.Exact = a.Exact.Curves
	}
	for _, bound := range Bounds {
		verdict := &Verdict{Quantity: bound.Quantity, Objection: a.steadied(bound.Objection(a.run))}
		if verdict.Objection == nil {
			verdict.Objection = a.objection(&bound, observed)
		}
		if verdict.Objection == nil {
			a.evaluate(bound, observed, verdict)
		}
		report.Bounds[bound.ID] = verdict
	}
	if report.Bounds["convex-constant"].Objection == nil && a.run.BatchFactor() > 0 {
		report.FloorEstimate = a.run.Schedule.Size() * a.sigmaStar2 / 4
	}
	return report
}

func (a *Analysis) objection(bound *Bound, observed Observed) *Objection {
	switch {
	case a.veto != nil:
		return a.veto
	case observed.Diverged:
		return object("diverged", nil).offeringSmallerStep(a.run)
	case observed.Overflowed:
		return object("overflowed", nil)
	case observed.Strayed:
		return widerDomain(a.run.Problem)
	case observed.Curvature > 0:
		return object("curvature", message.Args{"curvature": observed.Curvature, "L": a.run.Problem.L.Value})
	case observed.BelowMinimum:
		return object("belowMinimum", nil)
	case bound.usesNoise() && a.Exact == nil && observed.Means[quantity.SecondMoment] == nil:
		return OverBudget()
	}
	return nil
}

func (a *Analysis) constants(observed Observed) map[string]problem.Constant {
	p, size := a.run.Problem, problem.Constant{Value: a.run.Schedule.Size(), Basis: problem.Exact}
	all := map[string]problem.Constant{"alpha": size, "alpha0": size, "gap0": {Value: a.gap0, Basis: p.FStar.Basis}}
	if p.L != nil {
		all["L"] = *p.L
	}
	if p.L != nil && p.Lmax != nil {
		all["Lbatch"] = problem.Constant{Value: expectedSmoothness(a.run), Basis: p.Lmax.Basis}
	}
	if p.Mu != nil {
		all["mu"] = *p.Mu
	}
	if p.XStar != nil {
		all["R"] = problem.Constant{Value: floats.Distance(a.start, p.XStar, 2), Basis: p.FStar.Basis}
		all["sigmaStar2"] = problem.Constant{Value: a.sigmaStar2, Basis: p.FStar.Basis}
	}
	if a.Exact != nil {
		all["G2"] = problem.Constant{Value: a.Exact.G2, Basis: problem.Exact}
		all["sigma2"] = problem.Constant{Value: a.Exact.Sigma2, Basis: problem.Exact}
		return all
	}
	// The proofs need these only in expectation, and only before the last step.
	for name, measured := range map[string]quantity.Name{"G2": quantity.SecondMoment, "sigma2": quantity.Variance} {
		if means := observed.Means[measured]; means != nil {
			all[name] = problem.Constant{Value: floats.Max(means[:len(a.steps)-1]), Basis: problem.Measured}
		}
	}
	return all
}

func (a *Analysis) evaluate(bound Bound, observed Observed, verdict *Verdict) {
	all := a.constants(observed)
	for _, name := range bound.uses {
		verdict.Constants = append(verdict.Constants, Named{name, all[name].Value, all[name].Basis})
	}
	c := constants{
		l: all["L"].Value, mu: all["mu"].Value, alpha: all["alpha"].Value, gap0: all["gap0"].Value,
		r: all["R"].Value, g2: all["G2"].Value, sigma2: all["sigma2"].Value, sigmaStar2: all["sigmaStar2"].Value,
	}
	if bound.ID == "convex-constant" && c.g2 > 0 && c.r > 0 {
		verdict.Tuned = suggest.RoundDown(c.r/math.Sqrt(c.g2*float64(a.steps[len(a.steps)-1])), 3)
	}
	for _, step := range a.steps {
		falling, floor := bound.terms(c, float64(step))
		verdict.Value = append(verdict.Value, falling+floor)
		verdict.Falling, verdict.Floor = append(verdict.Falling, falling), append(verdict.Floor, floor)
	}
	if last := verdict.Value[len(a.steps)-1]; math.IsNaN(last) || math.IsInf(last, 0) {
		*verdict = Verdict{Quantity: bound.Quantity, Objection: object("overflow", nil)}
	} else if observed.refutes(verdict, a.run) {
		*verdict = Verdict{Quantity: bound.Quantity, Objection: object("refuted", nil)}
	}
}

// TunedStep returns R/(G√K), the best constant step for the convex bound, where G is known beforehand.
func TunedStep(p *problem.Problem, start []float64, steps int) (float64, bool) {
	if p.G2 == nil || p.XStar == nil {
		return 0, false
	}
	size := floats.Distance(start, p.XStar, 2) / math.Sqrt(p.G2.Value*float64(steps))
	return size, size > 0
}
