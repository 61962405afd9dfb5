package scene

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Scope names the settings that a job's answer depends on, besides the problem and the job's arguments.
type Scope string

// The scopes.
const (
	// OfPicture is one run with its repeats, and what the view has measured on them.
	OfPicture Scope = "picture"
	// OfRun is one run's first repeats.
	OfRun Scope = "run"
	// These are for experiments that try their own starts, batches or step sizes.
	OfRunButStart        Scope = "runButStart"
	OfRunButSizeAndBatch Scope = "runButSizeAndBatch"
	// OfRuns is every run, and OfRunsButSizes the same without their step sizes.
	OfRuns         Scope = "runs"
	OfRunsButSizes Scope = "runsButSizes"
)

// scopes lists what each leaves out. Every other setting counts, so that a new one cannot be forgotten.
var scopes = map[Scope]struct {
	everyRun bool
	without  []string
}{
	OfPicture:            {false, nil},
	OfRun:                {false, []string{"shown", "repeats"}},
	OfRunButStart:        {false, []string{"shown", "repeats", "start"}},
	OfRunButSizeAndBatch: {false, []string{"shown", "repeats", "batch", "step.size"}},
	OfRuns:               {true, []string{"shown", "repeats"}},
	OfRunsButSizes:       {true, []string{"shown", "repeats", "step.size"}},
}

// Scopes lists them all.
func Scopes() []Scope { return slices.Sorted(maps.Keys(scopes)) }

// The fields of a scene and of a run that change no number. The page tells problems apart by itself, as it holds their text.
var (
	unnumberedFields    = []string{"problem", "view", "lesson", "variant", "runs"}
	unnumberedRunFields = []string{"label", "style"}
)

// settings holds the JSON of each setting by its path.
type settings map[string]string

func (all settings) add(path string, value gjson.Result) {
	if !value.IsObject() {
		all[path] = value.Raw
		return
	}
	for name, member := range value.ForEach {
		all.add(path+"."+name.Str, member)
	}
}

// settingsOf returns the fields of an object, with the defaults under its path, but for those that are left out.
func (s *Scene) settingsOf(object gjson.Result, prefix string, leftOut []string) settings {
	all := settings{}
	for name, member := range object.ForEach {
		if !slices.Contains(leftOut, name.Str) {
			all.add(name.Str, member)
		}
	}
	for _, fallback := range s.Defaults {
		path, isUnder := strings.CutPrefix(fallback.Path, prefix)
		if name := path[:strings.IndexAny(path+".", ".[")]; isUnder && !slices.Contains(leftOut, name) {
			all.add(path, gjson.Parse(jsonOf(fallback.Value)))
		}
	}
	return all
}

// Fingerprints returns, for each run, a short text for each scope. On one problem, it is the same for two
// scenes only if a job of that scope has the same answer for both. Writing a default in does not change it.
func (s *Scene) Fingerprints() []map[Scope]string {
	root := gjson.Parse(s.text)
	shared := s.settingsOf(root, "", unnumberedFields)
	shared["shown"] = fmt.Sprint(s.Shown.Quantities, s.Shown.Theory, s.Shown.HittingTimes, s.Shown.FinalSharpness)
	prints := make([]map[Scope]string, len(s.Runs))
	together := map[Scope]string{}
	for i, run := range root.Get("runs").Array() {
		own := s.settingsOf(run, fmt.Sprintf("runs[%d].", i), unnumberedRunFields)
		maps.Copy(own, shared)
		paths := slices.Sorted(maps.Keys(own))
		prints[i] = map[Scope]string{}
		for scope, row := range scopes {
			hash := fnv.New64a()
			for _, path := range paths {
				if !slices.Contains(row.without, path) {
					hash.Write([]byte(path + "=" + own[path] + "\n"))
				}
			}
			prints[i][scope] = strconv.FormatUint(hash.Sum64(), 36)
			if row.everyRun {
				together[scope] += prints[i][scope] + " "
			}
		}
	}
	for _, own := range prints {
		maps.Copy(own, together)
	}
	return prints
}
