package lesson

import (
	"fmt"
	"math"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/pace"
	"sgdlab/sim/scene"
	"sgdlab/sim/upgrade"
)

// mostWork, in units of package pace, is about twenty seconds on one core.
const mostWork = 2e10

// Judgement is how an attempt meets a task's goal.
type Judgement struct {
	Passed bool `json:"passed"`
	// Value is the goal's measure. It is infinite if more is worse and a repeat diverged.
	Value float64 `json:"value"`
	// Steps is how many the budget paid for, and Cost their gradients.
	Steps    int `json:"steps"`
	Cost     int `json:"cost"`
	Repeats  int `json:"repeats"`
	Diverged int `json:"diverged"`
	// Exceeded lists the free settings that are above the goal's limits. Such an attempt is not measured.
	Exceeded []string `json:"exceeded"`
}

// Judge runs an attempt against the task's goal. All but the free settings come from the lesson, as it is now.
func (t *Task) Judge(attempt, student string, pacer *pace.Pacer) (*Judgement, error) {
	if t.goal == nil {
		return nil, message.New("refuse.missing", message.Args{"field": "task.goal"})
	}
	changes, err := t.changesFor(attempt, student)
	if err != nil {
		return nil, err
	}
	s, err := t.withOneRun(applied(t.opening.Text, changes), t.goal.run)
	if err != nil {
		return nil, err
	}
	return t.goal.judge(s, capped(pacer))
}

// withOneRun parses a scene without its other runs and its panels, which must not get an attempt refused.
func (t *Task) withOneRun(text string, run int) (*scene.Scene, error) {
	text = field.With(text, "runs", "["+field.At(text, fmt.Sprintf("runs[%d]", run)).Raw+"]")
	for _, name := range []string{"view", "repeats", "theory", "sharpness"} {
		text = field.With(text, name, "")
	}
	own, err := upgrade.Scene(text, t.table, t.build)
	if err != nil {
		return nil, err
	}
	return own.Scene, nil
}

// capped ends work that turns out longer than its estimate, as the search for a sharpness can.
func capped(outer *pace.Pacer) *pace.Pacer {
	var before float64
	return pace.New(func(spent float64) error {
		if spent > mostWork {
			return message.New("task.tooLong", nil)
		}
		outer.Spend(spent - before)
		before = spent
		return outer.Err()
	})
}

func (g *goal) judge(s *scene.Scene, pacer *pace.Pacer) (*Judgement, error) {
	e := s.Experiment(0)
	e.Repeats = g.repeats
	run, p, count := e.Run, e.Run.Problem.Evaluator(), e.DistinctRepeats()
	j := &Judgement{Steps: g.stepsWithin(run), Repeats: count}
	j.Cost = run.GradEvals(j.Steps)
	each := run.Work(j.Steps) + p.PassWork
	if g.Name == sharpness {
		each += p.SharpnessWork()
	}
	if work := float64(count) * each; work > mostWork {
		return nil, message.New("task.work", message.Args{"times": math.Ceil(10*work/mostWork) / 10})
	}
	if exceeded := g.exceededBy(run, j.Steps); len(exceeded) > 0 {
		return &Judgement{Exceeded: exceeded, Value: math.NaN()}, nil
	}
	walker := e.NewWalker(pacer)
	point := func() []float64 { return walker.X }
	if g.Name == "averagedGap" {
		point = walker.Average().Point
	}
	for repeat := 0; repeat < count && pacer.Spend(p.PassWork); repeat++ {
		if walker.Restart(repeat); walker.AdvanceTo(j.Steps) {
			j.Value += g.Value.of(p, point(), g, pacer)
		} else {
			j.Diverged++
		}
	}
	j.Value /= float64(count)
	if j.Diverged > 0 && !g.Value.atLeast {
		j.Value = math.Inf(1)
	}
	j.Passed = g.Value.atLeast && j.Value >= g.target || !g.Value.atLeast && j.Value <= g.target
	return j, pacer.Err()
}
