// Package scene reads and checks the one JSON value that describes everything on screen.
package scene

import (
	"slices"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
)

// Version is the scene format that this release reads.
const Version = 1

const longestLabel = 60

// Scene is a checked scene. Of its view, it keeps only what the engine has to compute.
type Scene struct {
	Problem *problem.Problem
	Start   []float64
	Steps   int
	Seed    uint64
	Repeats int
	Runs    []*optim.Run
	// Styles holds each run's style.
	Styles []int
	// Theory adds bounds and exact expectations to the result.
	Theory bool
	Shown  Shown
	// Defaults lists the values that stood in for absent fields.
	Defaults []field.Default
}

// Parse reads a scene. Its errors are of type [*message.Message].
func Parse(text []byte) (*Scene, error) { return ParseWith(text, problem.Parse) }

// ParseWith is Parse with another way to build the problem from its JSON, such as a cache.
func ParseWith(text []byte, build func([]byte) (*problem.Problem, error)) (*Scene, error) {
	if err := CheckSize(len(text)); err != nil {
		return nil, err
	}
	o := field.Parse("", text)
	version := o.Field("version")
	if !version.Present() {
		version.Refuse("refuse.noVersion", message.Args{"version": Version})
	} else if _, ok := version.Whole(Version, Version); !ok {
		version.Refuse("refuse.version", message.Args{"version": Version})
	}
	s := &Scene{
		Steps:   o.Field("steps").Int(1, MaxSteps),
		Seed:    o.Field("seed").Or(1).Seed(),
		Repeats: o.Field("repeats").Or(1).Int(1, MaxRepeats),
		Theory:  o.Field("theory").Or(false).Bool(),
	}
	runs := o.Field("runs").List(1, MaxRuns)
	if err := o.Err(); err != nil {
		return nil, err
	}
	if err := checkProduct(s.Steps, s.Repeats, len(runs)); err != nil {
		return nil, err
	}

	var err error
	if s.Problem, err = build([]byte(o.Field("problem").Raw())); err != nil {
		return nil, err
	}
	s.Start = o.Field("start").Vector(s.Problem.Dim)
	if !s.Problem.Defined(s.Start) {
		o.Field("start").Refuse("refuse.undefined", nil)
	}
	s.readRuns(runs)
	s.readView(o.Field("view").Or(map[string]any{}).Object())
	if lesson := o.Field("lesson"); lesson.Present() {
		lesson.Text(longestLabel)
	}
	o.Close()
	if err := o.Err(); err != nil {
		return nil, err
	}
	s.Defaults = slices.Concat(s.Problem.Defaults, o.Defaults())
	return s, s.checkWork()
}

func (s *Scene) readRuns(runs []field.Value) {
	const unstyled = -1
	var styles []field.Value
	for _, value := range runs {
		o := value.Object()
		s.Runs = append(s.Runs, optim.ReadRun(o, s.Problem, s.Steps))
		o.Field("label").Or("").Text(longestLabel)
		style, index := o.Field("style"), unstyled
		if style.Present() {
			if index = style.Int(0, MaxRuns-1); slices.Contains(s.Styles, index) {
				style.Refuse("refuse.styleTaken", nil)
			}
		}
		styles, s.Styles = append(styles, style), append(s.Styles, index)
		o.Close()
	}
	for i, style := range styles {
		for free := 0; s.Styles[i] == unstyled; free++ {
			if !slices.Contains(s.Styles, free) {
				s.Styles[i] = style.Or(free).Int(0, MaxRuns-1)
			}
		}
	}
}
