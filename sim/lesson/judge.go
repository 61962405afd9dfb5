package lesson

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/pace"
	"sgdlab/sim/scene"
)

// mostWork, in units of package pace, is about twenty seconds on one core.
const mostWork = 2e10

// Judgement is how an attempt meets a task's goal.
type Judgement struct {
	Passed bool `json:"passed"`
	// Value is the goal's measure. It is infinite if more is worse and a repeat diverged.
	Value float64 `json:"value"`
	// Steps is how many the budget paid for, and Cost their gradients.
	Steps    int `json:"steps"`
	Cost     int `json:"cost"`
	Repeats  int `json:"repeats"`
	Diverged int `json:"diverged"`
	// Locked lists the settings that were changed though the task does not allow it. Such an attempt is not measured.
	Locked []string `json:"locked"`
	// Exceeded lists the free settings that are above the goal's limits. Such an attempt is not measured either.
	Exceeded []string `json:"exceeded"`
}

// Judge runs a student's scene against a task of a lesson's scene, all as JSON. Only the settings that the task frees are taken from the
// attempt, and never its seed or its number of repeats. An attempt without a problem has the lesson's.
func Judge(task, lessonScene, attempt string, pacer *pace.Pacer) (*Judgement, error) {
	r := newReader(pacer)
	saved, err := r.parse(lessonScene)
	if err != nil {
		return nil, err
	}
	planned := saved.Scene
	o := field.Parse("task", []byte(task))
	g := readGoal(o.Field("goal").Object(), planned)
	if err := cmp.Or(o.Err(), field.Parse("", []byte(attempt)).Err()); err != nil {
		return nil, err
	}
	ours := experimentOf(planned.Filled(), g.run)
	theirRun := runWithID(attempt, planned.RunIDs[g.run])
	if theirRun < 0 {
		return nil, message.New("task.noRun", nil)
	}
	theirs := experimentOf(attempt, theirRun)
	if !gjson.Get(theirs, "problem").Exists() {
		theirs = field.With(theirs, "problem", gjson.Get(ours, "problem").Raw)
	}
	// An attempt from an earlier release needs the changes that its lesson was given, or it would seem to differ from it.
	for _, change := range saved.Changes {
		if path := strings.Replace(change.Path, fmt.Sprintf("runs[%d].", g.run), "run.", 1); !field.At(theirs, path).Exists() {
			theirs = field.With(theirs, path, field.At(ours, path).Raw)
		}
	}
	judged := ours
	for _, path := range g.free {
		judged = field.With(judged, path, field.At(theirs, path).Raw)
	}
	s, err := r.parse(sceneOf(judged, planned.Seed))
	if err != nil {
		return nil, err
	}
	// What the attempt leaves out has its default, so a later release may add fields.
	isDefault := func(path string) bool {
		return slices.ContainsFunc(planned.Defaults, func(d field.Default) bool {
			return d.Path == strings.Replace(path, "run.", fmt.Sprintf("runs[%d].", g.run), 1)
		})
	}
	if locked := differences(gjson.Parse(judged), gjson.Parse(theirs), "", isDefault); len(locked) > 0 {
		return &Judgement{Locked: locked, Value: math.NaN()}, nil
	}
	return g.judge(s.Scene, pacer)
}

// runWithID returns the index of a scene's run, or −1. A run without an id has the first free one.
func runWithID(text string, id int) int {
	runs := gjson.Get(text, "runs").Array()
	has := func(wanted int) func(gjson.Result) bool {
		return func(run gjson.Result) bool { return run.Get("style").Raw == strconv.Itoa(wanted) }
	}
	free := -1
	for i, run := range runs[:min(len(runs), scene.MaxRuns)] {
		if has(id)(run) {
			return i
		}
		if !run.Get("style").Exists() {
			for free++; slices.ContainsFunc(runs, has(free)); {
				free++
			}
			if free == id {
				return i
			}
		}
	}
	return -1
}

// experimentOf returns what a goal depends on of a scene, with one run as "run".
func experimentOf(text string, run int) string {
	experiment := field.With("{}", "run", field.At(text, fmt.Sprintf("runs[%d]", run)).Raw)
	for _, name := range experimentFields {
		experiment = field.With(experiment, name, gjson.Get(text, name).Raw)
	}
	return field.With(field.With(experiment, "run.label", ""), "run.style", "")
}

func sceneOf(experiment string, seed uint64) string {
	text := field.With(field.With(experiment, "runs", "["+gjson.Get(experiment, "run").Raw+"]"), "run", "")
	return field.With(field.With(text, "version", strconv.Itoa(scene.Version)), "seed", strconv.FormatUint(seed, 10))
}

// differences lists the paths at which two values differ.
func differences(ours, theirs gjson.Result, path string, isDefault func(string) bool) (paths []string) {
	if !ours.IsObject() || !theirs.IsObject() && theirs.Exists() {
		if reflect.DeepEqual(ours.Value(), theirs.Value()) || !theirs.Exists() && isDefault(path) {
			return nil
		}
		return []string{path}
	}
	a, b := ours.Map(), theirs.Map()
	names := slices.Concat(slices.Collect(maps.Keys(a)), slices.Collect(maps.Keys(b)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		paths = append(paths, differences(a[name], b[name], strings.TrimPrefix(path+"."+name, "."), isDefault)...)
	}
	return paths
}

func (g *goal) judge(s *scene.Scene, pacer *pace.Pacer) (*Judgement, error) {
	e := s.Experiment(0)
	e.Repeats = g.repeats
	run, p, count := e.Run, e.Run.Problem.Evaluator(), e.DistinctRepeats()
	j := &Judgement{Steps: g.stepsWithin(run), Repeats: count}
	j.Cost = run.GradEvals(j.Steps)
	if work := float64(count) * (run.Work(j.Steps) + p.PassWork); work > mostWork {
		return nil, message.New("task.work", message.Args{"times": math.Ceil(10*work/mostWork) / 10})
	}
	if exceeded := g.exceededBy(run, j.Steps); len(exceeded) > 0 {
		return &Judgement{Exceeded: exceeded, Value: math.NaN()}, nil
	}
	walker := e.NewWalker(pacer)
	point := func() []float64 { return walker.X }
	if g.Name == "averagedGap" {
		point = walker.Average().Point
	}
	for repeat := 0; repeat < count && pacer.Spend(p.PassWork); repeat++ {
		if walker.Restart(repeat); walker.AdvanceTo(j.Steps) {
			j.Value += g.Value.of(p, point(), g)
		} else {
			j.Diverged++
		}
	}
	j.Value /= float64(count)
	if j.Diverged > 0 && !g.Value.atLeast {
		j.Value = math.Inf(1)
	}
	j.Passed = g.Value.atLeast && j.Value >= g.target || !g.Value.atLeast && j.Value <= g.target
	return j, pacer.Err()
}
