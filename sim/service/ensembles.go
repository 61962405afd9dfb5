package service

import (
	"context"
	"encoding/json"
	"time"

	"sgdlab/sim"
	"sgdlab/sim/ensemble"
	"sgdlab/sim/scene"
)

func marshal(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

// Header is the JSON of a result without its runs, and how many blocks each run has.
type Header struct {
	Result string `json:"result"`
	Blocks []int  `json:"blocks"`
}

func header(c *call, _ none) (header Header, err error) {
	for run := range c.scene.Runs {
		header.Blocks = append(header.Blocks, ensemble.NewPlan(c.scene.Experiment(run)).Blocks())
	}
	header.Result, err = marshal(sim.NewResult(c.scene))
	return header, err
}

// block reports the share of its work that is done.
func block(c *call, a struct {
	Run   int `json:"run"`
	Block int `json:"block"`
	// Pictured is set for a block that goes to the job tally, and not to the job result.
	Pictured bool `json:"pictured"`
}) (*ensemble.Block, error) {
	experiment := c.scene.Experiment(a.Run)
	if a.Pictured {
		experiment = c.scene.Pictured(a.Run)
	}
	plan := ensemble.NewPlan(experiment)
	c.interim = func(spent float64) any { return min(spent/plan.BlockWork(a.Block), 1) }
	return plan.Compute(a.Block, c.pacer)
}

// addUp takes blocks as they come, and calls onTheWay after each but the last.
func (c *call) addUp(total *ensemble.Tally, onTheWay func()) error {
	for !total.Complete() {
		select {
		case <-c.done:
			return context.Canceled
		case block := <-c.Blocks:
			total.Add(block)
		}
		if !total.Empty() && !total.Complete() {
			onTheWay()
		}
	}
	return nil
}

// tally adds up a run for its pictures. It reports summaries on the way.
func tally(c *call, a ofRun) (*ensemble.Summary, error) {
	total := ensemble.NewPlan(c.scene.Pictured(a.Run)).NewTally()
	summarise := func() *ensemble.Summary {
		summary := total.Summary(c.pacer)
		if summary.Theory != nil {
			scene.CompleteOffers(summary.Theory)
		}
		return summary
	}
	var nextReport time.Time
	err := c.addUp(total, func() {
		if began := time.Now(); began.After(nextReport) {
			c.Report(summarise())
			// A summary takes longer as the repeats grow. Summaries get a fifth of the time at most.
			nextReport = time.Now().Add(max(reportEvery, 4*time.Since(began)))
		}
	})
	if err != nil {
		return nil, err
	}
	return summarise(), nil
}

// result adds up a run for a script, and returns the JSON of its result.
func result(c *call, a ofRun) (string, error) {
	total := ensemble.NewPlan(c.scene.Experiment(a.Run)).NewTally()
	if err := c.addUp(total, func() {}); err != nil {
		return "", err
	}
	return marshal(sim.NewRunResult(c.scene, a.Run, total.Summary(c.pacer)))
}
