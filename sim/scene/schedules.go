package scene

import (
	"cmp"
	"math"
	"slices"

	"sgdlab/sim/field"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
)

const (
	lineSearch = "backtracking"
	// warmUpKind is a constant step after a warm-up. The field warmUp does the same, so no menu offers it.
	warmUpKind = "warm-up"
)

// stepReader reads the fields of a run's step.
type stepReader struct {
	*runReader
	o      *field.Object
	warmUp int
}

// scheduleRow has a reader of a schedule's own fields, and its αₖ in Python.
type scheduleRow struct {
	read   func(stepReader) optim.Schedule
	python string
}

// schedules has one row per schedule.
var schedules = []field.Option[scheduleRow]{
	{Name: "constant", Value: scheduleRow{
		read:   func(r stepReader) optim.Schedule { return optim.Constant(r.size()) },
		python: "{size}",
	}},
	{Name: "inverse", Value: scheduleRow{
		read: func(r stepReader) optim.Schedule {
			return optim.Inverse(r.size(), r.o.Field("offset").Or(1).Positive())
		},
		python: "{size} / (k + {offset})",
	}},
	{Name: "inverse-sqrt", Value: scheduleRow{
		read:   func(r stepReader) optim.Schedule { return optim.InverseSqrt(r.size()) },
		python: "{size} / math.sqrt(k + 1)",
	}},
	{Name: "pl", Value: scheduleRow{read: readPL, python: "(2 * k + 1) / (2 * {mu} * (k + 1) ** 2)"}},
	{Name: "step-decay", Value: scheduleRow{
		read: func(r stepReader) optim.Schedule {
			return optim.StepDecay(r.size(), r.o.Field("factor").Or(0.1).Number(0, 1), readLength(r.o, "every", (r.steps+2)/3))
		},
		python: "{size} * {factor} ** (k // {every})",
	}},
	{Name: "cosine", Value: scheduleRow{
		read: func(r stepReader) optim.Schedule {
			return optim.Cosine(r.size(), readLength(r.o, "length", r.steps-r.warmUp))
		},
		python: "{size} * (1 + math.cos(math.pi * min(k / {length}, 1))) / 2",
	}},
	{Name: warmUpKind, Value: scheduleRow{
		read: func(r stepReader) optim.Schedule {
			return optim.WarmUp(readLength(r.o, "length", r.steps/10), optim.Constant(r.size()))
		},
		python: "{size} * min((k + 1) / {length}, 1)",
	}},
}

// StepKinds lists the kinds of step: the schedules, and the line search.
func StepKinds() []string { return append(field.Names(schedules), lineSearch) }

func (r stepReader) size() float64 { return r.o.Field("size").Positive() }

func hasMu(p *problem.Problem) bool { return p.Mu != nil && p.Mu.Value > 0 }

func readPL(r stepReader) optim.Schedule {
	if !hasMu(r.problem) {
		r.o.Field("kind").Refuse("refuse.noMu", nil)
		return optim.PL(1)
	}
	return optim.PL(r.problem.Mu.Value)
}

// readLength reads a number of steps. It is zero where the field is absent, and the run then works it out for itself.
func readLength(o *field.Object, name string, current int) int {
	length := o.Field(name).Automatic(min(max(current, 1), MaxSteps)).Int(1, MaxSteps)
	if !o.Has(name) {
		return 0
	}
	return length
}

// readStep follows readAdditions.
func (r *runReader) readStep(o *field.Object) {
	defer o.Close()
	kind := o.Field("kind").Or("constant")
	names := StepKinds()
	name := kind.Choice(names...)
	unsuited := map[string]bool{
		warmUpKind: true, "pl": !hasMu(r.problem), lineSearch: r.settings.Batch != optim.FullBatch || !r.settings.PlainUpdate(),
	}
	kind.Offer(slices.DeleteFunc(slices.Clone(names), func(other string) bool { return unsuited[other] && other != name }))

	reader := stepReader{runReader: r, o: o}
	if name == lineSearch {
		if unsuited[lineSearch] {
			kind.Refuse("refuse.lineSearch", nil)
		}
		r.settings.Step = optim.Backtracking(reader.size())
		return
	}
	reader.warmUp = r.readStepCount(o, "warmUp", 0.1)
	schedule := rowOf(schedules, name).read(reader)
	if reader.warmUp > 0 {
		schedule = optim.WarmUp(reader.warmUp, schedule)
	}
	r.settings.Step = schedule
}

// readStepCount reads a switched number of steps, which usually is a share of the run. It is zero where it is absent.
func (r *runReader) readStepCount(o *field.Object, name string, share float64) int {
	steps := float64(min(max(r.steps, 2), MaxSteps))
	count := o.Field(name).Switched(max(math.Ceil(share*steps), 2)).Sliding(field.LogSlider(1, steps)).Int(0, MaxSteps)
	if !o.Has(name) {
		return 0
	}
	return count
}

// sizeSlider spans the step sizes that are worth trying.
func sizeSlider(run *optim.Run) *field.Slider {
	p := run.Problem
	usual := 1.0
	if p.L != nil && p.L.Value > 0 {
		usual = 1 / p.L.Value
	}
	decade := math.Round(math.Log10(cmp.Or(run.Traits.UsualSize, usual)))
	low, high := decade-3, decade+2
	if run.Traits.UnknownScale {
		low, high = min(low, -4), max(high, 1)
	}
	return field.LogSlider(math.Pow10(int(low)), math.Pow10(int(high)))
}
