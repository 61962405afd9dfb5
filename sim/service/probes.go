package service

import "sgdlab/sim/probe"

// anatomy has one item, or none if the run has diverged by then.
func anatomy(c *call, a ofStep) ([]probe.Anatomy, error) {
	found, err := probe.AnatomyOf(c.run(a.Run), a.Step, c.pacer)
	if found == nil {
		return nil, err
	}
	return []probe.Anatomy{*found}, nil
}

func stepMapRow(c *call, a struct {
	Run int `json:"run"`
	Row int `json:"row"`
}) (*probe.MapRow, error) {
	return probe.StepMapRow(c.run(a.Run), a.Row, c.pacer)
}

func startMapRow(c *call, a struct {
	Run     int        `json:"run"`
	Span    [2]float64 `json:"span"`
	Height  float64    `json:"height"`
	Columns int        `json:"columns"`
}) (*probe.MapRow, error) {
	return probe.StartMapRow(c.run(a.Run), a.Span, a.Height, a.Columns, c.pacer)
}

func segment(c *call, a struct {
	From int `json:"from"`
	To   int `json:"to"`
}) (*probe.Segment, error) {
	return probe.SegmentOf(c.run(a.From), c.run(a.To), c.pacer)
}

func scaling(c *call, a struct {
	Run    int     `json:"run"`
	Target float64 `json:"target"`
}) (*probe.Scaling, error) {
	return probe.ScalingOf(c.run(a.Run), a.Target, c.pacer, func(sofar *probe.Scaling) { c.Report(sofar) })
}
