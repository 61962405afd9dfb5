package service

import (
	"bytes"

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

func reopen(c *call, _ none) (*Reopened, error) {
	if err := c.source.checkSize(); err != nil {
		return nil, err
	}
	build := func(problem []byte) (*scene.Built, error) {
		if bytes.Equal(problem, c.source.text) {
			return c.source.build(problem)
		}
		return scene.ParseProblem(problem, c.source.table)
	}
	text := c.request.Scene
	if field.Parse("", []byte(text)).Err() == nil {
		text = field.With(text, "problem", string(c.source.text))
	}
	upgraded, err := upgrade.Scene(text, c.source.table, build)
	if err != nil {
		return nil, err
	}
	changes, err := marshal(upgraded.Changes)
	return &Reopened{changes, upgraded.Notes, *sim.OutlineOf(upgraded.Scene)}, err
}
