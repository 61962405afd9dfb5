// Package field reads JSON strictly and names the field at fault.
//
// The first fault sticks and later reads return harmless values, so a reader
// states its fields in a row and asks for [Object.Err] once.
package field

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"sgdlab/sim/message"
)

// Huge bounds the size of any number in a scene, so that its fourth power is finite.
const Huge = 1e50

// Value is one JSON value and its place in the document.
type Value struct {
	path string
	// item counts from 1 for an item of the list at path. Writing out the path of each number of a table would be slow.
	item int
	raw  string // empty when absent
	// misspelt is the field that seems to stand for an absent one.
	misspelt string
	doc      *document
	// description is nil for the items of a list.
	description *Description
}

func (v Value) place() string {
	if v.item == 0 {
		return v.path
	}
	return fmt.Sprintf("%s[%d]", v.path, v.item-1)
}

// Default records a value that stood in for an absent field.
type Default struct {
	Path  string `json:"path"`
	Value any    `json:"value"`
}

type document struct {
	fault        *message.Message
	defaults     []Default
	descriptions []*Description
	attachment   any
}

// Present reports whether the document holds this value.
func (v Value) Present() bool { return v.raw != "" }

// Raw returns the value's JSON text.
func (v Value) Raw() string { return v.raw }

// Or makes the field optional, with fallback as its default.
func (v Value) Or(fallback any) Value {
	if !v.Present() {
		raw, _ := json.Marshal(fallback)
		v.description.Presence = Filled
		v.raw = string(raw)
		v.doc.defaults = append(v.doc.defaults, Default{v.place(), fallback})
	}
	return v
}

// Refuse records a fault in this value, unless an earlier one stands.
func (v Value) Refuse(key string, args message.Args) {
	if v.doc.fault != nil {
		return
	}
	if args == nil {
		args = message.Args{}
	}
	args["field"] = v.place()
	if v.path == "" {
		args["field"] = "scene"
	}
	args["got"] = v.excerpt()
	// Of an absent field, a reader can only say that it is no number or no list. That it is absent says more.
	switch wantsValue := strings.HasPrefix(key, "refuse.") && key != "refuse.noVersion"; {
	case !v.Present() && v.misspelt != "" && wantsValue:
		key, args["typed"] = "refuse.misspelt", v.misspelt
	case !v.Present() && wantsValue:
		key = "refuse.missing"
	}
	v.doc.fault = message.New(key, args)
}

// Reject records a fault that another package has found in this value.
func (v Value) Reject(err error) {
	fault := message.Of(err)
	v.Refuse(fault.Key, maps.Clone(fault.Args))
}

func (v Value) excerpt() string {
	const longest = 40
	if len(v.raw) <= longest {
		return v.raw
	}
	return strings.ToValidUTF8(v.raw[:longest], "") + "…"
}

// Float returns the value if it is a finite number.
func (v Value) Float() (float64, bool) {
	number, err := strconv.ParseFloat(v.raw, 64)
	return number, err == nil
}

// Number reads a number from low to high.
func (v Value) Number(low, high float64) float64 {
	v.describe(IsNumber)
	number, ok := v.Float()
	if !ok || number < low || number > high {
		v.Refuse("refuse.number", message.Args{"min": low, "max": high})
		return low
	}
	return number
}

// Positive reads a number above zero.
func (v Value) Positive() float64 {
	v.describe(IsNumber)
	number, ok := v.Float()
	if !ok || number <= 0 || number > Huge {
		v.Refuse("refuse.positive", message.Args{"max": Huge})
		return 1
	}
	return number
}

// Whole returns the value if it is a whole number from low to high.
func (v Value) Whole(low, high int) (int, bool) {
	v.describe(IsWhole)
	number, ok := v.Float()
	if !ok || number != math.Trunc(number) || number < float64(low) || number > float64(high) {
		return low, false
	}
	return int(number), true
}

// Int reads a whole number from low to high.
func (v Value) Int(low, high int) int {
	number, ok := v.Whole(low, high)
	if !ok {
		v.Refuse("refuse.integer", message.Args{"min": low, "max": high})
	}
	return number
}

// Seed reads any whole number that JSON carries exactly, from zero up.
func (v Value) Seed() uint64 { return uint64(v.Int(0, 1<<53-1)) }

// Bool reads true or false.
func (v Value) Bool() bool {
	v.describe(IsBoolean)
	text := v.raw
	if text != "true" && text != "false" {
		v.Refuse("refuse.boolean", nil)
	}
	return text == "true"
}

// AsText returns the value if it is a string.
func (v Value) AsText() (string, bool) {
	if !strings.HasPrefix(v.raw, `"`) {
		return "", false
	}
	return strings.ToValidUTF8(gjson.Parse(v.raw).Str, "\ufffd"), true
}

// Text reads a string of at most longest characters.
func (v Value) Text(longest int) string {
	v.describe(IsText)
	text, ok := v.AsText()
	if !ok || utf8.RuneCountInString(text) > longest {
		v.Refuse("refuse.text", message.Args{"max": longest})
		return ""
	}
	return text
}

// Choice reads one of the allowed strings.
func (v Value) Choice(allowed ...string) string {
	if v.description != nil {
		v.description.Type, v.description.Choices = IsChoice, allowed
	}
	text, _ := v.AsText()
	if !slices.Contains(allowed, text) {
		v.Refuse("refuse.choice", message.Args{"allowed": strings.Join(allowed, ", ")})
		return allowed[0]
	}
	return text
}

// Option is a row of a table of named alternatives.
type Option[T any] struct {
	Name  string
	Value T
}

// Pick reads the name of one of the options and returns that row.
func Pick[T any](v Value, options []Option[T]) Option[T] {
	names := Names(options)
	return options[slices.Index(names, v.Choice(names...))]
}

// OneOf reads one of the allowed strings of any type.
func OneOf[T ~string](v Value, allowed []T) T {
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	return T(v.Choice(names...))
}

// Names lists a table's names.
func Names[T any](options []Option[T]) []string {
	names := make([]string, len(options))
	for i, option := range options {
		names[i] = option.Name
	}
	return names
}

// List reads a list of shortest to longest items. It is empty after a fault.
func (v Value) List(shortest, longest int) []Value {
	var items []Value
	isList, path := strings.HasPrefix(v.raw, "["), v.place()
	if isList {
		gjson.Parse(v.raw).ForEach(func(_, item gjson.Result) bool {
			items = append(items, Value{path: path, item: len(items) + 1, raw: item.Raw, doc: v.doc})
			return len(items) <= longest
		})
	}
	if !isList || len(items) < shortest || len(items) > longest {
		if shortest == longest {
			v.Refuse("refuse.length", message.Args{"length": shortest})
		}
		v.Refuse("refuse.list", message.Args{"min": shortest, "max": longest})
		return nil
	}
	return items
}

// Vector reads a list of exactly length numbers.
func (v Value) Vector(length int) []float64 {
	vector := make([]float64, length)
	for i, item := range v.List(length, length) {
		vector[i] = item.Number(-Huge, Huge)
	}
	return vector
}

// Interval reads [low, high].
func (v Value) Interval() [2]float64 {
	ends := [2]float64(v.Vector(2))
	if ends[0] >= ends[1] {
		v.Refuse("refuse.interval", nil)
		return [2]float64{0, 1}
	}
	return ends
}
