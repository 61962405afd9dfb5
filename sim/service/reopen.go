package service

import (
	"bytes"

	"github.com/tidwall/gjson"

	"sgdlab/sim"
	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/scene"
	"sgdlab/sim/upgrade"
)

// Reopened is what [upgrade.Scene] makes of a saved scene.
type Reopened struct {
	// Changes is a JSON list. Outline is that of the scene after them.
	Changes string             `json:"changes"`
	Notes   []*message.Message `json:"notes"`
	Outline sim.Outline        `json:"outline"`
}

// wholeScene returns the request's scene with its problem, for a job that changes it before it is parsed.
func (c *call) wholeScene() (string, error) {
	text := c.request.Scene
	if field.Parse("", []byte(text)).Err() == nil {
		text = field.With(text, "problem", string(c.source.text))
	}
	return text, c.source.checkSize()
}

// buildAny builds the request's own problem only once, and any other anew.
func (c *call) buildAny(problem []byte) (*scene.Built, error) {
	if bytes.Equal(problem, c.source.text) {
		return c.source.build(problem)
	}
	// The request's table stands in only where a number holds its place.
	if field.At(string(problem), "data.csv").Type != gjson.Number {
		return scene.ParseProblem(problem, nil)
	}
	return scene.ParseProblem(problem, c.source.table)
}

func reopen(c *call, _ none) (*Reopened, error) {
	text, err := c.wholeScene()
	if err != nil {
		return nil, err
	}
	upgraded, err := upgrade.Scene(text, c.source.table, c.buildAny)
	if err != nil {
		return nil, err
	}
	changes, err := marshal(upgraded.Changes)
	return &Reopened{changes, upgraded.Notes, *sim.OutlineOf(upgraded.Scene)}, err
}
