package main

import (
	"fmt"
	"go/token"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sgdlab/render"
	"sgdlab/sim/data"
	"sgdlab/sim/field"
	"sgdlab/sim/figure"
	"sgdlab/sim/message"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
	"sgdlab/sim/scene"
	"sgdlab/sim/service"
	"sgdlab/sim/theory"
)

// union is a string type with its values.
type union struct {
	name   string
	values []string
}

var unions = map[reflect.Type]union{}

func addUnion[T ~string](name string, values ...T) {
	u := union{name: name}
	for _, value := range values {
		u.values = append(u.values, string(value))
	}
	unions[reflect.TypeFor[T]()] = u
}

func init() {
	addUnion("Quantity", quantity.Charted...)
	addUnion("ProblemClass", theory.Classes...)
	addUnion("Scope", scene.Scopes()...)
	addUnion("Role", data.Roles...)
	addUnion("Basis", problem.Exact, problem.Certified, problem.Measured)
	addUnion("PlaneKind", figure.Graph, figure.Map, figure.Slice, figure.Trajectory)
	addUnion("ExampleKind", figure.Curve, figure.Regions, figure.Images, figure.Parity)
	addUnion("FieldType", field.IsNumber, field.IsWhole, field.IsBoolean, field.IsChoice)
	addUnion("Presence", field.Filled, field.Switched, field.Automatic, field.Optional)
	addUnion("Scale", field.Logarithmic, field.Even, field.Decay)
}

var typedArrays = map[reflect.Kind]string{
	reflect.Float64: "Float64Array", reflect.Int: "Float64Array", reflect.Float32: "Float32Array", reflect.Int32: "Int32Array",
}

// declarations holds the text of each named type.
type declarations map[string]string

func (d declarations) String() (text string) {
	for _, name := range slices.Sorted(maps.Keys(d)) {
		text += "\n" + d[name]
	}
	return text
}

const lineWidth = 120

func quoted(values []string) (texts []string) {
	for _, value := range values {
		texts = append(texts, strconv.Quote(value))
	}
	return texts
}

// alternatives writes a union of types after a head, as the formatter would.
func alternatives(head string, types []string) string {
	if line := head + " " + strings.Join(types, " | ") + ";"; len(line) <= lineWidth {
		return line + "\n"
	}
	indent := head[:len(head)-len(strings.TrimLeft(head, " "))] + "  "
	if line := indent + strings.Join(types, " | ") + ";"; len(line) <= lineWidth {
		return head + "\n" + line + "\n"
	}
	bar := "\n" + indent + "| "
	return head + bar + strings.Join(types, bar) + ";\n"
}

// of returns how wasm/bridge hands over a value of a type. Only a field's pointer can be null.
func (d declarations) of(t reflect.Type, indent string) string {
	if u, ok := unions[t]; ok {
		d[u.name] = alternatives("export type "+u.name+" =", quoted(u.values))
		return u.name
	}
	switch t.Kind() {
	case reflect.Pointer:
		return d.of(t.Elem(), indent)
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Int, reflect.Float32, reflect.Float64:
		return "number"
	case reflect.Interface:
		return "unknown"
	case reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{d.of(t.Elem(), indent)}, t.Len()), ", ") + "]"
	case reflect.Slice:
		if name, ok := typedArrays[t.Elem().Kind()]; ok {
			return name
		}
		return d.of(t.Elem(), indent) + "[]"
	case reflect.Map:
		record := fmt.Sprintf("Record<%s, %s>", d.of(t.Key(), indent), d.of(t.Elem(), indent))
		if _, ok := unions[t.Key()]; ok {
			return "Partial<" + record + ">"
		}
		return record
	case reflect.Struct:
		return d.structure(t, indent)
	}
	panic("the bridge cannot carry a " + t.String())
}

func (d declarations) structure(t reflect.Type, indent string) string {
	name := t.Name()
	switch {
	case t.NumField() == 0:
		return "object"
	case !token.IsExported(name):
		return d.members(t, indent)
	case t != reflect.TypeFor[message.Message]():
		text := "export interface " + name + " " + d.members(t, "") + "\n"
		if d[name] != "" && d[name] != text {
			panic("two types are called " + name)
		}
		d[name] = text
	}
	return name
}

func (d declarations) members(t reflect.Type, indent string) string {
	text := "{\n"
	for member := range t.Fields() {
		name, _, isOptional := strings.Cut(member.Tag.Get("json"), ",omit")
		if name == "" || name == "-" {
			continue
		}
		value := d.of(member.Type, indent+"  ")
		if isOptional {
			name += "?"
		} else if member.Type.Kind() == reflect.Pointer {
			value += " | null"
		}
		text += fmt.Sprintf("%s  %s: %s;\n", indent, name, value)
	}
	return text + indent + "}"
}

// messageType is written out, as a message's arguments are of type any in Go.
const messageType = `/** A sentence of the catalogue, not yet put into a language. */
export interface Message {
  key: string;
  args?: Record<string, string | number | Message>;
}
`

func engineTypes() string {
	d, jobs := declarations{}, "export interface Jobs {\n"
	scopes := "\n/** What each job's answer depends on, besides its arguments. */\nexport const scopes = {\n"
	for _, name := range slices.Sorted(maps.Keys(service.Jobs)) {
		job, report := service.Jobs[name], "never"
		if job.Report != nil {
			report = d.of(job.Report, "    ")
		}
		scopes += fmt.Sprintf("  %s: %q,\n", name, job.Scope)
		jobs += fmt.Sprintf("  %s: {\n    args: %s;\n    result: %s;\n    report: %s;\n  };\n", name, d.of(job.Args, "    "), d.of(job.Result, "    "), report)
	}
	d["Jobs"] = jobs + "}\n"
	d["Message"] = messageType
	return d.String() + scopes + "} as const;\n"
}

func stageTypes() string {
	d := declarations{}
	for _, value := range []any{render.Frame{}, render.Contours{}, render.Trail{}, render.Cloud{}, render.Net{}} {
		d.of(reflect.TypeOf(value), "")
	}
	return d.String()
}
