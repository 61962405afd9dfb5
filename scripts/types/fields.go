package main

import (
	"cmp"
	"strings"

	"sgdlab/sim/field"
)

var simple = map[field.Type]string{field.IsNumber: "number", field.IsWhole: "number", field.IsBoolean: "boolean", field.IsText: "string"}

// shape says how to declare the objects of one kind of document.
type shape struct {
	// compound gives, by path, the type of each field that holds a list, an object or one of several things.
	compound   map[string]string
	isOptional func(*field.Description) bool
}

// interfaceOf declares the fields that lie directly under a path.
func (s shape) interfaceOf(name, path string, fields []*field.Description) string {
	text := "export interface " + name + " {\n"
	for _, d := range fields {
		member, isUnder := strings.CutPrefix(d.Path, path)
		if !isUnder || strings.ContainsAny(member, ".[") {
			continue
		}
		value, isOptional := strings.CutPrefix(cmp.Or(s.compound[d.Path], simple[d.Type]), "?")
		if isOptional || s.isOptional(d) {
			member += "?"
		}
		switch {
		case value != "":
			text += "  " + member + ": " + value + ";\n"
		case d.Type == field.IsChoice:
			text += alternatives("  "+member+":", quoted(d.Choices))
		default:
			panic(d.Path + " needs a row in compound")
		}
	}
	return text + "}\n"
}

// typeName turns words such as step-decay-step into StepDecayStep.
func typeName(words string) (name string) {
	for word := range strings.SplitSeq(words, "-") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}
