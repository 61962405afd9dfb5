package theory

import (
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
	"sgdlab/sim/suggest"
)

// hypothesis returns nil if it holds. It may rely on those before it in a bound's list.
type hypothesis func(*optim.Run) *Objection

// Objection checks all that can be known of the bound before the run is made.
func (b *Bound) Objection(run *optim.Run) *Objection {
	for _, check := range append([]hypothesis{plainSGD, unbiasedBatches}, b.hypotheses...) {
		if objection := check(run); objection != nil {
			return objection
		}
	}
	return nil
}

func plainSGD(run *optim.Run) *Objection {
	switch {
	case run.PlainSGD():
		return nil
	case run.LineSearch:
		return object("lineSearch", nil).offeringStep(constant, suggest.SafeStep(run.Problem, false))
	default:
		return object("method", nil).offering("method", nil, "method", map[string]any{})
	}
}

func unbiasedBatches(run *optim.Run) *Objection {
	if run.Unbiased() {
		return nil
	}
	return object("sampling", nil).offering("sampling", nil, "sampling", "without-replacement")
}

func smooth(run *optim.Run) *Objection {
	switch p := run.Problem; {
	case p.Landscape != nil && p.Landscape.TooSteep:
		return object("tooSteep", nil)
	case p.L == nil:
		return object("smooth", nil)
	}
	return nil
}

func convex(run *optim.Run) *Objection {
	if !run.Problem.Convex {
		return object("convex", nil)
	}
	return nil
}

// offeringRidge offers a ridge term where the problem takes one.
func (o *Objection) offeringRidge(p *problem.Problem) *Objection {
	if p.Linear() == nil {
		return o
	}
	l2 := suggest.RoundDown(max(p.L.Value, 1e-10)/100, 1)
	return o.offering("ridge", message.Args{"l2": l2}, "problem.l2", l2)
}

func pl(run *optim.Run) *Objection {
	if p := run.Problem; p.Mu == nil || p.Mu.Value == 0 {
		return object("pl", nil).offeringRidge(p)
	}
	return boundedBelow(run)
}

// stronglyConvex follows convex. A convex problem's μ is that of strong convexity.
func stronglyConvex(run *optim.Run) *Objection {
	if p := run.Problem; p.Mu == nil || p.Mu.Value == 0 || p.XStar == nil || p.Lmax == nil {
		return object("stronglyConvex", nil).offeringRidge(p)
	}
	return boundedBelow(run)
}

func wholeAverage(run *optim.Run) *Objection {
	if run.AverageFrom > 0 {
		return object("averageFrom", nil).offering("averageFrom", nil, "averageFrom", nil)
	}
	return nil
}

func boundedBelow(run *optim.Run) *Objection {
	if run.Problem.FStar == nil || run.Problem.Convex && run.Problem.XStar == nil {
		return object("minimum", nil).offeringRidge(run.Problem)
	}
	return nil
}

func widerDomain(p *problem.Problem) *Objection {
	objection := object("domain", nil)
	if !p.Landscape.Resizable {
		return objection
	}
	var sides []any
	for _, side := range p.Landscape.Domain {
		half := (side[1] - side[0]) / 2
		sides = append(sides, []any{side[0] - half, side[1] + half})
	}
	return objection.offering("domain", nil, "problem.domain", sides)
}
