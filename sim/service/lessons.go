package service

import (
	"cmp"
	"slices"

	"sgdlab/sim/dataset"
	"sgdlab/sim/lesson"
	"sgdlab/sim/python"
)

type ofText struct {
	Text string `json:"text"`
}

func checkLesson(c *call, a ofText) (bool, error) { return true, lesson.Check([]byte(a.Text), c.pacer) }

func checkHandIn(_ *call, a ofText) (bool, error) { return true, lesson.CheckHandIn([]byte(a.Text)) }

func checkCourse(c *call, a struct {
	Text    string   `json:"text"`
	BuiltIn []string `json:"builtIn"`
}) (bool, error) {
	return true, lesson.CheckCourse([]byte(a.Text), a.BuiltIn, c.pacer)
}

// ofAnswer is one student's answer to a task of the request's scene. Task and Attempt are JSON.
type ofAnswer struct {
	Task    string  `json:"task"`
	Student string  `json:"student"`
	Attempt string  `json:"attempt"`
	Number  float64 `json:"number"`
}

// onTask makes a job that needs the task that its arguments hold.
func onTask[Result any](do func(*call, *lesson.Task, ofAnswer) (Result, error)) Job {
	return sceneless(wholeText, func(c *call, a ofAnswer) (nothing Result, _ error) {
		text, err := c.wholeScene()
		if err != nil {
			return nothing, err
		}
		task, err := lesson.OpenTask(a.Task, text, c.source.table, c.buildAny)
		if err != nil {
			return nothing, err
		}
		return do(c, task, a)
	})
}

// setUpTask returns a JSON list of changes, or null for none.
func setUpTask(_ *call, t *lesson.Task, a ofAnswer) (string, error) {
	changes, err := t.SetUp(a.Attempt, a.Student)
	if err != nil {
		return "", err
	}
	return marshal(changes)
}

func judge(c *call, t *lesson.Task, a ofAnswer) (*lesson.Judgement, error) {
	return t.Judge(a.Attempt, a.Student, c.pacer)
}

func compare(_ *call, t *lesson.Task, a ofAnswer) (*lesson.Comparison, error) {
	return t.Compare(a.Number, a.Student)
}

func pythonCells(c *call, a struct {
	Names []string `json:"names"`
}) ([]string, error) {
	return python.Cells(c.scene, a.Names, c.pacer)
}

// SplitRows is a problem's table as its model sees it, with the held-out rows last.
type SplitRows struct {
	// Names, Target and Classes are those of [dataset.Table].
	Names   []string `json:"names"`
	Target  string   `json:"target"`
	Classes []string `json:"classes"`
	// X goes row by row.
	X        []float64 `json:"x"`
	Y        []float64 `json:"y"`
	Training int       `json:"training"`
}

func splitRows(c *call, _ none) (*SplitRows, error) {
	train := &dataset.Table{}
	if model := c.scene.Problem.Model; model != nil {
		train = model.Table
	}
	test := cmp.Or(train.HeldOut, &dataset.Table{})
	return &SplitRows{train.Names, train.Target, train.Classes, slices.Concat(train.X, test.X), slices.Concat(train.Y, test.Y), len(train.Y)}, nil
}
