package scene

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"sgdlab/sim/field"
	"sgdlab/sim/formula"
	"sgdlab/sim/message"
)

// Recipe is a run in pieces of Python, which package python puts into a loop. They come from the rows of
// its method, its schedule and its additions, where {name} stands for the value of a field.
type Recipe struct {
	Method MethodPython
	// Size is αₖ as an expression in k, after so many steps of WarmUp.
	Size      string
	WarmUp    int
	Additions []AdditionPython
}

// MethodPython is a method as an optimiser of torch.optim, or as lines on the tensor x, or both.
type MethodPython struct {
	// Optimiser is a class, and Arguments follow its learning rate. Decaying is the class that adds decoupled weight decay.
	Optimiser, Arguments, Decaying string
	// Setup runs once. Estimate sets g to the gradient at the point called AT.
	Setup, Estimate string
}

// AdditionPython is an addition in both kinds of loop.
type AdditionPython struct {
	// Torch runs between backward() and step(). If the method has a Decaying class, that takes DecayArgument instead.
	Torch, DecayArgument string
	// Before and After stand around the estimate on tensors. Before may set a point for it, which At names.
	Before, At, After string
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Recipe returns that of a run. It fails for a method, a schedule or an addition whose row has no Python.
func (s *Scene) Recipe(index int) (Recipe, error) {
	filled, run := s.Filled(), fmt.Sprintf("runs[%d].", index)
	var missing string
	fill := func(name, prefix string, pieces ...*string) {
		if !slices.ContainsFunc(pieces, func(piece *string) bool { return *piece != "" }) {
			missing = name
		}
		for _, piece := range pieces {
			*piece = placeholder.ReplaceAllStringFunc(*piece, func(key string) string { return s.pythonValue(filled, prefix, key[1:len(key)-1]) })
		}
	}
	method, schedule := field.At(filled, run+"method.kind").Str, field.At(filled, run+"step.kind").Str
	if schedule == lineSearch {
		schedule = "constant"
	}
	r := Recipe{Method: rowOf(methods, method).python, Size: rowOf(schedules, schedule).python, WarmUp: int(field.At(filled, run+"step.warmUp").Int())}
	fill(method, run+"method.", &r.Method.Optimiser, &r.Method.Arguments, &r.Method.Estimate)
	fill(schedule, run+"step.", &r.Size)
	for _, row := range additions {
		if a := row.Value.python; field.At(filled, run+row.Name).Float() > 0 {
			fill(row.Name, run, &a.Torch, &a.DecayArgument)
			fill(row.Name, run, &a.Before, &a.After)
			r.Additions = append(r.Additions, a)
		}
	}
	if missing != "" {
		return r, message.New("python.missing", message.Args{"name": missing})
	}
	return r, nil
}

func rowOf[T any](rows []field.Option[T], name string) T {
	return rows[slices.Index(field.Names(rows), name)].Value
}

// pythonValue writes a field's number, or the one that it follows while it is absent. mu is the problem's μ.
func (s *Scene) pythonValue(filled, prefix, name string) string {
	if name == "mu" {
		return formula.PythonNumber(s.Problem.Mu.Value)
	}
	described := s.Fields[slices.IndexFunc(s.Fields, func(d *field.Description) bool { return d.Path == prefix+name })]
	value := described.Usual
	if given := field.At(filled, prefix+name); given.Exists() {
		value = given.Float()
	}
	if described.Type == field.IsWhole {
		return strconv.Itoa(int(value))
	}
	return formula.PythonNumber(value)
}
