package lesson

import (
	"strconv"

	"sgdlab/sim/field"
	"sgdlab/sim/scene"
)

// readCheck reads a question whose answers are kept. Without an id it is known by its place, from 1, and its options by theirs, from 0.
func (r *reader) readCheck(o *field.Object, ids *[]string) {
	id, optionIDs := o.Field("id"), o.Field("optionIds")
	if !r.needsIDs {
		id = id.Or(strconv.Itoa(len(*ids) + 1))
	}
	readID(id, ids)
	options := readQuestion(o)
	if r.needsIDs || optionIDs.Present() {
		var taken []string
		for _, item := range optionIDs.List(options, options) {
			readID(item, &taken)
		}
	}
}

// readQuestion returns the number of options.
func readQuestion(o *field.Object) int {
	readText(o.Field("question"), longestLine, true)
	options := o.Field("options").List(2, MaxOptions)
	for _, option := range options {
		readText(option, longestLine, true)
	}
	o.Field("answer").Int(0, max(len(options)-1, 0))
	readText(o.Field("why"), longestLine, false)
	if panel := o.Field("panel"); panel.Present() {
		panel.Int(0, scene.MaxPanels-1)
	}
	return len(options)
}

func (r *reader) readPrediction(o *field.Object, before variant) {
	defer o.Close()
	readQuestion(o)
	changes := o.Field("changes").Object()
	if len(changes.Names()) == 0 {
		changes.Refuse("lesson.noChange", nil)
	}
	if compare := o.Field("compare"); compare.Present() {
		compare.Int(0, len(before.scene.Runs)-1)
	}
	r.changed(changes, before)
}
