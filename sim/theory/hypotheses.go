package theory

import (
	"math"
	"strconv"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
)

// Objection says which hypothesis fails and, where there is one, the nearest setting that meets it.
type Objection struct {
	Reason *message.Message `json:"reason"`
	Offer  *message.Message `json:"offer"`
	// Fix sets fields of the run, or of the scene where a path starts with "problem".
	Fix []field.Change `json:"fix"`
	// constantSize is the step on offer, if that is a constant one.
	constantSize float64
}

func object(key string, args message.Args) *Objection {
	return &Objection{Reason: message.New("withheld."+key, args)}
}

func (o *Objection) offering(key string, args message.Args, path string, value any) *Objection {
	o.Offer, o.Fix = message.New("offer."+key, args), []field.Change{{Path: path, Value: value}}
	return o
}

// hypothesis returns nil if it holds. It may rely on those before it in a bound's list.
type hypothesis func(*optim.Run) *Objection

// Objection checks all that can be known of the bound before the run is made.
func (b *Bound) Objection(run *optim.Run) *Objection {
	for _, check := range append([]hypothesis{plainSGD, freshBatches}, b.hypotheses...) {
		if objection := check(run); objection != nil {
			return objection
		}
	}
	return nil
}

// roundDown keeps so many digits.
func roundDown(value float64, digits int) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(value))-float64(digits-1))
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Floor(value/unit)*unit, 'g', digits, 64), 64)
	return rounded
}

func plainSGD(run *optim.Run) *Objection {
	if run.Schedule.Kind == optim.Backtracking {
		return object("lineSearch", nil).offeringStep(optim.Constant, safeSize(run.Problem))
	}
	if run.Method.Name == optim.SGD {
		return nil
	}
	return object("method", nil).offering("method", nil, "method", map[string]any{"kind": optim.SGD})
}

func freshBatches(run *optim.Run) *Objection {
	if run.Fresh() {
		return nil
	}
	return object("sampling", nil).offering("sampling", nil, "sampling", "without-replacement")
}

func smooth(run *optim.Run) *Objection {
	switch p := run.Problem; {
	case p.TooSteep:
		return object("tooSteep", nil)
	case p.L == nil:
		return object("smooth", nil)
	}
	return nil
}

func convex(run *optim.Run) *Objection {
	if run.Problem.Model == nil {
		return object("convex", nil)
	}
	return nil
}

// offeringRidge offers a ridge term where the problem takes one.
func (o *Objection) offeringRidge(p *problem.Problem) *Objection {
	if p.Model == nil {
		return o
	}
	l2 := roundDown(max(p.L.Value, 1e-10)/100, 1)
	return o.offering("ridge", message.Args{"l2": l2}, "problem.l2", l2)
}

func pl(run *optim.Run) *Objection {
	if p := run.Problem; p.Mu == nil || p.Mu.Value == 0 {
		return object("pl", nil).offeringRidge(p)
	}
	return boundedBelow(run)
}

func boundedBelow(run *optim.Run) *Objection {
	if run.Problem.FStar == nil {
		return object("minimum", nil).offeringRidge(run.Problem)
	}
	return nil
}

// A ceiling gives the largest step that a theorem allows, and how it is written.
type ceiling func(*problem.Problem) (size float64, text string)

// slack lets a step typed as 1/L pass, whichever way it was rounded.
const slack = 1e-12

func oneOverL(p *problem.Problem) (float64, string) { return (1 + slack) / p.L.Value, "≤ 1/L" }

func quarterOverL(p *problem.Problem) (float64, string) {
	return (1 + slack) / (4 * p.L.Value), "≤ 1/(4L)"
}

func halfOverMu(p *problem.Problem) (float64, string) {
	return (1 - slack) / (2 * p.Mu.Value), "< 1/(2μ)"
}

// safeSize is a constant step under which even single rows are stable.
func safeSize(p *problem.Problem) float64 {
	if p.Lmax == nil || p.Lmax.Value == 0 {
		return 0.1
	}
	return roundDown(1/p.Lmax.Value, 2)
}

func (o *Objection) offeringStep(kind string, size float64) *Objection {
	if kind == optim.Constant {
		o.constantSize = size
	}
	return o.offering(kind, message.Args{"size": size}, "step", map[string]any{"kind": kind, "size": size})
}

// sizedStep asks for a schedule of one kind whose size is under the ceiling, if there is one.
func sizedStep(kind string, limit ceiling) hypothesis {
	return func(run *optim.Run) *Objection {
		most, text, size := math.Inf(1), "", run.Schedule.Size
		if limit != nil {
			most, text = limit(run.Problem)
		}
		objection := object("size", message.Args{"condition": text, "limit": most, "size": size})
		if run.Schedule.Kind != kind {
			objection, size = object(kind, nil), min(run.Schedule.At(0), safeSize(run.Problem))
		} else if size <= most {
			return nil
		}
		return objection.offeringStep(kind, roundDown(min(size, most)*(1+slack/2), 3))
	}
}

func constantStep(limit ceiling) hypothesis { return sizedStep(optim.Constant, limit) }

var rootSchedule = sizedStep(optim.InverseSqrt, quarterOverL)

func plSchedule(run *optim.Run) *Objection {
	if run.Schedule.Kind == optim.PL {
		return nil
	}
	return object("plSchedule", nil).offering("plSchedule", nil, "step", map[string]any{"kind": optim.PL})
}

// safeSchedule asks for αₖ = 2/(μ(k + 2L/μ)), to the digits that a field shows.
func safeSchedule(run *optim.Run) *Objection {
	p, schedule := run.Problem, run.Schedule
	size, offset := 2/p.Mu.Value, 2*p.L.Value/p.Mu.Value
	const tolerance = 2e-5
	if schedule.Kind == optim.Inverse && math.Abs(schedule.Size/size-1) < tolerance && math.Abs(schedule.Offset/offset-1) < tolerance {
		return nil
	}
	size, offset = roundDown(size, 6), roundDown(offset, 6)
	args := message.Args{"size": size, "offset": offset}
	return object("safeSchedule", args).offering("inverse", args,
		"step", map[string]any{"kind": optim.Inverse, "size": size, "offset": offset})
}

// offeringSmallerStep offers the same schedule from a first step that is safe, and at most half of what it was.
func (o *Objection) offeringSmallerStep(run *optim.Run) *Objection {
	if kind := run.Schedule.Kind; kind == optim.Constant || kind == optim.InverseSqrt {
		return o.offeringStep(kind, min(safeSize(run.Problem), roundDown(run.Schedule.Size/2, 2)))
	}
	return o
}

func widerDomain(p *problem.Problem) *Objection {
	objection := object("domain", nil)
	if !p.Typed {
		return objection
	}
	var sides []any
	for _, side := range p.Domain {
		half := (side[1] - side[0]) / 2
		sides = append(sides, []any{side[0] - half, side[1] + half})
	}
	return objection.offering("domain", nil, "problem.domain", sides)
}
