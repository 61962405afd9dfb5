package service

import (
	"reflect"

	"sgdlab/sim/pace"
	"sgdlab/sim/scene"
)

// Job is something that the page can ask for. The page's types are generated from its own.
type Job struct {
	// Report is nil for a job that reports nothing on the way.
	Args, Result, Report reflect.Type
	// Scope says what the answer depends on, so that the page knows when to ask again.
	Scope scene.Scope
	do    func(*call) (any, error)
}

// These scopes need no fingerprint.
const (
	// onlyArgs is for a job that reads only its arguments.
	onlyArgs scene.Scope = "args"
	// onlyProblem is for one that reads the problem too.
	onlyProblem scene.Scope = "problem"
	// wholeText is for one that reads the whole text of the request.
	wholeText scene.Scope = "text"
)

// call is a running job's surroundings.
type call struct {
	Caller
	request Request
	source  *source
	// scene is nil for a job that needs none.
	scene *scene.Scene
	pacer *pace.Pacer
	done  <-chan struct{}
	// interim, if set, makes the value to report from the work spent so far.
	interim func(spent float64) any
}

// sceneless makes a job that looks at something that is being typed or imported, and is in no scene yet.
func sceneless[Args, Result any](scope scene.Scope, do func(*call, Args) (Result, error)) Job {
	return Job{Scope: scope, Args: reflect.TypeFor[Args](), Result: reflect.TypeFor[Result](), do: func(c *call) (any, error) {
		var args Args
		if err := c.request.DecodeArgs(&args); err != nil {
			return nil, err
		}
		return do(c, args)
	}}
}

// onScene makes a job that needs the request's scene.
func onScene[Args, Result any](scope scene.Scope, do func(*call, Args) (Result, error)) Job {
	job := sceneless(scope, do)
	withScene := job.do
	job.do = func(c *call) (_ any, err error) {
		if c.scene, err = scene.ParseWith([]byte(c.request.Scene), c.source.build); err != nil {
			return nil, err
		}
		return withScene(c)
	}
	return job
}

func reporting[Report any](job Job) Job {
	job.Report = reflect.TypeFor[Report]()
	return job
}
