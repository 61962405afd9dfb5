// Package lesson checks lessons, courses and what students save of them, and judges their tasks. docs/authors.md describes the formats.
//
// Its errors are of type [*message.Message].
package lesson

import (
	"errors"
	"regexp"
	"slices"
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
	MaxParts    = 120
	MaxControls = 6
	MaxChecks   = 10
	MaxTasks    = 10
	MaxOptions  = 8

	LongestHeading = 200

	longestName, longestLine, longestBody = 120, 2000, 20_000
	// longestPart has room for a lead and a body of format 1 together.
	longestPart = 25_000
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
	o.Field("glossary").Or(false).Bool()
	hasParts := o.Has("parts")
	if !hasParts {
		readEssay(o)
	}
	var names []string
	var variants []variant
	list := o.Field("variants").List(1, MaxVariants)
	for _, item := range list {
		if variants = append(variants, r.readVariant(item.Object(), &names, len(list) > 1, hasParts)); o.Err() != nil || r.pacer.Err() != nil {
			return
		}
	}
	if o.Err() != nil {
		return
	}
	variantOf := func(user *field.Object) variant {
		return variants[slices.Index(names, user.Field("variant").Or(names[0]).Choice(names...))]
	}
	var parts, checks, tasks []string
	each(o.Field("parts"), MaxParts, func(part *field.Object) { r.readPart(part, &parts, variantOf(part)) })
	if !hasParts && o.Field("predict").Present() {
		r.readPrediction(o.Field("predict").Object(), variant{variants[0].scene.Filled(), variants[0].scene})
	}
	each(o.Field("checks"), MaxChecks, func(check *field.Object) {
		r.readCheck(check, &checks)
		// If that part has been removed, the check stands beside the last one.
		check.Field("part").Or("").Text(longestName)
	})
	each(o.Field("tasks"), MaxTasks, func(task *field.Object) {
		readID(task.Field("id"), &tasks)
		readText(task.Field("text"), longestLine, true)
		readDemands(task, variantOf(task).scene)
	})
}

// readEssay reads the words of a lesson or a variant of format 1, which has no parts.
func readEssay(o *field.Object) {
	readText(o.Field("lead"), longestLine, false)
	readText(o.Field("body"), longestBody, false)
}

// variant is a scene as its author wrote it, and as it was read. The second is nil if it was refused.
type variant struct {
	text  string
	scene *scene.Scene
}

func (r *reader) readVariant(o *field.Object, ids *[]string, isNamed, hasParts bool) variant {
	defer o.Close()
	readID(o.Field("id"), ids)
	readText(o.Field("name"), longestName, isNamed)
	if !hasParts {
		readEssay(o)
	}
	own := o.Field("scene").Object()
	if own.Has("lesson") {
		own.Member("lesson").Refuse("lesson.nested", nil)
	}
	if o.Err() != nil {
		return variant{}
	}
	s := r.sceneAt(own.Value, own.Raw())
	if s != nil {
		each(o.Field("controls"), MaxControls, func(control *field.Object) { readControl(control, s) })
	}
	return variant{own.Raw(), s}
}
