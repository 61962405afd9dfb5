package field

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
)

var (
	pathPattern = regexp.MustCompile(`^\pL[\pL\pN_]*(\.\pL[\pL\pN_]*|\[\d{1,3}\])*$`)
	dotted      = strings.NewReplacer("[", ".", "]", "")
)

// IsPath reports whether a text is a path such as runs[0].step.size. [At] and [With] need one.
func IsPath(text string) bool { return pathPattern.MatchString(text) }

// At returns the value at a path of a JSON text.
func At(text, path string) gjson.Result { return gjson.Get(text, dotted.Replace(path)) }

// With returns a JSON text with another value at a path, or without the field if the value is empty or null.
func With(text, path, value string) string {
	// The only error is a path that leads through a list by name. It changes nothing.
	if value == "" || value == "null" {
		text, _ = sjson.Delete(text, dotted.Replace(path))
	} else if changed, err := sjson.SetRaw(text, dotted.Replace(path), value); err == nil {
		text = changed
	}
	return text
}
