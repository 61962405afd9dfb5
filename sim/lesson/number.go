package lesson

import (
	"math"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/problem"
	"sgdlab/sim/scene"
)

func valueOf(c *problem.Constant) float64 {
	if c == nil {
		return math.NaN()
	}
	return c.Value
}

// computedNumbers lists what a task can ask for without stating it. Each is NaN for a scene that has none.
var computedNumbers = []field.Option[func(*scene.Scene) float64]{
	{Name: "startLoss", Value: func(s *scene.Scene) float64 { return s.Problem.Evaluator().Loss(s.Start, nil) }},
	{Name: "fStar", Value: func(s *scene.Scene) float64 { return valueOf(s.Problem.FStar) }},
	{Name: "L", Value: func(s *scene.Scene) float64 { return valueOf(s.Problem.L) }},
	{Name: "twoOverL", Value: func(s *scene.Scene) float64 { return 2 / valueOf(s.Problem.L) }},
	{Name: "Lmax", Value: func(s *scene.Scene) float64 { return valueOf(s.Problem.Lmax) }},
	{Name: "mu", Value: func(s *scene.Scene) float64 { return valueOf(s.Problem.Mu) }},
}

// ComputedNumbers lists the numbers of a scene that a task can ask for.
func ComputedNumbers() []string { return field.Names(computedNumbers) }

// number is the part of a task that asks for a number.
type number struct {
	right     func(*scene.Scene) float64
	tolerance float64
	// relative is set if the tolerance is a share of the right value.
	relative bool
}

func readNumber(o *field.Object, s *scene.Scene) *number {
	defer o.Close()
	n := &number{tolerance: o.Field("tolerance").Number(0, field.Huge), relative: o.Field("relative").Or(false).Bool()}
	value, of := o.Field("value"), o.Field("of")
	if !of.Present() {
		stated := value.Number(-field.Huge, field.Huge)
		n.right = func(*scene.Scene) float64 { return stated }
		return n
	}
	if value.Present() {
		value.Refuse("lesson.valueAndOf", nil)
	}
	if n.right = field.Pick(of, computedNumbers).Value; !problem.IsFinite(n.right(s)) {
		of.Refuse("lesson.noNumber", nil)
	}
	return n
}

// Comparison is how a student's number stands to the right one.
type Comparison struct {
	Passed bool    `json:"passed"`
	Right  float64 `json:"right"`
}

// Compare checks a number against the one that the task asks for. That is taken from the student's opening scene, before any choice.
func (t *Task) Compare(given float64, student string) (*Comparison, error) {
	if t.number == nil {
		return nil, message.New("refuse.missing", message.Args{"field": "task.number"})
	}
	drawn, err := t.drawnFor(student)
	if err != nil {
		return nil, err
	}
	s, err := t.withOneRun(applied(t.opening.Text, drawn), 0)
	if err != nil {
		return nil, err
	}
	right, tolerance := t.number.right(s), t.number.tolerance
	if !problem.IsFinite(right) {
		return nil, message.New("task.noNumber", nil)
	}
	if t.number.relative {
		tolerance *= math.Abs(right)
	}
	// An answer on the very edge, such as 0.31 for 0.3 ± 0.01, must not fail by rounding.
	return &Comparison{math.Abs(given-right) <= tolerance+rounding*math.Abs(right), right}, nil
}
