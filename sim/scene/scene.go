// Package scene reads and checks the one JSON value that describes everything on screen, and makes typed values of it.
package scene

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
)

// Version is the scene format that this release reads.
const Version = 1

const longestLabel, longestName = 60, 200

// Scene is a checked scene. Of its view, it keeps only what the engine has to compute.
type Scene struct {
	*Built
	// Notes are those of the problem, and then those on the runs.
	Notes []*message.Message
	// Start is the one that is given, or else the first that the seed draws.
	Start   []float64
	Seed    uint64
	Repeats int
	// Runs, Methods and RunIDs have an item for each run. A run's id is the number in its field "style": it stays
	// the same when other runs are removed, and also picks the run's colour.
	Runs    []*optim.Run
	Methods []Method
	RunIDs  []int
	// Theory adds bounds and exact expectations to the result.
	Theory bool
	// Sharpness adds that of each repeat's last iterate.
	Sharpness bool
	Shown     Shown
	// Defaults lists the values that stood in for absent fields, and Fields describes all fields.
	Defaults []field.Default
	Fields   []*field.Description

	text string
	// draw is nil for a start that is given.
	draw        *draw
	seedOffsets []uint64
	// One of these is zero.
	steps, epochs int
}

// Parse reads a scene. Its errors are of type [*message.Message].
func Parse(text []byte) (*Scene, error) {
	return ParseWith(text, func(problem []byte) (*Built, error) { return ParseProblem(problem, nil) })
}

// ParseWith is Parse with another way to build the problem from its JSON, such as a cache.
func ParseWith(text []byte, build func([]byte) (*Built, error)) (*Scene, error) {
	if err := CheckSize(len(text)); err != nil {
		return nil, err
	}
	o := field.Parse("", text)
	readVersion(o.Field("version"))
	s := &Scene{text: o.Raw()}
	s.readLength(o)
	s.Seed, s.Repeats = o.Field("seed").Or(1).Seed(), o.Field("repeats").Or(1).Int(1, MaxRepeats)
	s.Theory = o.Field("theory").Or(false).Bool()
	if sharpness := o.Field("sharpness"); sharpness.Present() {
		s.Sharpness = sharpness.Bool()
	}
	runs := o.Field("runs").List(1, MaxRuns)
	// What can be refused without the problem is refused before that is built.
	if err := cmp.Or(o.Err(), checkProduct(s.steps*s.Repeats*len(runs))); err != nil {
		return nil, err
	}

	var err error
	if s.Built, err = build([]byte(o.Field("problem").Raw())); err != nil {
		return nil, err
	}
	s.Notes = slices.Clone(s.Built.Notes)
	s.readStart(o.Field("start"))
	s.readRuns(runs)
	s.readView(o.Field("view").Or(map[string]any{}).Object())
	if lesson := o.Field("lesson"); lesson.Present() {
		// A lesson of the user's own changes no number. Package lesson reads it.
		if !strings.HasPrefix(lesson.Raw(), "{") {
			lesson.Text(longestName)
		}
	}
	if variant := o.Field("variant"); variant.Present() {
		variant.Text(longestLabel)
	}
	o.Close()
	if err := o.Err(); err != nil {
		return nil, err
	}
	s.Defaults, s.Fields = slices.Concat(s.defaults, o.Defaults()), slices.Concat(s.fields, o.Descriptions())
	return s, s.checkWork()
}

func readVersion(version field.Value) {
	if !version.Present() {
		version.Refuse("refuse.noVersion", message.Args{"version": Version})
	} else if _, ok := version.Whole(Version, Version); !ok {
		version.Refuse("refuse.version", message.Args{"version": Version})
	}
}

func (s *Scene) readLength(o *field.Object) {
	if !o.Has("epochs") {
		s.steps = o.Field("steps").Int(1, MaxSteps)
		o.Field("epochs")
		return
	}
	if steps := o.Field("steps"); steps.Present() {
		steps.Refuse("refuse.stepsAndEpochs", nil)
	}
	s.epochs = o.Field("epochs").Int(1, MaxSteps)
}

// Filled returns the scene's JSON with its defaults written in.
func (s *Scene) Filled() string {
	text := s.text
	for _, fallback := range s.Defaults {
		text = field.With(text, fallback.Path, jsonOf(fallback.Value))
	}
	return text
}

func jsonOf(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// Steps returns the number of steps of the longest run.
func (s *Scene) Steps() (steps int) {
	for _, run := range s.Runs {
		steps = max(steps, run.Steps)
	}
	return steps
}

// ByEpochs reports whether the runs share a number of epochs, and not of steps.
func (s *Scene) ByEpochs() bool { return s.epochs > 0 }

// Experiment returns a run with what a script is told of it.
func (s *Scene) Experiment(run int) ensemble.Experiment {
	e := s.repeatsOf(run)
	e.Theory, e.FinalSharpness, e.KeepFinals = s.Theory, s.Sharpness, true
	return e
}
