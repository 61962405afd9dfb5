package optim

import (
	"math"

	"sgdlab/sim/field"
	"sgdlab/sim/problem"
)

// methods has one row per method. A reader takes the method's own fields.
var methods = []field.Kind[func(*field.Object) NewMethod]{
	{Name: SGD, Is: func(*field.Object) NewMethod { return newSGD }},
}

// DivergenceLimit is the size of a coordinate beyond which a repeat has diverged.
const DivergenceLimit = 1e100

// Stretch is a few consecutive steps. Methods take a stretch at a time, as calls are dear in WebAssembly.
type Stretch struct {
	Sizes []float64
	// Rows holds Batch rows for each step. It is nil for the full batch.
	Rows  []int32
	Batch int
}

// gradient writes the gradient that step k of the stretch sees at x.
func (s *Stretch) gradient(f problem.Objective, k int, x, grad []float64) {
	if s.Rows == nil {
		f.Loss(x, grad)
	} else {
		f.BatchGradient(x, s.Rows[k*s.Batch:][:s.Batch], grad)
	}
}

// Method is an update rule with the state of one repeat.
type Method interface {
	// Advance takes the stretch's steps and returns how many it took. It stops
	// before a step that would diverge, so x is always finite. Its result must
	// not depend on how steps are cut into stretches.
	Advance(x []float64, stretch *Stretch) (taken int)
}

// NewMethod returns a method's state at the start of a repeat.
type NewMethod func(*Run) Method

func readMethod(o *field.Object) field.Kind[NewMethod] {
	defer o.Close()
	kind := field.Pick(o.Field("kind").Or(SGD), methods)
	return field.Kind[NewMethod]{Name: kind.Name, Is: kind.Is(o)}
}

// admissible reports whether a repeat can go on from x.
func admissible(p *problem.Problem, x []float64) bool {
	for _, v := range x {
		if within := math.Abs(v) <= DivergenceLimit; !within {
			return false
		}
	}
	return p.Defined(x)
}
