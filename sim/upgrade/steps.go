package upgrade

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/data"
	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/sheet"
)

// steps has one row for each reading that a release has changed. Each returns nil where it does not apply, and once it has been taken.
var steps = []func(*attempt) *step{
	misreadRule, totals, mergedCase, ignoredFields, wordsAmongNumbers, columnsOfAmounts, tooMuchMemory, tooMuchWork,
}

func (a *attempt) has(path string) bool { return field.At(a.Text, path).Exists() }

// misreadRule lets a rule run that is now refused. The scene's own notes then mark the mistake.
func misreadRule(a *attempt) *step {
	path := strings.TrimSuffix(a.faultyField(), "rule") + "checked"
	if !a.refusedFor("rule.stuck", "rule.stepPower") {
		return nil
	}
	return set(path, false, nil)
}

// totals drops a row of totals, which the table's own notes then name.
func totals(a *attempt) *step {
	if !a.refusedFor("table.total", "table.sums") || field.At(a.Text, "problem.data.dropRows").Bool() {
		return nil
	}
	return set("problem.data.dropRows", true, message.New("table.totalDropped", a.fault.Args))
}

// mergedCase answers softmax's question as earlier releases did: they merged such labels, unless only one class would be left of two.
func mergedCase(a *attempt) *step {
	if !a.refusedFor("table.case") {
		return nil
	}
	if a.fault.Args["labels"] == 2 {
		return set("problem.data.ignoreCase", false, nil)
	}
	return set("problem.data.ignoreCase", true, message.New("upgrade.case", a.fault.Args))
}

// isAboutData reports whether the table is refused, or no longer has as many parameters as the start.
func (a *attempt) isAboutData() bool {
	path := a.faultyField()
	return path == "start" && a.refusedFor("refuse.length") || strings.HasPrefix(path, "problem.data")
}

// ignoredFields takes away what once had no effect, if the scene fails with it: softmax's classes, and ignoreCase set to false.
func ignoredFields(a *attempt) *step {
	if !a.isAboutData() {
		return nil
	}
	ignored := func(name string) *step {
		return set("problem.data."+name, nil, message.New("upgrade.ignored", message.Args{"name": name}))
	}
	switch {
	case field.At(a.Text, "problem.loss").Str == "softmax" && a.has("problem.data.classes"):
		return ignored("classes")
	case field.At(a.Text, "problem.data.ignoreCase").Raw == "false" && !a.hasChanged("problem.data.ignoreCase"):
		return ignored("ignoreCase")
	}
	return nil
}

// sheet returns the scene's table, or nil if it has none of the user's own.
func (a *attempt) sheet() *sheet.Sheet {
	if !a.has("problem.data.csv") {
		return nil
	}
	o := field.Parse("data", []byte(field.At(a.Text, "problem.data").Raw))
	o.Attach(a.table)
	return data.OpenSheet(o)
}

// wordsAmongNumbers keeps dropping the rows with "many" in a column of 1, 2 and "many". The page now writes categories into what it saves.
func wordsAmongNumbers(a *attempt) *step {
	droppedRows := field.At(a.Text, "problem.data.dropRows").Bool() && !a.hasChanged("problem.data.dropRows")
	if !droppedRows || a.has("problem.data.categories") || !a.has("problem.data.features") {
		return nil
	}
	built, err := a.build([]byte(field.At(a.Text, "problem").Raw))
	if err != nil {
		return nil
	}
	at := slices.IndexFunc(built.Notes, func(note *message.Message) bool { return note.Key == "table.category" })
	if at < 0 {
		return nil
	}
	return set("problem.data.categories", []string{}, message.New("upgrade.category", built.Notes[at].Args))
}

// columnsOfAmounts leaves out the columns that hold only amounts such as (1.25), which the first release took for text.
func columnsOfAmounts(a *attempt) *step {
	if !a.isAboutData() || a.has("problem.data.features") {
		return nil
	}
	s := a.sheet()
	if s == nil {
		return nil
	}
	target := s.Columns[len(s.Columns)-1]
	if a.has("problem.data.target") {
		target = data.ChooseColumn(s, field.Parse("data", []byte(field.At(a.Text, "problem.data").Raw)).Field("target"))
	}
	var features []string
	var note *message.Message
	for _, column := range s.Columns {
		switch {
		case column == target || column.IsText() || s.RoleOf(column) == sheet.ID:
		case column.Amounts == column.Numeric:
			note = message.New("upgrade.amounts", message.Args{"column": column.Name, "cell": column.FirstAmount.Text})
		default:
			features = append(features, column.Name)
		}
	}
	if note == nil {
		return nil
	}
	return set("problem.data.features", features, note)
}

// tooMuchMemory gives plain SGD to a run whose stored gradients would crash the page.
func tooMuchMemory(a *attempt) *step {
	if !a.refusedFor("refuse.memory") {
		return nil
	}
	path := a.faultyField()
	return set(path, "sgd", message.New("upgrade.memory", message.Args{"method": strings.ToUpper(field.At(a.Text, path).Str), "size": a.fault.Args["size"]}))
}

// tooMuchWork lowers the repeats of a scene from the first release, which undercounted some work and had no networks.
func tooMuchWork(a *attempt) *step {
	if !a.refusedFor("refuse.work") || field.At(a.Text, "problem.kind").Str == "network" {
		return nil
	}
	was := field.At(a.Text, "repeats").Float()
	now := int(was / a.fault.Args["times"].(float64))
	if now < 1 {
		return nil
	}
	return set("repeats", now, message.New("upgrade.work", message.Args{"was": was, "now": now}))
}

// movedStarts tells of each rule whose copy of x started at zero when it was saved. The page now writes checked into such a method.
func (a *attempt) movedStarts() (notes []*message.Message) {
	if floats.Norm(a.Scene.Start, 1) == 0 {
		return nil
	}
	for i, method := range a.Scene.Methods {
		path := fmt.Sprintf("runs[%d].method.checked", i)
		if method.Typed == nil || a.has(path) && !a.hasChanged(path) {
			continue
		}
		for _, name := range method.Typed.CopiesOfX() {
			notes = append(notes, message.New("upgrade.copy", message.Args{"run": i + 1, "text": name}))
		}
	}
	return notes
}
