package field

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"sgdlab/sim/message"
)

// Object is a JSON object that remembers which fields were asked for.
type Object struct {
	Value
	members map[string]string
	known   []string
	// described has an item for each that is known.
	described []*Description
}

// Parse starts reading a document whose root, at path, is an object.
func Parse(path string, text []byte) *Object {
	root := Value{path: path, raw: string(bytes.TrimSpace(text)), doc: &document{}}
	if excess := CheckBulk(root.raw); excess != nil {
		root.Reject(excess)
		return &Object{Value: root}
	}
	if position := SyntaxError(text); root.Present() && position > 0 {
		root.Refuse("refuse.json", message.Args{"position": position})
		return &Object{Value: root}
	}
	return root.Object()
}

// SyntaxError returns the place of the character at which a text stops being JSON, counted from 1, or zero if it is valid.
func SyntaxError(text []byte) int {
	// The standard decoder is many times slower, but says where the mistake is.
	var syntax *json.SyntaxError
	if gjson.ValidBytes(text) || !errors.As(json.Unmarshal(text, new(any)), &syntax) {
		return 0
	}
	return utf8.RuneCount(text[:syntax.Offset])
}

// Object reads an object.
func (v Value) Object() *Object {
	object := &Object{Value: v, members: map[string]string{}}
	switch {
	case !v.Present():
		v.Refuse("refuse.missing", nil)
	case v.raw[0] != '{':
		v.Refuse("refuse.object", nil)
	default:
		for name, member := range gjson.Parse(v.raw).ForEach {
			object.members[name.Str] = member.Raw
		}
	}
	return object
}

// Field returns the named member, present or not.
func (o *Object) Field(name string) Value {
	at := slices.Index(o.known, name)
	if at < 0 {
		at, o.known = len(o.known), append(o.known, name)
	}
	v := o.Member(name)
	if at == len(o.described) {
		description := &Description{Path: v.path, Presence: Optional}
		if v.Present() {
			description.Presence = Filled
		}
		o.described, o.doc.descriptions = append(o.described, description), append(o.doc.descriptions, description)
	}
	v.description = o.described[at]
	return v
}

// Names lists the members that are present, sorted.
func (o *Object) Names() []string { return slices.Sorted(maps.Keys(o.members)) }

// Has reports whether the member is present, without making it a known field.
func (o *Object) Has(name string) bool { return o.members[name] != "" }

// Member is Field without making it a known field.
func (o *Object) Member(name string) Value {
	path := name
	if outer := o.place(); outer != "" {
		path = outer + "." + name
	}
	v := Value{path: path, raw: o.members[name], doc: o.doc}
	if !v.Present() {
		v.misspelt = o.misspelling(name)
	}
	return v
}

// Close refuses any member that nobody asked for: a misspelt field must not
// quietly fall back to a default.
func (o *Object) Close() {
	for _, name := range o.Names() {
		if !slices.Contains(o.known, name) {
			o.Member(name).Refuse("refuse.unknown", message.Args{"allowed": strings.Join(o.known, ", ")})
		}
	}
}

// Err returns the document's first fault as a [*message.Message], or nil.
func (o *Object) Err() error {
	if o.doc.fault == nil {
		return nil
	}
	return o.doc.fault
}

// Defaults lists the defaults that the whole document has used so far, outer fields first.
func (o *Object) Defaults() []Default { return o.doc.defaults }

// Attach gives the document something that is too large to be written into it.
func (o *Object) Attach(attachment any) { o.doc.attachment = attachment }

// Attachment returns what is attached to the document, or nil.
func (o *Object) Attachment() any { return o.doc.attachment }
