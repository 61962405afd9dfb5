package scene

import (
	"math"

	"sgdlab/sim/message"
	"sgdlab/sim/optim"
)

// Limits on a scene.
const (
	MaxSteps   = 10_000_000
	MaxRepeats = 20_000
	MaxRuns    = 12
	// MaxProduct caps steps × repeats × runs.
	MaxProduct = 2_000_000_000
	// MaxWork, in units of package pace, is about a quarter of an hour on one core.
	MaxWork      = 1e12
	MaxMegabytes = 64
)

// CheckSize refuses a scene whose JSON is too long.
func CheckSize(bytes int) error {
	if bytes > MaxMegabytes*1e6 {
		return message.New("refuse.bytes", message.Args{"field": "scene", "size": math.Ceil(float64(bytes) / 1e6), "max": MaxMegabytes})
	}
	return nil
}

func checkProduct(steps, repeats, runs int) error {
	if product := steps * repeats * runs; product > MaxProduct {
		return message.New("refuse.product", message.Args{"product": product, "max": MaxProduct})
	}
	return nil
}

// DistinctRepeats is how many repeats of a run have to be computed.
func (s *Scene) DistinctRepeats(run *optim.Run) int {
	if run.Deterministic() {
		return 1
	}
	return s.Repeats
}

// RepeatWork is the cost of walking and measuring one repeat, in units of package pace.
func (s *Scene) RepeatWork(run *optim.Run) float64 {
	measuring := s.MeasureWork()
	if test := s.Problem.HeldOut; test != nil {
		measuring += test.Work()
	}
	return run.Work(s.Steps) + float64(len(s.MeasuredSteps()))*measuring
}

// MeasureWork is the cost of measuring one iterate on the training rows.
func (s *Scene) MeasureWork() float64 { return s.Problem.PassWork + 200 }

func (s *Scene) checkWork() error {
	var work float64
	for _, run := range s.Runs {
		work += s.RepeatWork(run) * float64(s.DistinctRepeats(run))
	}
	if work > MaxWork {
		return message.New("refuse.work", message.Args{"times": math.Ceil(10*work/MaxWork) / 10})
	}
	return nil
}
