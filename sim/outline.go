package sim

import (
	"slices"
	"strings"

	"sgdlab/sim/data"
	"sgdlab/sim/ensemble"
	"sgdlab/sim/field"
	"sgdlab/sim/figure"
	"sgdlab/sim/lesson"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/probe"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
	"sgdlab/sim/scene"
	"sgdlab/sim/suggest"
	"sgdlab/sim/theory"
)

// Outline is all that the page needs to know of a scene before any step is taken.
type Outline struct {
	Defaults []field.Default `json:"defaults"`
	// Fields describes those that take a number, a switch or a choice.
	Fields []*field.Description `json:"fields" bridge:"json"`
	// Quantities, Bounds and Datasets list what can be chosen.
	Quantities []quantity.Name `json:"quantities"`
	Bounds     []string        `json:"bounds"`
	Datasets   []string        `json:"datasets"`
	// Measures lists what a task's goal can be about.
	Measures     []string           `json:"measures"`
	MaxRuns      int                `json:"maxRuns"`
	MaxPanels    int                `json:"maxPanels"`
	MaxMegabytes int                `json:"maxMegabytes"`
	Dimension    int                `json:"dimension"`
	Terms        int                `json:"terms"`
	Constants    problem.Constants  `json:"constants"`
	Notes        []*message.Message `json:"notes"`
	// Resolution is the gap below which all is rounding error.
	Resolution float64 `json:"resolution"`

	Plane       figure.Plane    `json:"plane"`
	Home        figure.Window   `json:"home"`
	Start       [2]float64      `json:"start"`
	Minima      []Landmark      `json:"minima"`
	Scatter     *figure.Scatter `json:"scatter"`
	HasTestRows bool            `json:"hasTestRows"`
	HasWells    bool            `json:"hasWells"`
	CanShift    bool            `json:"canShift"`
	// SafeStep is [suggest.SafeStep] for any batch.
	SafeStep float64 `json:"safeStep"`
	// BreakEven is [figure.BreakEven].
	BreakEven float64 `json:"breakEven"`
	// Partial is set if the function may be undefined somewhere.
	Partial bool `json:"partial"`
	// Names holds the features' names, where the data give them.
	Names []string `json:"names"`
	// Bounded names the quantity that each bound is on.
	Bounded map[string]quantity.Name `json:"bounded"`
	// Class is the problem's row of the complexity table.
	Class theory.ProblemClass `json:"class"`
	Marks []StepMark          `json:"marks"`

	// Steps is the length of the longest run.
	Steps int          `json:"steps"`
	Runs  []RunOutline `json:"runs"`
}

// Landmark is a minimum as the stage shows it.
type Landmark struct {
	At        [2]float64 `json:"at"`
	Loss      float64    `json:"loss"`
	Sharpness float64    `json:"sharpness"`
	Name      string     `json:"name"`
}

// RunOutline is a run's share of an Outline.
type RunOutline struct {
	Blocks        int          `json:"blocks"`
	Sampled       int          `json:"sampled"`
	Deterministic bool         `json:"deterministic"`
	Method        scene.Method `json:"method"`
	// Fingerprints are [scene.Scene.Fingerprints], and Panels lists the kinds that suit the run.
	Fingerprints map[scene.Scope]string `json:"fingerprints" bridge:"json"`
	Panels       []string               `json:"panels" bridge:"json"`
	// PlainUpdate is that of [optim.Settings].
	PlainUpdate  bool `json:"plainUpdate"`
	ConstantStep bool `json:"constantStep"`
	// FeelsCurvature and UsualSize are those of [optim.Traits].
	FeelsCurvature bool             `json:"feelsCurvature"`
	UsualSize      float64          `json:"usualSize"`
	StepMap        probe.StepMap    `json:"stepMap"`
	Steps          int              `json:"steps"`
	MeasuredSteps  []int            `json:"measuredSteps"`
	TrailSteps     []int            `json:"trailSteps"`
	BatchTimes     probe.BatchTimes `json:"batchTimes"`
	// Edge is [theory.EdgeOfStability].
	Edge float64 `json:"edge"`
	// Cost is the number of ∇fᵢ spent by each of the TrailSteps, which include the MeasuredSteps.
	Cost []int `json:"cost"`
	// Time is the same in units of time, given the view's lanes.
	Time []int `json:"time"`
}

// StepMark is a step size worth knowing, with its catalogue name.
type StepMark struct {
	Name string  `json:"name"`
	Size float64 `json:"size"`
}

// OutlineOf describes a scene.
func OutlineOf(s *scene.Scene) *Outline {
	p, plane := s.Problem, figure.PlaneOf(s.Problem)
	outline := &Outline{
		Defaults: s.Defaults, Bounds: theory.IDs(), Datasets: data.Datasets,
		MaxRuns: scene.MaxRuns, MaxPanels: scene.MaxPanels, MaxMegabytes: scene.MaxMegabytes,
		Dimension: p.Dim, Terms: p.Terms, Constants: p.Constants, Notes: s.Notes, Resolution: p.Resolution(),
		Plane: *plane, Home: plane.Home(s.Start), Scatter: figure.ScatterOf(p),
		HasWells: p.HasBasins(), CanShift: figure.CanShift(p),
		Partial: p.Partial, SafeStep: suggest.SafeStep(p, false), HasTestRows: p.HasTestRows(), Bounded: map[string]quantity.Name{}, Marks: stepMarks(s),
		Steps: s.Steps(),
	}
	outline.Measures = lesson.MeasuresOf(p)
	outline.Class, _ = theory.Class(p)
	outline.Quantities = slices.DeleteFunc(slices.Clone(quantity.Charted), func(name quantity.Name) bool { return !name.ExistsFor(p) })
	outline.Fields = slices.DeleteFunc(slices.Clone(s.Fields), func(d *field.Description) bool {
		return d.Type == "" || d.Type == field.IsText || strings.HasPrefix(d.Path, "view.panels")
	})
	if outline.CanShift {
		outline.BreakEven = figure.BreakEven(p)
	}
	if p.Model != nil {
		outline.Names = p.Model.Table.Names
	}
	for _, bound := range theory.Bounds {
		outline.Bounded[bound.ID] = bound.Quantity
	}
	outline.Start[0], outline.Start[1] = plane.Project(s.Start)
	for _, minimum := range p.Minima {
		u, v := plane.Project(minimum.X)
		outline.Minima = append(outline.Minima, Landmark{[2]float64{u, v}, minimum.Loss, minimum.Sharpness, minimum.Name})
	}
	can := DrawableOf(p)
	for index, fingerprints := range s.Fingerprints() {
		run := runOutlineOf(s, index)
		run.Fingerprints = fingerprints
		run.Panels = slices.DeleteFunc(scene.PanelKinds(), func(kind string) bool { return !suggest.Suits(kind, s.Runs[index], len(s.Runs), can) })
		outline.Runs = append(outline.Runs, run)
	}
	return outline
}

// DrawableOf says what can be drawn of a problem.
func DrawableOf(p *problem.Problem) suggest.Drawable {
	return suggest.Drawable{
		Scatter: figure.CanScatter(p), Model: figure.ExampleKindOf(p) != "", Shift: figure.CanShift(p),
		Deal: p.Terms <= probe.MostDealtRows, Sweep: probe.CanSweep(p),
		Guess: figure.CanGuess(p), Slope: figure.CanWork(p), Inside: figure.CanLookInside(p),
	}
}

func runOutlineOf(s *scene.Scene, index int) RunOutline {
	run, plan := s.Runs[index], ensemble.NewPlan(s.Pictured(index))
	outline := RunOutline{
		Blocks: plan.Blocks(), Sampled: plan.Sampled, Deterministic: plan.Deterministic(), Method: s.Methods[index], PlainUpdate: run.PlainSGD() || run.LineSearch,
		FeelsCurvature: run.Traits.FeelsCurvature(), UsualSize: run.Traits.UsualSize, StepMap: probe.StepMapOf(run),
		BatchTimes: probe.BatchTimesOf(run, s.Shown.Lanes), Edge: theory.EdgeOfStability(run),
		ConstantStep: run.Schedule.Kind() == optim.IsConstant, Steps: run.Steps, MeasuredSteps: plan.Steps, TrailSteps: ensemble.TrailSteps(run.Steps),
	}
	for _, step := range outline.TrailSteps {
		outline.Cost, outline.Time = append(outline.Cost, run.GradEvals(step)), append(outline.Time, run.Time(step, s.Shown.Lanes))
	}
	return outline
}

func stepMarks(s *scene.Scene) (marks []StepMark) {
	p := s.Problem
	add := func(name string, numerator float64, curvature *problem.Constant) {
		if curvature != nil && curvature.Value > 0 {
			marks = append(marks, StepMark{name, numerator / curvature.Value})
		}
	}
	add("oneOverL", 1, p.L)
	add("twoOverL", 2, p.L)
	if p.Terms > 1 {
		add("twoOverLmax", 2, p.Lmax)
	}
	for _, minimum := range p.Minima {
		if minimum.Name == "narrow" || minimum.Name == "wide" {
			add(minimum.Name, 2, &problem.Constant{Value: minimum.Sharpness})
		} else if p.L != nil && p.L.Value > 10*minimum.Sharpness && slices.Equal(minimum.X, p.XStar) {
			// L comes from far away then, and 2/L alone would make steps that converge look hopeless.
			add("minimum", 2, &problem.Constant{Value: minimum.Sharpness})
		}
	}
	if size, ok := theory.TunedStep(p, s.Start, s.Steps()); ok {
		marks = append(marks, StepMark{"tuned", size})
	}
	return marks
}
