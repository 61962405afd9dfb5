package lesson

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/scene"
	"sgdlab/sim/theory"
)

// inScene turns a path that may begin with "run." into that of a scene's run.
func inScene(path string, run int) string {
	if rest, ofRun := strings.CutPrefix(path, "run."); ofRun {
		return fmt.Sprintf("runs[%d].%s", run, rest)
	}
	return path
}

// isWithin reports whether a path is another one, or leads through it.
func isWithin(path, outer string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// choicesIn returns those of an attempt's choices that the goal leaves free. The task may have changed
// since the attempt was made, so a choice may be a part of a free setting, or hold one, or be free no longer.
func (t *Task) choicesIn(attempt string) (changes []theory.Change, err error) {
	o := field.Parse("attempt", []byte(attempt))
	if o.Has("scene") {
		return t.choicesInScene(o.Member("scene").Raw())
	}
	for _, path := range o.Names() {
		if !field.IsPath(path) {
			continue
		}
		whole := field.With("{}", path, o.Member(path).Raw())
		for _, free := range t.goal.free {
			if isWithin(path, free) {
				changes = append(changes, t.choice(path, field.At(whole, path)))
			} else if isWithin(free, path) {
				changes = append(changes, t.choice(free, field.At(whole, free)))
			}
		}
	}
	return changes, o.Err()
}

func (t *Task) choice(path string, value gjson.Result) theory.Change {
	change := theory.Change{Path: inScene(path, t.goal.run)}
	if value.Exists() {
		change.Value = json.RawMessage(value.Raw)
	}
	return change
}

// choicesInScene reads an attempt of format 1. That is a whole scene, which leaves out a problem that is the lesson's.
func (t *Task) choicesInScene(text string) (changes []theory.Change, err error) {
	run := runWithID(text, t.opening.Scene.RunIDs[t.goal.run])
	if run < 0 {
		return nil, message.New("task.noRun", nil)
	}
	for _, path := range t.goal.free {
		if !isWithin(path, "problem") || gjson.Get(text, "problem").Exists() {
			changes = append(changes, t.choice(path, field.At(text, inScene(path, run))))
		}
	}
	return changes, nil
}

// runWithID returns the index of a scene's run, or −1. A run without an id has the first free one.
func runWithID(text string, id int) int {
	runs := gjson.Get(text, "runs").Array()
	has := func(wanted int) func(gjson.Result) bool {
		return func(run gjson.Result) bool { return run.Get("style").Raw == strconv.Itoa(wanted) }
	}
	free := -1
	for i, run := range runs[:min(len(runs), scene.MaxRuns)] {
		if has(id)(run) {
			return i
		}
		if !run.Get("style").Exists() {
			for free++; slices.ContainsFunc(runs, has(free)); {
				free++
			}
			if free == id {
				return i
			}
		}
	}
	return -1
}
