package scene

import (
	"math"
	"strings"
	"sync"

	"sgdlab/sim/data"
	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
	"sgdlab/sim/formula"
	"sgdlab/sim/message"
	"sgdlab/sim/problem"
	"sgdlab/sim/problem/landscape"
	"sgdlab/sim/problem/linear"
	"sgdlab/sim/sheet"
)

// Built is a problem that was read from JSON. Building one may take long, so scenes can share it.
type Built struct {
	Problem *problem.Problem
	Kind    string
	// Notes say what was done to the data, and why a constant is missing or not unique.
	Notes []*message.Message
	// Formulas holds the terms of that kind of problem, and Spread is that of two wells.
	Formulas []*formula.Formula
	Spread   float64
	defaults []field.Default
	fields   []*field.Description
}

// problems has one row per kind. A reader may add notes, and returns nil after a fault.
var problems = []field.Option[func(*field.Object, *Built) *problem.Problem]{
	{Name: "two-wells", Value: readTwoWells},
	{Name: "logistic", Value: readLinear(dataset.TwoClasses, linear.Logistic)},
	{Name: "least-squares", Value: readLinear(dataset.Regression, linear.LeastSquares)},
	{Name: "formula", Value: readFormula},
	{Name: "network", Value: readNetwork},
}

// ProblemKinds lists the kinds of problem.
func ProblemKinds() []string { return field.Names(problems) }

// ParseProblem builds what a scene's "problem" field describes. Unless table is nil, it stands in for the "csv" text.
func ParseProblem(text []byte, table *sheet.Source) (*Built, error) {
	o := field.Parse("problem", text)
	o.Attach(table)
	kind := field.Pick(o.Field("kind"), problems)
	if err := o.Err(); err != nil {
		return nil, err
	}
	built := &Built{Kind: kind.Name}
	built.Problem = kind.Value(o, built)
	o.Close()
	if err := o.Err(); err != nil {
		return nil, err
	}
	if caveat := built.Problem.Caveat; caveat != "" {
		built.Notes = append(built.Notes, message.New("problem."+string(caveat), nil))
	}
	built.defaults, built.fields = o.Defaults(), o.Descriptions()
	return built, nil
}

func readTwoWells(o *field.Object, built *Built) *problem.Problem {
	n, spread := o.Field("n").Or(32).Int(1, 256), o.Field("spread").Or(0.3).Number(0, 1)
	if o.Err() != nil {
		return nil
	}
	built.Spread = spread
	return landscape.TwoWells(n, spread)
}

func readRidge(o *field.Object) float64 { return o.Field("l2").Or(0).Number(0, field.Huge) }

// readTable returns nil after a fault.
func (b *Built) readTable(o *field.Object, task dataset.Task) *dataset.Table {
	table := data.Read(o.Field("data").Object(), task)
	if table == nil {
		return nil
	}
	b.Notes = append(b.Notes, table.Notes...)
	return &table.Table
}

func readLinear(task dataset.Task, build func(*dataset.Table, linear.Options) *problem.Problem) func(*field.Object, *Built) *problem.Problem {
	return func(o *field.Object, built *Built) *problem.Problem {
		options := linear.Options{L2: readRidge(o), Intercept: o.Field("intercept").Or(false).Bool()}
		if table := built.readTable(o, task); table != nil {
			return build(table, options)
		}
		return nil
	}
}

func readFormula(o *field.Object, built *Built) *problem.Problem {
	// mostOperations, over all terms, keeps the search for constants to about a second.
	const mostTerms, mostOperations = 64, 2000
	kappa := sync.OnceValue(func() float64 {
		return o.Field("kappa").Or(10).Sliding(field.LogSlider(1, 1000)).Number(-field.Huge, field.Huge)
	})
	if o.Has("kappa") {
		kappa()
	}
	var terms []*formula.Formula
	var operations int
	for _, item := range o.Field("terms").List(1, mostTerms) {
		term, mistake := formula.ParseWith(item.Text(math.MaxInt32), kappa)
		if mistake != nil {
			item.Reject(mistake)
			return nil
		}
		if term.Indexed != "" {
			built.Notes = append(built.Notes, message.New("problem.indexed", message.Args{"text": term.Indexed}))
		}
		terms, operations = append(terms, term), operations+term.Operations
	}
	if operations > mostOperations {
		o.Field("terms").Refuse("refuse.operations", message.Args{"operations": operations, "max": mostOperations})
	}
	domain := readDomain(o.Field("domain").Or([]any{-10, 10}))
	if o.Err() != nil {
		return nil
	}
	built.Formulas = terms
	// The domain need not follow each edit that adds or drops y.
	return landscape.Formulas(terms, problem.Box{domain[0], domain[len(domain)-1]}[:landscape.Variables(terms)])
}

// readDomain takes one interval for all variables, or an interval for each.
func readDomain(v field.Value) (box problem.Box) {
	if strings.Count(v.Raw(), "[") <= 1 {
		return problem.Box{v.Interval()}
	}
	for _, side := range v.List(1, 2) {
		box = append(box, side.Interval())
	}
	return box
}
