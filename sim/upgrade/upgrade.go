// Package upgrade opens scenes that an earlier release saved. It gives the changes that make such a scene
// mean what it meant then, and says what is read differently now. A scene that a script gives does not pass through it.
package upgrade

import (
	"cmp"
	"encoding/json"
	"slices"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/scene"
	"sgdlab/sim/sheet"
	"sgdlab/sim/theory"
)

// Builder builds a problem from its JSON, as for [scene.ParseWith].
type Builder = func(problem []byte) (*scene.Built, error)

// Upgraded is a saved scene that opens.
type Upgraded struct {
	Scene *scene.Scene
	// Text is the scene's JSON after the Changes. Notes tell the user of them, and of any path that has changed.
	Text    string
	Changes []theory.Change
	Notes   []*message.Message
}

// attempt is a scene on its way up, with either its Scene or the fault for which it is refused.
type attempt struct {
	Upgraded
	fault *message.Message
	// table is nil if the text holds the table itself.
	table *sheet.Source
	build Builder
}

// step is one way forward for an attempt. Either part may be empty.
type step struct {
	changes []theory.Change
	note    *message.Message
}

func set(path string, value any, note *message.Message) *step {
	return &step{[]theory.Change{{Path: path, Value: value}}, note}
}

// Scene opens a saved scene. Unless table is nil, it stands in for the "csv" text.
// If nothing helps, the error is the one for which the scene was first refused.
func Scene(text string, table *sheet.Source, build Builder) (*Upgraded, error) {
	// A scene needs at most one step for each run, and a few for its table.
	const mostSteps = scene.MaxRuns + 8
	a := &attempt{Upgraded: Upgraded{Text: text}, table: table, build: build}
	a.parse()
	first := a.fault
	for range mostSteps {
		next := a.nextStep()
		if next == nil {
			break
		}
		a.take(next)
	}
	if a.fault != nil {
		return nil, cmp.Or(first, a.fault)
	}
	a.Notes = slices.Concat(a.Notes, a.movedStarts())
	return &a.Upgraded, nil
}

func (a *attempt) parse() {
	s, err := scene.ParseWith([]byte(a.Text), a.build)
	if a.Scene, a.fault = s, message.Of(err); err != nil {
		a.Scene = nil
	}
}

func (a *attempt) nextStep() *step {
	// Looking into a text of that size would take as long as the limit is there to prevent.
	if a.refusedFor("refuse.bytes", "refuse.bulk", "refuse.json") {
		return nil
	}
	for _, find := range steps {
		if next := find(a); next != nil {
			return next
		}
	}
	return nil
}

func (a *attempt) take(next *step) {
	for _, change := range next.changes {
		value, _ := json.Marshal(change.Value)
		a.Text = field.With(a.Text, change.Path, string(value))
	}
	a.Changes = append(a.Changes, next.changes...)
	if next.note != nil {
		a.Notes = append(a.Notes, next.note)
	}
	a.parse()
}

func (a *attempt) refusedFor(keys ...string) bool {
	return a.fault != nil && slices.Contains(keys, a.fault.Key)
}

// faultyField returns the path of the field that is refused, or "".
func (a *attempt) faultyField() string {
	if a.fault == nil {
		return ""
	}
	path, _ := a.fault.Args["field"].(string)
	return path
}

func (a *attempt) hasChanged(path string) bool {
	return slices.ContainsFunc(a.Changes, func(change theory.Change) bool { return change.Path == path })
}
