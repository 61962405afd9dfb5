// Package sim is SGD Lab's engine: a scene goes in and results come out. docs/scene-format.md describes both.
//
// The packages problem, optim and ensemble do the same on typed values, without JSON.
package sim

import (
	"context"
	"math"
	"strconv"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
	"sgdlab/sim/scene"
	"sgdlab/sim/theory"
)

// Number is a float64 that is null in JSON when it is not finite.
type Number float64

// MarshalJSON implements json.Marshaler.
func (n Number) MarshalJSON() ([]byte, error) {
	if v := float64(n); !math.IsNaN(v) && !math.IsInf(v, 0) {
		return strconv.AppendFloat(nil, v, 'g', -1, 64), nil
	}
	return []byte("null"), nil
}

// Result is what a scene comes to.
type Result struct {
	Constants     Constants    `json:"constants"`
	MeasuredSteps []int        `json:"measuredSteps"`
	Runs          []*RunResult `json:"runs"`
	// Notes say what was left out of the data, and why a constant is missing.
	Notes []string `json:"notes,omitempty"`
}

// Constants are nil where the problem has none.
type Constants struct {
	L     *float64  `json:"L,omitempty"`
	Lmax  *float64  `json:"Lmax,omitempty"`
	Mu    *float64  `json:"mu,omitempty"`
	FStar *float64  `json:"fStar,omitempty"`
	XStar []float64 `json:"xStar,omitempty"`
}

// RunResult is what one run's repeats come to.
type RunResult struct {
	Finals          [][]float64 `json:"finals"`
	MeanLoss        []Number    `json:"meanLoss"`
	Diverged        int         `json:"diverged"`
	Overflowed      int         `json:"overflowed,omitempty"`
	FirstDivergence int         `json:"firstDivergence,omitempty"`
	GradEvals       int         `json:"gradEvals"`
	// MeasuredSteps are the run's own, in a scene that counts epochs.
	MeasuredSteps []int `json:"measuredSteps,omitempty"`
	// AveragedLoss is the mean of f at the averaged iterate, for a run that averages from a chosen step.
	AveragedLoss []Number `json:"averagedLoss,omitempty"`
	// Sharpness is that of each repeat's last iterate, if the scene asks for it.
	Sharpness []Number `json:"sharpness,omitempty"`
	// TestLoss and Accuracy are means at each measured step, if rows are held out.
	TestLoss []Number `json:"testLoss,omitempty"`
	Accuracy []Number `json:"accuracy,omitempty"`
	// ExactGap is a Number, or past the budget a [BoundResult] with a reason.
	ExactGap any                    `json:"exactGap,omitempty"`
	Bounds   map[string]BoundResult `json:"bounds,omitempty"`
}

// BoundResult is a bound at the last step beside what was measured, or the reason why it is withheld.
type BoundResult struct {
	Value         *Number `json:"value,omitempty"`
	Measured      *Number `json:"measured,omitempty"`
	StandardError *Number `json:"standardError,omitempty"`
	Reason        string  `json:"reason,omitempty"`
}

// Run computes a whole scene on all cores. Its errors are of type [*message.Message].
func Run(text []byte) (*Result, error) {
	s, err := scene.Parse(text)
	if err != nil {
		return nil, err
	}
	result := NewResult(s)
	for run := range s.Runs {
		summary, err := ensemble.Run(context.Background(), s.Experiment(run), 0)
		if err != nil {
			return nil, err
		}
		result.Runs = append(result.Runs, NewRunResult(s, run, summary))
	}
	return result, nil
}

// NewResult returns a scene's result without its runs.
func NewResult(s *scene.Scene) *Result {
	value := func(c *problem.Constant) *float64 {
		if c == nil {
			return nil
		}
		return &c.Value
	}
	p := s.Problem
	var notes []string
	for _, note := range s.Notes {
		notes = append(notes, note.Error())
	}
	return &Result{
		Notes:         notes,
		Constants:     Constants{value(p.L), value(p.Lmax), value(p.Mu), value(p.FStar), p.XStar},
		MeasuredSteps: ensemble.MeasuredSteps(s.Steps()),
	}
}

// NewRunResult returns the result of a run whose repeats are all in the summary.
func NewRunResult(s *scene.Scene, index int, summary *ensemble.Summary) *RunResult {
	run := s.Runs[index]
	result := &RunResult{
		Finals: summary.Finals, Diverged: summary.Diverged, Overflowed: summary.Overflowed, FirstDivergence: summary.FirstDivergence,
		GradEvals: run.GradEvals(run.Steps),
	}
	if s.ByEpochs() {
		result.MeasuredSteps = summary.Steps
	}
	means := func(name quantity.Name, offset float64) (numbers []Number) {
		if curve := summary.Curves[name]; curve != nil {
			for _, mean := range curve.Mean {
				numbers = append(numbers, Number(offset+mean))
			}
		}
		return numbers
	}
	result.MeanLoss = means(quantity.Gap, s.Problem.Floor())
	if run.AverageFrom > 0 {
		result.AveragedLoss = means(quantity.AveragedGap, s.Problem.Floor())
	}
	result.TestLoss, result.Accuracy = means(quantity.TestLoss, 0), means(quantity.Accuracy, 0)
	for _, sharpness := range summary.Sharpness {
		result.Sharpness = append(result.Sharpness, Number(sharpness))
	}
	if summary.Theory != nil {
		result.addTheory(run, summary)
	}
	return result
}

func (r *RunResult) addTheory(run *optim.Run, summary *ensemble.Summary) {
	last := func(values []float64) *Number { return (*Number)(&values[len(values)-1]) }
	overBudget := BoundResult{Reason: theory.OverBudget().Reason.Error()}
	if exact := summary.Theory.Exact[quantity.Gap]; exact != nil {
		r.ExactGap = last(exact)
	} else if theory.HasRecursion(run) {
		r.ExactGap = overBudget
	}
	r.Bounds = map[string]BoundResult{}
	for id, verdict := range summary.Theory.Bounds {
		switch curve := summary.Curves[verdict.Quantity]; {
		case verdict.Objection != nil:
			r.Bounds[id] = BoundResult{Reason: verdict.Objection.Reason.Error()}
		case curve == nil:
			r.Bounds[id] = overBudget
		default:
			r.Bounds[id] = BoundResult{Value: last(verdict.Value), Measured: last(curve.Mean), StandardError: last(curve.Error)}
		}
	}
}
