package lesson

import (
	"encoding/json"
	"slices"

	"sgdlab/sim/field"
	"sgdlab/sim/scene"
	"sgdlab/sim/sheet"
	"sgdlab/sim/theory"
	"sgdlab/sim/upgrade"
)

const mostPoints = 1000

// demands is what the engine judges of a task. Its goal and its number may each be nil.
type demands struct {
	goal     *goal
	number   *number
	personal bool
}

func readDemands(o *field.Object, s *scene.Scene) (d demands) {
	d.personal = o.Field("personal").Or(false).Bool()
	if points := o.Field("points"); points.Present() {
		points.Number(0, mostPoints)
	}
	if given := o.Field("number"); given.Present() {
		d.number = readNumber(given.Object(), s)
	}
	written := o.Field("written").Or(false).Bool()
	if given := o.Field("goal"); given.Present() || !written && d.number == nil {
		d.goal = readGoal(given.Object(), s)
	}
	return d
}

// Task is a task together with the scene that it is set on.
//
// An attempt is a JSON object of a student's choices, from paths such as run.step.size to values. Null leaves a setting at its default.
// A student is named by an ID, which only a personal task reads.
type Task struct {
	demands
	opening *upgrade.Upgraded
	table   *sheet.Source
	build   upgrade.Builder
}

// OpenTask reads a task and its variant's scene, both as JSON. The table and the builder are those of [upgrade.Scene].
func OpenTask(task, lessonScene string, table *sheet.Source, build upgrade.Builder) (*Task, error) {
	opening, err := upgrade.Scene(lessonScene, table, build)
	if err != nil {
		return nil, err
	}
	o := field.Parse("task", []byte(task))
	return &Task{readDemands(o, opening.Scene), opening, table, build}, o.Err()
}

// changesFor returns what turns the opening scene into that of one student's attempt.
func (t *Task) changesFor(attempt, student string) ([]theory.Change, error) {
	drawn, err := t.drawnFor(student)
	if err != nil || t.goal == nil {
		return drawn, err
	}
	chosen, err := t.choicesIn(attempt)
	return slices.Concat(drawn, chosen), err
}

func applied(text string, changes []theory.Change) string {
	for _, change := range changes {
		value, _ := json.Marshal(change.Value)
		text = field.With(text, change.Path, string(value))
	}
	return text
}

// SetUp returns the changes that turn the variant's scene into that of an attempt, with its defaults filled in.
func (t *Task) SetUp(attempt, student string) ([]theory.Change, error) {
	changes, err := t.changesFor(attempt, student)
	if err != nil {
		return nil, err
	}
	own, err := upgrade.Scene(applied(t.opening.Text, changes), t.table, t.build)
	if err != nil {
		return nil, err
	}
	changes = slices.Concat(t.opening.Changes, changes, own.Changes)
	for _, fallback := range own.Scene.Defaults {
		changes = append(changes, theory.Change(fallback))
	}
	return changes, nil
}
