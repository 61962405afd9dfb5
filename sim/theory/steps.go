package theory

import (
	"math"

	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/suggest"
)

// A ceiling gives the largest step that a theorem allows, and how it is written.
type ceiling func(*optim.Run) (size float64, text string)

// slack lets a step typed as 1/L pass, whichever way it was rounded.
const slack = 1e-12

func oneOverL(run *optim.Run) (float64, string) { return (1 + slack) / run.Problem.L.Value, "≤ 1/L" }

func quarterOverL(run *optim.Run) (float64, string) {
	return (1 + slack) / (4 * run.Problem.L.Value), "≤ 1/(4L)"
}

func halfOverMu(run *optim.Run) (float64, string) {
	return (1 - slack) / (2 * run.Problem.Mu.Value), "< 1/(2μ)"
}

func halfOverExpectedL(run *optim.Run) (float64, string) {
	return (1 + slack) / (2 * expectedSmoothness(run)), "≤ 1/(2𝓛)"
}

// expectedSmoothness is the 𝓛 of Gower and others (2019): L for the full batch, and Lmax for single rows.
func expectedSmoothness(run *optim.Run) float64 {
	share := run.BatchFactor()
	return (1-share)*run.Problem.L.Value + share*run.Problem.Lmax.Value
}

// sizedSchedule is a schedule with nothing to set but its size, and its name in a scene.
type sizedSchedule struct {
	kind optim.ScheduleKind
	name string
}

var constant, inverseSqrt = sizedSchedule{optim.IsConstant, "constant"}, sizedSchedule{optim.IsInverseSqrt, "inverse-sqrt"}

func (o *Objection) offeringStep(schedule sizedSchedule, size float64) *Objection {
	if schedule == constant {
		o.constantSize = size
	}
	return o.offering(schedule.name, message.Args{"size": size}, "step", map[string]any{"kind": schedule.name, "size": size})
}

// sizedStep asks for a schedule of one kind whose size is under the ceiling, if there is one.
func sizedStep(schedule sizedSchedule, limit ceiling) hypothesis {
	return func(run *optim.Run) *Objection {
		most, text, size := math.Inf(1), "", run.Schedule.Size()
		if limit != nil {
			most, text = limit(run)
		}
		objection := object("size", message.Args{"condition": text, "limit": most, "size": size})
		if run.Schedule.Kind() != schedule.kind {
			objection, size = object(schedule.name, nil), min(max(run.Schedule.At(0), run.Schedule.Size()/max(run.Schedule.Offset(), 1)), suggest.SafeStep(run.Problem, false))
		} else if size <= most {
			return nil
		}
		return objection.offeringStep(schedule, suggest.RoundDown(min(size, most)*(1+slack/2), 3))
	}
}

func constantStep(limit ceiling) hypothesis { return sizedStep(constant, limit) }

var rootSchedule = sizedStep(inverseSqrt, quarterOverL)

func plSchedule(run *optim.Run) *Objection {
	if run.Schedule.Kind() == optim.IsPL {
		return nil
	}
	return object("plSchedule", nil).offering("plSchedule", nil, "step", map[string]any{"kind": "pl"})
}

// safeSchedule asks for αₖ = 2/(μ(k + 2L/μ)), to the digits that a field shows.
func safeSchedule(run *optim.Run) *Objection {
	p, schedule := run.Problem, run.Schedule
	size, offset := 2/p.Mu.Value, 2*p.L.Value/p.Mu.Value
	const tolerance = 2e-5
	if schedule.Kind() == optim.IsInverse && math.Abs(schedule.Size()/size-1) < tolerance && math.Abs(schedule.Offset()/offset-1) < tolerance {
		return nil
	}
	size, offset = suggest.RoundDown(size, 6), suggest.RoundDown(offset, 6)
	args := message.Args{"size": size, "offset": offset}
	return object("safeSchedule", args).offering("inverse", args,
		"step", map[string]any{"kind": "inverse", "size": size, "offset": offset})
}

// offeringSmallerStep offers the same schedule from a first step that is safe, and at most half of what it was.
func (o *Objection) offeringSmallerStep(run *optim.Run) *Objection {
	for _, schedule := range []sizedSchedule{constant, inverseSqrt} {
		if run.Schedule.Kind() == schedule.kind {
			return o.offeringStep(schedule, min(suggest.SafeStep(run.Problem, false), suggest.RoundDown(run.Schedule.Size()/2, 2)))
		}
	}
	return o
}
