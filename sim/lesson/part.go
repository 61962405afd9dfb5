package lesson

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/scene"
)

// maxPictures limits what one part shows.
const maxPictures = 2

// changed returns a variant with other values at some paths.
func (r *reader) changed(changes *field.Object, v variant) variant {
	for _, path := range changes.Names() {
		if !field.IsPath(path) || path == "lesson" {
			changes.Member(path).Refuse("lesson.path", nil)
		} else {
			v.text = field.With(v.text, path, changes.Member(path).Raw())
		}
	}
	if changes.Err() != nil {
		return variant{}
	}
	if len(changes.Names()) > 0 {
		v.scene = r.sceneAt(changes.Value, v.text)
	}
	return v
}

func (r *reader) readPart(o *field.Object, ids *[]string, base variant) {
	readID(o.Field("id"), ids)
	readText(o.Field("heading"), LongestHeading, false)
	readText(o.Field("text"), longestPart, false)
	own := r.changed(o.Field("changes").Or(map[string]any{}).Object(), base)
	if own.scene == nil {
		return
	}
	if show := o.Field("show"); show.Present() {
		r.readPictures(show, own)
	}
	for _, run := range o.Field("hide").Or([]any{}).List(0, scene.MaxRuns) {
		readRunID(run, own.scene)
	}
	o.Field("at").Or(0).Number(0, math.MaxInt64)
	o.Field("still").Or(false).Bool()
	each(o.Field("controls"), MaxControls, func(control *field.Object) { readControl(control, own.scene) })
	if predict := o.Field("predict"); predict.Present() {
		r.readPrediction(predict.Object(), own)
	}
}

// readPictures reads a list of which each item is "stage" or a panel.
func (r *reader) readPictures(v field.Value, own variant) {
	var panels []string
	for _, picture := range v.List(1, maxPictures) {
		if strings.HasPrefix(picture.Raw(), "{") {
			panels = append(panels, picture.Raw())
		} else {
			picture.Choice("stage")
		}
	}
	if len(panels) > 0 {
		r.sceneAt(v, field.With(own.text, "view.panels", "["+strings.Join(panels, ",")+"]"))
	}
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
