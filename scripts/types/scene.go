package main

import (
	"cmp"
	"fmt"
	"strings"

	"sgdlab/sim/data"
	"sgdlab/sim/field"
	"sgdlab/sim/scene"
)

// filledScene is a scene with its defaults written in. A "?" makes a field optional that the sample happens to have.
var filledScene = shape{
	isOptional: func(d *field.Description) bool { return d.Presence != field.Filled },
	compound: map[string]string{
		"problem": "ProblemSpec", "start": "number[] | { scale: number; fresh: boolean }", "sharpness": "boolean", "runs": "RunSpec[]", "view": "View",
		"steps": "?number", "epochs": "?number", "lesson": "string", "variant": "string",

		"runs[0].method": "MethodSpec", "runs[0].step": "StepSpec", "runs[0].batch": `number | "full"`,
		"runs[0].method.constants": "Record<string, number>", "runs[0].method.checked": "boolean",

		"problem.terms": "string[]", "problem.domain": "[number, number] | [number, number][]", "problem.hidden": "number[]", "problem.kappa": "?number",
		"problem.data": "ProblemData", "problem.data.x": "number[][]", "problem.data.y": "(number | string | boolean)[]", "problem.data.names": "string[]",
		"problem.data.target": "string | number", "problem.data.features": "number | (string | number)[]", "problem.data.categories": "(string | number)[]",
		"problem.data.classes": "(string | number | boolean)[]", "problem.data.header": "boolean", "problem.data.decimal": `"." | ","`,
		"problem.data.ignoreCase": "boolean", "problem.data.standardizeTarget": "?boolean", "problem.data.splitSeed": "?number",

		"view.window": "[[number, number], [number, number]]", "view.panels": "PanelSpec[]", "view.orbit": "[number, number]", "view.panels[0].lead": "boolean",
	},
}

const sample = `{"version": 1, "problem": {"kind": "least-squares", "data": {"generator": "line"}}, "start": [0], "steps": 1,
	"runs": [{"step": {"size": 1}, "batch": "full"}], "view": {"panels": [{"kind": "chart"}]}}`

// needs holds the fields that a kind cannot do without, by the name of its type.
var needs = map[string]string{
	"RuleMethod": `, "rule": "x -= g"`, "FormulaProblem": `, "terms": ["κx^2"]`,
	"LogisticProblem": `, "data": {"generator": "moons"}`, "NetworkProblem": `, "data": {"generator": "moons"}`, "LeastSquaresProblem": `, "data": {"generator": "line"}`,
}

// fieldsWith returns what the readers ask of the sample, with another value at a path.
func fieldsWith(path, value string) []*field.Description {
	text := field.With(sample, path, value)
	built, err := scene.ParseProblem([]byte(field.At(text, "problem").Raw), nil)
	if err != nil {
		panic(err)
	}
	s, err := scene.Parse([]byte(field.With(text, "start", "[0"+strings.Repeat(",0", built.Problem.Dim-1)+"]")))
	if err != nil {
		panic(err)
	}
	return s.Fields
}

// kinds declares an interface for each kind of the object at a path, and returns their names. tag is the field that names the kind.
func (d declarations) kinds(path, tag, suffix string, kinds []string, more func(kind string) string) (names []string) {
	for _, kind := range kinds {
		name := typeName(kind + "-" + suffix)
		fields := fieldsWith(path, fmt.Sprintf(`{%q: %q%s}`, tag, kind, cmp.Or(needs[name], more(kind))))
		for _, own := range fields {
			if own.Path == path+"."+tag {
				own.Choices = []string{kind}
			}
		}
		d[name], names = filledScene.interfaceOf(name, path+".", fields), append(names, name)
	}
	return names
}

const oneOf = `
type KeyOfAny<T> = T extends unknown ? keyof T : never;

/** A union in which any member's field can be read. It is undefined in a member that lacks it. */
type OneOf<T, Key extends PropertyKey = KeyOfAny<T>> = T extends unknown
  ? T & { [Absent in Exclude<Key, keyof T>]?: undefined }
  : never;
`

func (d declarations) oneOf(name string, members []string) {
	d[name] = alternatives("type Any"+name+" =", members) + fmt.Sprintf("export type %s = OneOf<Any%[1]s>;\n", name)
}

// sceneTypes declares a scene whose defaults are filled in.
func sceneTypes() string {
	d, fields := declarations{}, fieldsWith("steps", "1")
	for name, path := range map[string]string{"Scene": "", "RunSpec": "runs[0].", "View": "view."} {
		d[name] = filledScene.interfaceOf(name, path, fields)
	}
	nothing := func(string) string { return "" }
	size := func(kind string) string { return map[bool]string{true: `, "size": 1`}[kind != "pl"] }
	d["PanelSpec"] = alternatives("export type PanelSpec =", d.kinds("view.panels[0]", "kind", "spec", scene.PanelKinds(), nothing))
	d.oneOf("MethodSpec", d.kinds("runs[0].method", "kind", "method", scene.MethodKinds(), nothing))
	d.oneOf("StepSpec", d.kinds("runs[0].step", "kind", "step", scene.StepKinds(), size))
	d.oneOf("ProblemSpec", d.kinds("problem", "kind", "problem", scene.ProblemKinds(), nothing))
	sources := d.kinds("problem.data", "generator", "data", data.Generators(), nothing)
	for _, source := range [][2]string{{"BundledData", `{"dataset": "diabetes"}`}, {"TableData", `{"csv": "a,b\n1,2\n3,5"}`}, {"InlineData", `{"x": [[1]], "y": [1]}`}} {
		d[source[0]], sources = filledScene.interfaceOf(source[0], "problem.data.", fieldsWith("problem.data", source[1])), append(sources, source[0])
	}
	d.oneOf("ProblemData", sources)
	return oneOf + d.String() + list("methodKinds", scene.MethodKinds()) + list("stepKinds", scene.StepKinds()) +
		list("samplings", scene.Samplings()) + list("additions", scene.Additions())
}

// list declares the names in a table of the engine, as the formatter would.
func list(name string, items []string) string {
	head := "\nexport const " + name + " = ["
	if line := head + strings.Join(quoted(items), ", ") + "] as const;\n"; len(line)-2 <= lineWidth {
		return line
	}
	return head + "\n  " + strings.Join(quoted(items), ",\n  ") + ",\n] as const;\n"
}
