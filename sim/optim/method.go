package optim

import (
	"math"

	"sgdlab/sim/field"
	"sgdlab/sim/problem"
)

// methods has one row per method. A reader takes the method's own fields; the run has its batch already.
var methods = []field.Kind[func(*field.Object, *Run) Method]{
	{Name: SGD, Is: func(*field.Object, *Run) Method { return Method{start: startSGD} }},
	{Name: "momentum", Is: readMomentum},
	{Name: "nesterov", Is: readNesterov},
	{Name: "adagrad", Is: readAdaGrad},
	{Name: "rmsprop", Is: readRMSProp},
	{Name: "adam", Is: readAdam},
	{Name: "sag", Is: readSAG},
	{Name: "saga", Is: readSAGA},
	{Name: "svrg", Is: readSVRG},
}

// DivergenceLimit is the size of a coordinate beyond which a repeat has diverged.
const DivergenceLimit = 1e100

// Method is an update rule with its settings. Most are made by [byRule].
type Method struct {
	Name string
	// UsualSize is set if the method divides the gradient by its own size. It is a step that suits an x
	// of order 1, however steep the problem, and thresholds such as 2/L say nothing about that method.
	UsualSize float64
	// start returns the state of one repeat.
	start func(*Run) stepper
	// extraGradients is how many gradients of each row of its batch a step takes beyond the first.
	extraGradients int
	// fullPassEvery is the number of steps between full passes that it makes besides, or zero.
	fullPassEvery int
	// tableWork is set if it keeps a table of gradients: the cost of clearing that, in units of package pace.
	tableWork float64
}

// Stretch is a few consecutive steps. Methods take a stretch at a time, as calls are dear in WebAssembly.
type Stretch struct {
	Sizes []float64
	// Rows holds Batch rows for each step. It is nil for the full batch.
	Rows  []int32
	Batch int
}

// batch is the rows of one step, or nil for all of them.
type batch []int32

func (s *Stretch) batch(k int) batch {
	if s.Rows == nil {
		return nil
	}
	return s.Rows[k*s.Batch:][:s.Batch]
}

// BatchGradient writes the mean gradient over rows, or over all rows if that is nil.
func BatchGradient(p *problem.Problem, x []float64, rows []int32, grad []float64) {
	if rows == nil {
		p.Loss(x, grad)
	} else {
		p.BatchGradient(x, rows, grad)
	}
}

type stepper interface {
	// advance takes the stretch's steps and returns how many it took. It stops
	// before a step that would diverge, so x is always finite. Its result must
	// not depend on how steps are cut into stretches.
	advance(x []float64, stretch *Stretch) (taken int)
}

// rule writes the direction d of one step x ← x − αd. It keeps what it needs between steps in its closure.
type rule func(x []float64, rows batch, d []float64)

// byRule returns the method that makes a new rule for each repeat. A step is charged one gradient for each row
// of its batch; a rule that takes more must say so, as [readSVRG] does, or races by cost would flatter it.
func byRule(newRule func(p *problem.Problem) rule) Method {
	return Method{start: func(run *Run) stepper { return newRuleStepper(run.Problem, newRule(run.Problem)) }}
}

func (m Method) withUsualSize(size float64) Method {
	m.UsualSize = size
	return m
}

type ruleStepper struct {
	problem *problem.Problem
	rule    rule
	d, next []float64
}

func newRuleStepper(p *problem.Problem, r rule) *ruleStepper {
	return &ruleStepper{p, r, make([]float64, p.Dim), make([]float64, p.Dim)}
}

func (s *ruleStepper) advance(x []float64, stretch *Stretch) int {
	for k, size := range stretch.Sizes {
		s.rule(x, stretch.batch(k), s.d)
		for j, d := range s.d {
			s.next[j] = x[j] - size*d
		}
		if !admissible(s.problem, s.next) {
			return k
		}
		copy(x, s.next)
	}
	return len(stretch.Sizes)
}

func readMethod(o *field.Object, run *Run) Method {
	defer o.Close()
	kind := field.Pick(o.Field("kind").Or(SGD), methods)
	method := kind.Is(o, run)
	method.Name = kind.Name
	return method
}

// readDecay reads how much of a running quantity is kept at each step.
func readDecay(o *field.Object, name string, fallback float64) float64 {
	return o.Field(name).Or(fallback).Number(0, 0.9999)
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
