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

func judge(c *call, a struct {
	Task    string `json:"task"`
	Scene   string `json:"scene"`
	Attempt string `json:"attempt"`
}) (*lesson.Judgement, error) {
	return lesson.Judge(a.Task, a.Scene, a.Attempt, c.pacer)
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
