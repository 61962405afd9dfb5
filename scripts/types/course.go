package main

import (
	"fmt"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/lesson"
	"sgdlab/sim/scene"
)

// wholeCourse has every field, so that each one's type is known.
const wholeCourse = `{"format": "sgdlab-course", "version": 1, "id": "a", "title": {"en": "a"}, "author": "", "lessons": [{
	"id": "a", "title": {"en": "a"}, "author": "", "glossary": false,
	"variants": [{"id": "a", "name": {},
		"scene": {"version": 1, "problem": {"kind": "two-wells", "n": 1}, "start": [0, 0], "steps": 1, "runs": [{"step": {"size": 1}, "batch": 1}]},
		"controls": [{"field": "steps", "tied": [], "label": {}, "range": [1, 2], "marks": []}]}],
	"parts": [{"id": "a", "heading": {}, "text": {}, "variant": "a", "changes": {}, "show": ["stage"], "hide": [], "at": 0, "still": false, "controls": [],
		"predict": {"question": {"en": "a"}, "options": ["a", "b"], "answer": 0, "why": {}, "panel": 0, "changes": {"steps": 2}, "compare": 0}}],
	"checks": [{"id": "a", "optionIds": ["a", "b"], "question": {"en": "a"}, "options": ["a", "b"], "answer": 0, "why": {}, "panel": 0, "part": "a"}],
	"tasks": [{"id": "a", "text": {"en": "a"}, "written": true, "variant": "a", "points": 1, "personal": false,
		"number": {"value": 1, "tolerance": 0, "relative": false},
		"goal": {"run": 0, "measure": "well", "well": "wide", "target": 1, "gradients": 1, "largestStep": 1, "largestBatch": 1, "repeats": 20, "free": ["steps"]}}]
}]}`

// The paths of the sample's objects.
const (
	inLesson  = "lessons[0]."
	inVariant = inLesson + "variants[0]."
	inControl = inVariant + "controls[0]."
	inCheck   = inLesson + "checks[0]."
	inPart    = inLesson + "parts[0]."
	inPredict = inPart + "predict."
	inTask    = inLesson + "tasks[0]."
	inGoal    = inTask + "goal."
	inNumber  = inTask + "number."
)

// courseTypes declares a course as its author saves it. A field is optional if the course is accepted without it.
func courseTypes() string {
	fields, err := lesson.DescribeCourse([]byte(wholeCourse), nil, nil)
	if err != nil {
		panic(err)
	}
	course := shape{
		isOptional: func(d *field.Description) bool {
			return lesson.CheckCourse([]byte(field.With(wholeCourse, d.Path, "")), nil, nil) == nil
		},
		compound: map[string]string{
			"format": `"sgdlab-course"`, "version": "1 | 2", "lessons": "(Lesson | string)[]",
			inLesson + "variants": "[Variant, ...Variant[]]", inLesson + "parts": "?Part[]", inLesson + "checks": "Question[]", inLesson + "tasks": "Task[]",
			inVariant + "scene": "Scene", inVariant + "controls": "ControlSpec[]",
			inPart + "variant": "string", inPart + "changes": "Record<string, unknown>", inPart + "show": "Picture[]", inPart + "hide": "number[]",
			inPart + "controls": "ControlSpec[]", inPart + "predict": "Prediction", inCheck + "part": "string",
			inControl + "styles": "number[]", inControl + "tied": "string[]", inControl + "range": "[number, number]", inControl + "marks": "string[]",
			inCheck + "options": "Text[]", inCheck + "optionIds": "string[]", inPredict + "options": "Text[]", inPredict + "changes": "Record<string, unknown>",
			inTask + "goal": "Goal", inTask + "variant": "string", inGoal + "measure": "string", inGoal + "well": "?string", inGoal + "free": "string[]",
			inTask + "number": "NumberSpec", inNumber + "value": "?number", inNumber + "of": "?(typeof computedNumbers)[number]",
		},
	}
	for _, d := range fields {
		if text, isText := strings.CutSuffix(d.Path, "."+lesson.Languages[0]); isText {
			course.compound[text] = "Text"
		}
	}
	d := declarations{"Text": "/** One text for all readers, or one for each language. */\nexport type Text = string | Partial<Record<string, string>>;\n"}
	d["Picture"] = "export type Picture = \"stage\" | PanelSpec;\n"
	for name, path := range map[string]string{
		"Course": "", "Lesson": inLesson, "Variant": inVariant, "ControlSpec": inControl, "Question": inCheck, "Prediction": inPredict, "Task": inTask, "Goal": inGoal,
		"NumberSpec": inNumber, "Part": inPart,
	} {
		d[name] = course.interfaceOf(name, path, fields)
	}
	return "import type { PanelSpec, Scene } from \"./scene\";\n" + d.String() + courseConstants()
}

// courseConstants lets the editor and the page keep within what the engine accepts.
func courseConstants() string {
	return fmt.Sprintf(`
export const computedNumbers = [%s] as const;

/** Texts count in characters, and files in megabytes. */
export const most = {
  lessons: %d,
  variants: %d,
  parts: %d,
  heading: %d,
  panels: %d,
  controls: %d,
  checks: %d,
  options: %d,
  tasks: %d,
  answer: %d,
  course: %g,
  handIn: %g,
};
`, strings.Join(quoted(lesson.ComputedNumbers()), ", "), lesson.MaxLessons, lesson.MaxVariants, lesson.MaxParts, lesson.LongestHeading, scene.MaxPanels, lesson.MaxControls, lesson.MaxChecks, lesson.MaxOptions,
		lesson.MaxTasks, lesson.LongestAnswer, lesson.MaxCourseBytes/1e6, lesson.MaxHandInBytes/1e6)
}
