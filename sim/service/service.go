// Package service is the engine as a worker offers it: named jobs on a scene
// that pause often, report on the way and can be cancelled.
package service

import (
	"context"
	"fmt"
	"time"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/message"
	"sgdlab/sim/pace"
	"sgdlab/sim/scene"
	"sgdlab/sim/sheet"
)

// A job's first interim report comes early, so that a long path begins to show at once.
const (
	firstReport = 10 * time.Millisecond
	reportEvery = 120 * time.Millisecond
)

// Request names a job and its input.
type Request struct {
	Job string `json:"job"`
	// Scene is JSON without its problem, which may be large and is sent once, under Problem.
	Scene   string `json:"scene"`
	Problem int    `json:"problem"`
	// DecodeArgs fills in a pointer to the job's own type of arguments.
	DecodeArgs func(into any) error `json:"-"`
}

// Caller is a job's line to whoever asked for it.
type Caller struct {
	// Yield lets other jobs and messages have a turn.
	Yield func()
	// Report sends an interim value.
	Report func(any)
	// Blocks brings the blocks that a tally is to add up.
	Blocks <-chan *ensemble.Block
}

// Service runs jobs, which take turns on one thread.
type Service struct {
	problems map[int]*source
	tables   map[int]*sheet.Source
}

// source is a problem's JSON, built when a job first needs it.
type source struct {
	text  []byte
	table *sheet.Source
	built *scene.Built
	err   error
}

func (s *source) checkSize() error {
	if s.table == nil {
		return scene.CheckSize(len(s.text))
	}
	return scene.CheckSize(len(s.text) + len(s.table.Text))
}

func (s *source) build([]byte) (*scene.Built, error) {
	if s.built == nil && s.err == nil {
		if s.err = s.checkSize(); s.err == nil {
			s.built, s.err = scene.ParseProblem(s.text, s.table)
		}
	}
	return s.built, s.err
}

// New returns a service that knows no problem yet.
func New() *Service { return &Service{problems: map[int]*source{}, tables: map[int]*sheet.Source{}} }

// LearnTable keeps the text of a table under a key, so that it need not be written into JSON, or read twice.
func (s *Service) LearnTable(key int, text string) { s.tables[key] = &sheet.Source{Text: text} }

// Learn keeps a problem's JSON under a key, with the key of the table that stands in for its "csv", if one does.
func (s *Service) Learn(key int, text []byte, table int) {
	s.problems[key] = &source{text: text, table: s.tables[table]}
}

// Forget drops a problem or a table. Jobs already prepared with it go on.
func (s *Service) Forget(key int) {
	delete(s.problems, key)
	delete(s.tables, key)
}

// Prepare returns the function that does a job. It returns a nil value and fault once ctx is cancelled.
func (s *Service) Prepare(request Request, caller Caller) func(context.Context) (any, *message.Message) {
	source := s.problems[request.Problem]
	return func(ctx context.Context) (value any, fault *message.Message) {
		defer func() {
			if cause := recover(); cause != nil {
				value, fault = nil, message.Of(fmt.Errorf("%v", cause))
			}
		}()
		value, err := do(ctx, request, source, caller)
		switch {
		case ctx.Err() != nil:
			return nil, nil
		case err != nil:
			return nil, message.Of(err)
		}
		return value, nil
	}
}

func do(ctx context.Context, request Request, source *source, caller Caller) (any, error) {
	c := &call{Caller: caller, request: request, source: source, done: ctx.Done()}
	nextReport := time.Now().Add(firstReport)
	c.pacer = pace.New(func(spent float64) error {
		if c.interim != nil && time.Now().After(nextReport) {
			c.Report(c.interim(spent))
			nextReport = time.Now().Add(reportEvery)
		}
		c.Yield()
		return ctx.Err()
	})
	return Jobs[request.Job].do(c)
}
