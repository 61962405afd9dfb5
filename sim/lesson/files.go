package lesson

import (
	"math"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/pace"
)

// Version is that of courses, hand-ins and stored progress.
const Version = 1

// Limits on those.
const (
	MaxLessons     = 60
	MaxCourseBytes = 4_000_000
	// MaxWorkBytes limits a hand-in, and the progress that it is made from.
	MaxWorkBytes  = 1_000_000
	longestAnswer = 5000
)

func checkSize(what string, text []byte, most int) error {
	if len(text) > most {
		return message.New("refuse.bytes", message.Args{"field": what, "size": math.Ceil(float64(len(text))/1e5) / 10, "max": most / 1e6})
	}
	return nil
}

// readFile reads a versioned document, and returns the fields that it was asked for.
func readFile(format string, text []byte, most int, read func(*field.Object)) ([]*field.Description, error) {
	if err := checkSize(format, text, most); err != nil {
		return nil, err
	}
	o := field.Parse("", text)
	if given, _ := o.Field("format").AsText(); given != format {
		o.Field("format").Refuse("lesson.format", message.Args{"format": format})
	}
	if _, ok := o.Field("version").Whole(Version, Version); !ok {
		o.Field("version").Refuse("lesson.version", message.Args{"version": Version})
	}
	if o.Err() == nil {
		read(o)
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
	return readFile("sgdlab-course", text, MaxCourseBytes, func(o *field.Object) {
		readID(o.Field("id"), new([]string))
		readText(o.Field("title"), longestName, true)
		var own, named []string
		r := newReader(pacer)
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

// CheckHandIn checks a hand-in's form. Its scenes are checked one by one as they are judged.
func CheckHandIn(text []byte) error {
	_, err := readFile("sgdlab-hand-in", text, MaxWorkBytes, func(o *field.Object) {
		o.Field("course").Text(longestName)
		if name := o.Field("name"); strings.TrimSpace(name.Text(longestName)) == "" {
			name.Refuse("lesson.blank", nil)
		}
		answers, choices := o.Field("answers").Object(), o.Field("choices").Object()
		for _, key := range answers.Names() {
			answer := answers.Member(key).Object()
			answer.Field("text").Or("").Text(longestAnswer)
			answer.Field("scene").Or(map[string]any{}).Object()
			answer.Close()
		}
		for _, key := range choices.Names() {
			choices.Member(key).Int(0, MaxOptions-1)
		}
	})
	return err
}
