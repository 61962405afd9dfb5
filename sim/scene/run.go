package scene

import (
	"math"
	"slices"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
)

var samplings = []optim.Sampling{optim.WithReplacement, optim.WithoutReplacement, optim.Reshuffle, optim.Cyclic}

// Samplings lists the sampling schemes.
func Samplings() (names []string) {
	for _, sampling := range samplings {
		names = append(names, sampling.String())
	}
	return names
}

// runReader gathers the settings of one run.
type runReader struct {
	problem  *problem.Problem
	settings optim.Settings
	// steps and stepsPerEpoch are known once the batch is.
	steps, stepsPerEpoch int
}

// readRun reads all of a run that its numbers depend on. After a fault, the run is nil or of no use.
func (s *Scene) readRun(o *field.Object) (*optim.Run, Method) {
	r := &runReader{problem: s.Problem, settings: optim.Settings{Steps: s.steps, Epochs: s.epochs}}
	r.readBatch(o)
	method := r.readMethod(o.Field("method").Or(map[string]any{}).Object())
	method.Update = slices.Concat(r.readAdditions(o), method.Update)
	step := o.Field("step").Object()
	r.readStep(step)
	r.settings.AverageFrom = r.readStepCount(o, "averageFrom", 0.5)
	run, err := optim.NewRun(s.Problem, r.settings)
	if err != nil {
		// The fields have been refused by name already.
		o.Refuse("engine.failed", message.Args{"cause": err.Error()})
		return nil, method
	}
	if run.Schedule.Size() > 0 {
		step.Field("size").Sliding(sizeSlider(run))
	}
	return run, method
}

func (r *runReader) readBatch(o *field.Object) {
	names := Samplings()
	r.settings.Sampling = samplings[slices.Index(names, o.Field("sampling").Or(names[0]).Choice(names...))]

	n := r.problem.Terms
	batch := o.Field("batch").Sliding(field.LogSlider(1, math.Min(math.Max(float64(n), 2), MaxBatch)))
	size, isCount := batch.Whole(1, MaxBatch)
	switch text, _ := batch.AsText(); {
	case text == "full":
		size, r.settings.Batch = n, optim.FullBatch
	case !isCount:
		batch.Refuse("refuse.batch", message.Args{"max": MaxBatch})
	case r.settings.Sampling.Distinct() && size > n:
		batch.Refuse("refuse.batchOverRows", message.Args{"max": n})
	default:
		r.settings.Batch = size
	}
	r.stepsPerEpoch = (n + size - 1) / size
	r.steps = r.settings.Steps + r.settings.Epochs*r.stepsPerEpoch
}

func (s *Scene) readRuns(runs []field.Value) {
	const unstyled = -1
	var styles []field.Value
	for _, value := range runs {
		o := value.Object()
		run, method := s.readRun(o)
		s.Runs, s.Methods = append(s.Runs, run), append(s.Methods, method)
		s.noteMisreading(method)
		offset := o.Field("seedOffset").Automatic(0).Int(0, MaxRepeats)
		s.seedOffsets = append(s.seedOffsets, uint64(offset))
		o.Field("label").Or("").Text(longestLabel)
		style, index := o.Field("style"), unstyled
		if style.Present() {
			index = style.Int(0, MaxRuns-1)
			if slices.Contains(s.RunIDs, index) {
				style.Refuse("refuse.styleTaken", nil)
			}
		}
		styles, s.RunIDs = append(styles, style), append(s.RunIDs, index)
		o.Close()
	}
	for i, style := range styles {
		for free := 0; s.RunIDs[i] == unstyled; free++ {
			if !slices.Contains(s.RunIDs, free) {
				s.RunIDs[i] = style.Or(free).Int(0, MaxRuns-1)
			}
		}
	}
}

// noteMisreading marks the mistake of the run that was read last, if its rule is let pass with one.
func (s *Scene) noteMisreading(method Method) {
	if method.Typed == nil {
		return
	}
	if mistake := message.Of(method.Typed.Misreading()); mistake != nil {
		mistake.Args["field"] = message.New("place.rule", message.Args{"run": len(s.Runs)})
		s.Notes = append(s.Notes, message.New("rule.unchecked", message.Args{"cause": mistake}))
	}
}
