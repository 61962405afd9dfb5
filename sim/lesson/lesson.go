// Package lesson checks lessons, courses and what students save of them, and judges their tasks. docs/authors.md describes the formats.
//
// Its errors are of type [*message.Message].
package lesson

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/pace"
	"sgdlab/sim/scene"
	"sgdlab/sim/upgrade"
)

// Limits on a lesson. Lengths count characters.
const (
	MaxVariants = 8
	MaxControls = 6
	MaxChecks   = 10
	MaxTasks    = 10
	MaxOptions  = 8

	longestName, longestLine, longestBody = 120, 2000, 20_000
)

// Languages lists those that a text may be given in.
var Languages = []string{"en", "ru", "zh"}

var idPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,39}$`)

// reader checks the lessons of one document.
type reader struct {
	pacer *pace.Pacer
	// needsIDs is set for a course of a format in which every check and option has an id.
	needsIDs bool
	// inMiniature checks a large generated table on its first rows.
	inMiniature bool
	// A lesson's scenes mostly share their problem. Only the latest is kept, as each may be large.
	problem string
	built   *scene.Built
}

func (r *reader) build(problem []byte) (_ *scene.Built, err error) {
	if r.built == nil || r.problem != string(problem) {
		r.problem = string(problem)
		r.built, err = scene.ParseProblem(problem, nil)
	}
	return r.built, err
}

// parse reads a scene as a saved one, since an earlier release may have written the document.
func (r *reader) parse(text string) (*upgrade.Upgraded, error) {
	const pause = 1e7
	if !r.pacer.Spend(pause) {
		return nil, r.pacer.Err()
	}
	// Only the scene itself can be refused, because its miniature may break a rule that it keeps.
	if small := miniature(text); r.inMiniature && small != "" {
		if s, err := upgrade.Scene(small, nil, r.build); err == nil {
			return s, nil
		}
	}
	return upgrade.Scene(text, nil, r.build)
}

// sceneAt parses a scene, and refuses the value that it came from if that fails. It then returns nil.
func (r *reader) sceneAt(v field.Value, text string) *scene.Scene {
	s, err := r.parse(text)
	var fault *message.Message
	if errors.As(err, &fault) {
		v.Refuse("lesson.scene", message.Args{"cause": fault})
	}
	if err != nil {
		return nil
	}
	return s.Scene
}

// readText reads a text in one language or several. One that is needed must not be blank.
func readText(v field.Value, longest int, needed bool) {
	var all string
	switch {
	case strings.HasPrefix(v.Raw(), "{"):
		o := v.Object()
		for _, language := range Languages {
			all += o.Field(language).Or("").Text(longest)
		}
		o.Close()
	case v.Present():
		all = v.Text(longest)
	}
	if needed && strings.TrimSpace(all) == "" {
		v.Refuse("lesson.blank", nil)
	}
}

// readID reads an id that is not among those taken, and adds it to them.
func readID(v field.Value, taken *[]string) {
	switch id := v.Text(longestName); {
	case !idPattern.MatchString(id):
		v.Refuse("lesson.id", nil)
	case slices.Contains(*taken, id):
		v.Refuse("lesson.idTaken", nil)
	default:
		*taken = append(*taken, id)
	}
}

// each reads the objects of an optional list.
func each(v field.Value, most int, read func(*field.Object)) {
	for _, item := range v.Or([]any{}).List(0, most) {
		o := item.Object()
		read(o)
		o.Close()
	}
}

// Check checks a lesson.
func Check(text []byte, pacer *pace.Pacer) error {
	if err := checkSize("lesson", text, MaxCourseBytes); err != nil {
		return err
	}
	o := field.Parse("lesson", text)
	(&reader{pacer: pacer}).readLesson(o, new([]string))
	return o.Err()
}

func (r *reader) readLesson(o *field.Object, ids *[]string) {
	defer o.Close()
	readID(o.Field("id"), ids)
	readText(o.Field("title"), longestName, true)
	o.Field("author").Or("").Text(longestName)
	readText(o.Field("lead"), longestLine, false)
	readText(o.Field("body"), longestBody, false)
	var names []string
	var scenes []*scene.Scene
	variants := o.Field("variants").List(1, MaxVariants)
	for _, variant := range variants {
		if scenes = append(scenes, r.readVariant(variant.Object(), &names, len(variants) > 1)); o.Err() != nil || r.pacer.Err() != nil {
			return
		}
	}
	if o.Err() != nil {
		return
	}
	if predict := o.Field("predict"); predict.Present() {
		r.readPrediction(predict.Object(), scenes[0])
	}
	var checks, tasks []string
	each(o.Field("checks"), MaxChecks, func(check *field.Object) { r.readCheck(check, &checks) })
	each(o.Field("tasks"), MaxTasks, func(task *field.Object) {
		readID(task.Field("id"), &tasks)
		readText(task.Field("text"), longestLine, true)
		readDemands(task, scenes[slices.Index(names, task.Field("variant").Or(names[0]).Choice(names...))])
	})
}

func (r *reader) readVariant(o *field.Object, ids *[]string, isNamed bool) *scene.Scene {
	defer o.Close()
	readID(o.Field("id"), ids)
	readText(o.Field("name"), longestName, isNamed)
	readText(o.Field("lead"), longestLine, false)
	readText(o.Field("body"), longestBody, false)
	own := o.Field("scene").Object()
	if own.Has("lesson") {
		own.Member("lesson").Refuse("lesson.nested", nil)
	}
	if o.Err() != nil {
		return nil
	}
	s := r.sceneAt(own.Value, own.Raw())
	if s != nil {
		each(o.Field("controls"), MaxControls, func(control *field.Object) { readControl(control, s) })
	}
	return s
}

// readRunID reads the id of one of a scene's runs, and returns that run's index.
func readRunID(v field.Value, s *scene.Scene) int {
	run := slices.Index(s.RunIDs, v.Int(0, scene.MaxRuns-1))
	if run < 0 {
		v.Refuse("lesson.noRun", nil)
	}
	return max(run, 0)
}

func readControl(o *field.Object, s *scene.Scene) {
	prefixes := []string{""}
	if styles := o.Field("styles"); styles.Present() {
		prefixes = nil
		for _, style := range styles.List(1, scene.MaxRuns) {
			prefixes = append(prefixes, fmt.Sprintf("runs[%d].", readRunID(style, s)))
		}
	}
	filled := s.Filled()
	for _, setting := range append(o.Field("tied").Or([]any{}).List(0, 2), o.Field("field")) {
		name := setting.Text(longestName)
		for _, prefix := range prefixes {
			if !field.IsPath(prefix+name) || !isNumber(field.At(filled, prefix+name).Raw) {
				setting.Refuse("lesson.noSetting", nil)
			}
		}
	}
	readText(o.Field("label"), longestName, false)
	if o.Field("range").Interval()[0] <= 0 && o.Has("tied") {
		o.Field("range").Refuse("lesson.tiedRange", nil)
	}
	for _, mark := range o.Field("marks").Or([]any{}).List(0, 8) {
		mark.Text(longestName)
	}
}

func isNumber(raw string) bool {
	return raw == `"full"` || raw != "" && strings.ContainsAny(raw[:1], "-0123456789")
}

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

func (r *reader) readPrediction(o *field.Object, before *scene.Scene) {
	defer o.Close()
	readQuestion(o)
	changes, text := o.Field("changes").Object(), before.Filled()
	if len(changes.Names()) == 0 {
		changes.Refuse("lesson.noChange", nil)
	}
	for _, path := range changes.Names() {
		if !field.IsPath(path) || path == "lesson" {
			changes.Member(path).Refuse("lesson.path", nil)
			return
		}
		text = field.With(text, path, changes.Member(path).Raw())
	}
	if compare := o.Field("compare"); compare.Present() {
		compare.Int(0, len(before.Runs)-1)
	}
	if o.Err() == nil {
		r.sceneAt(changes.Value, text)
	}
}
