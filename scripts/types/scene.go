package main

import (
	"cmp"
	"fmt"
	"strings"

	"sgdlab/sim/field"
	"sgdlab/sim/scene"
)

// compound gives the types of the fields that hold a list, an object or one of several things. A "?" makes one optional.
var compound = map[string]string{
	"problem": "ProblemSpec", "start": "number[] | { scale: number; fresh: boolean }", "sharpness": "boolean", "runs": "RunSpec[]", "view": "View", "steps": "?number", "epochs": "?number", "lesson": "string",
	"variant": "string", "view.panels[0].lead": "boolean",
	"runs[0].method": "{\n    kind: string;\n    rule?: string;\n    constants?: Record<string, number>;\n    checked?: boolean;\n    [setting: string]: unknown;\n  }",
	"runs[0].step":   "{ kind: string; size?: number; offset?: number; warmUp?: number }",
	"runs[0].batch":  `number | "full"`, "runs[0].sampling": "string",
	"view.window": "[[number, number], [number, number]]", "view.panels": "PanelSpec[]", "view.orbit": "[number, number]",
}

var simple = map[field.Type]string{field.IsNumber: "number", field.IsWhole: "number", field.IsBoolean: "boolean", field.IsText: "string"}

const problemSpec = `export interface ProblemSpec {
  kind: string;
  data?: Record<string, unknown>;
  [field: string]: unknown;
}
`

// fieldsWith returns what the readers ask of a scene with one panel.
func fieldsWith(panel string) []*field.Description {
	s, err := scene.Parse(fmt.Appendf(nil, `{"version": 1, "problem": {"kind": "two-wells", "n": 1}, "start": [0, 0], "steps": 1,
		"runs": [{"step": {"size": 1}, "batch": 1}], "view": {"panels": [{"kind": %q}]}}`, panel))
	if err != nil {
		panic(err)
	}
	return s.Fields
}

// interfaceOf declares the fields that lie directly under a path.
func interfaceOf(name, path string, fields []*field.Description) string {
	text := "export interface " + name + " {\n"
	for _, d := range fields {
		member, isUnder := strings.CutPrefix(d.Path, path)
		if !isUnder || strings.ContainsAny(member, ".[") {
			continue
		}
		value, isOptional := strings.CutPrefix(cmp.Or(compound[d.Path], simple[d.Type]), "?")
		if isOptional || d.Presence != field.Filled {
			member += "?"
		}
		switch {
		case value != "":
			text += "  " + member + ": " + value + ";\n"
		case d.Type == field.IsChoice:
			text += alternatives("  "+member+":", d.Choices)
		default:
			panic(d.Path + " needs a row in compound")
		}
	}
	return text + "}\n"
}

// sceneTypes declares a scene whose defaults are filled in.
func sceneTypes() string {
	d, specs := declarations{"ProblemSpec": problemSpec}, ""
	for _, kind := range scene.PanelKinds() {
		fields, name := fieldsWith(kind), ""
		for word := range strings.SplitSeq(kind+"-spec", "-") {
			name += strings.ToUpper(word[:1]) + word[1:]
		}
		for _, own := range fields {
			if own.Path == "view.panels[0].kind" {
				own.Choices = []string{kind}
			}
		}
		d[name], specs = interfaceOf(name, "view.panels[0].", fields), specs+"\n  | "+name
		d["Scene"], d["RunSpec"], d["View"] = interfaceOf("Scene", "", fields), interfaceOf("RunSpec", "runs[0].", fields), interfaceOf("View", "view.", fields)
	}
	d["PanelSpec"] = "export type PanelSpec =" + specs + ";\n"
	return d.String() + list("methodKinds", scene.MethodKinds()) + list("stepKinds", scene.StepKinds()) +
		list("samplings", scene.Samplings()) + list("additions", scene.Additions())
}

// list declares the names in a table of the engine, as the formatter would.
func list(name string, items []string) string {
	head := "\nexport const " + name + " = ["
	if line := head + `"` + strings.Join(items, `", "`) + "\"] as const;\n"; len(line)-2 <= 120 {
		return line
	}
	return head + "\n  \"" + strings.Join(items, "\",\n  \"") + "\",\n] as const;\n"
}
