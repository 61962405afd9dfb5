package scene

import (
	"fmt"
	"math"

	"sgdlab/sim/message"
)

// Limits on a scene.
const (
	MaxSteps   = 10_000_000
	MaxRepeats = 20_000
	MaxRuns    = 12
	// MaxBatch limits a batch drawn with replacement; other schemes are limited by n.
	MaxBatch = 1_000_000
	// MaxProduct caps steps × repeats × runs.
	MaxProduct = 2_000_000_000
	// MaxFinals caps parameters × repeats × runs for a network, as a result holds every last iterate.
	MaxFinals = 10_000_000
	// MaxWork, in units of package pace, is about a quarter of an hour on one core.
	MaxWork      = 1e12
	MaxMegabytes = 64
	// MaxRunMemory and MaxMemory, in megabytes, limit what one run and all runs store. Each worker has its own copy.
	MaxRunMemory = 200
	MaxMemory    = 600
)

// CheckSize refuses a scene whose JSON is too long.
func CheckSize(bytes int) error {
	if bytes > MaxMegabytes*1e6 {
		return message.New("refuse.bytes", message.Args{"field": "scene", "size": math.Ceil(float64(bytes) / 1e6), "max": MaxMegabytes})
	}
	return nil
}

func checkProduct(product int) error {
	if product > MaxProduct {
		return message.New("refuse.product", message.Args{"product": product, "max": MaxProduct})
	}
	return nil
}

func (s *Scene) checkWork() error {
	if s.Steps() > MaxSteps {
		return message.New("refuse.epochs", message.Args{"field": "epochs", "steps": s.Steps(), "max": MaxSteps})
	}
	var product int
	var work float64
	for i, run := range s.Runs {
		product, work = product+run.Steps*s.Repeats, work+max(s.Experiment(i).Work(), s.Pictured(i).Work())
	}
	if err := checkProduct(product); err != nil {
		return err
	}
	if finals := s.Problem.Dim * s.Repeats * len(s.Runs); s.Problem.Network() != nil && finals > MaxFinals {
		return message.New("refuse.finals", message.Args{"count": finals, "max": MaxFinals})
	}
	if err := s.checkMemory(); err != nil {
		return err
	}
	if work > MaxWork {
		return message.New("refuse.work", message.Args{"times": math.Ceil(10*work/MaxWork) / 10})
	}
	return nil
}

func (s *Scene) checkMemory() error {
	var total float64
	for i, run := range s.Runs {
		size := float64(run.Memory()) / 1e6
		if total += size; size > MaxRunMemory || total > MaxMemory {
			return message.New("refuse.memory", message.Args{
				"field": fmt.Sprintf("runs[%d].method.kind", i), "size": math.Ceil(size), "max": MaxRunMemory, "maxTotal": MaxMemory,
			})
		}
	}
	return nil
}
