package lesson

import (
	"math"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/pace"
)

// Version is that of the courses and hand-ins that this release writes. It reads every earlier one too.
const Version = 2

// Limits on those.
const (
	MaxLessons     = 60
	MaxCourseBytes = 4_000_000
	MaxHandInBytes = 1_000_000
	// LongestAnswer counts characters.
	LongestAnswer = 5000
)

func checkSize(what string, text []byte, most int) error {
	if len(text) > most {
		return message.New("refuse.bytes", message.Args{"field": what, "size": math.Ceil(float64(len(text))/1e5) / 10, "max": most / 1e6})
	}
	return nil
}

// readFile reads a versioned document, and returns the fields that it was asked for.
func readFile(format string, text []byte, most int, read func(o *field.Object, version int)) ([]*field.Description, error) {
	if err := checkSize(format, text, most); err != nil {
		return nil, err
	}
	o := field.Parse("", text)
	if given, _ := o.Field("format").AsText(); given != format {
		o.Field("format").Refuse("lesson.format", message.Args{"format": format})
	}
	version, ok := o.Field("version").Whole(1, Version)
	if !ok {
		o.Field("version").Refuse("lesson.version", message.Args{"version": Version})
	}
	if o.Err() == nil {
		read(o, version)
		o.Close()
	}
	return o.Descriptions(), o.Err()
}

// CheckCourse checks a course. builtIn lists the ids of the lessons that it may name without holding them.
func CheckCourse(text []byte, builtIn []string, pacer *pace.Pacer) error {
	_, err := DescribeCourse(text, builtIn, pacer)
	return err
}

// DescribeCourse is [CheckCourse], and also returns the course's fields. The page's types are generated from them.
func DescribeCourse(text []byte, builtIn []string, pacer *pace.Pacer) ([]*field.Description, error) {
	return readFile("sgdlab-course", text, MaxCourseBytes, func(o *field.Object, version int) {
		readID(o.Field("id"), new([]string))
		readText(o.Field("title"), longestName, true)
		o.Field("author").Or("").Text(longestName)
		var own, named []string
		r := &reader{pacer: pacer, needsIDs: version > 1, inMiniature: true}
		for _, item := range o.Field("lessons").List(1, MaxLessons) {
			if strings.HasPrefix(item.Raw(), `"`) {
				item.Choice(builtIn...)
				readID(item, &named)
			} else if o.Err() == nil {
				r.readLesson(item.Object(), &own)
			}
		}
	})
}

// CheckHandIn checks a hand-in's form. Its attempts are checked one by one as they are judged.
func CheckHandIn(text []byte) error {
	_, err := readFile("sgdlab-hand-in", text, MaxHandInBytes, func(o *field.Object, version int) {
		o.Field("course").Text(longestName)
		if name := o.Field("name"); strings.TrimSpace(name.Text(longestName)) == "" {
			name.Refuse("lesson.blank", nil)
		}
		answers, choices := o.Field("answers").Object(), o.Field("choices").Object()
		if version == 1 {
			readFirstFormat(answers, choices)
			return
		}
		o.Field("title").Text(longestName)
		o.Field("student").Text(longestName)
		o.Field("work").Text(longestName)
		o.Field("saved").Number(0, latestTime)
		for _, lesson := range o.Field("seen").List(0, 1000) {
			lesson.Text(longestName)
		}
		for _, texts := range []*field.Object{o.Field("revision").Object(), choices} {
			for _, key := range texts.Names() {
				texts.Member(key).Text(longestName)
			}
		}
		for _, key := range answers.Names() {
			readAnswer(answers.Member(key).Object())
		}
	})
	return err
}

// latestTime, in milliseconds since 1970, is the last that a browser can write as a date.
const latestTime = 8.64e15

func readAnswer(o *field.Object) {
	defer o.Close()
	o.Field("text").Or("").Text(LongestAnswer)
	o.Field("number").Or("").Text(LongestAnswer)
	o.Field("changed").Or(0).Number(0, latestTime)
	for _, name := range []string{"attempt", "solution"} {
		o.Field(name).Or(map[string]any{}).Object()
	}
}

func readFirstFormat(answers, choices *field.Object) {
	for _, key := range answers.Names() {
		answer := answers.Member(key).Object()
		answer.Field("text").Or("").Text(LongestAnswer)
		answer.Field("scene").Or(map[string]any{}).Object()
		answer.Close()
	}
	for _, key := range choices.Names() {
		choices.Member(key).Int(0, MaxOptions-1)
	}
}
