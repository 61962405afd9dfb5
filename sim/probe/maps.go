package probe

import (
	"math"
	"slices"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

// Cell is how the repeats of one setting ended.
type Cell struct {
	// Gap is their mean gap, or NaN if any is Lost.
	Gap float64 `json:"gap"`
	// Lost is the share that diverged, or that ended a million times above its start and so is about to.
	Lost float64 `json:"lost"`
	// Wells is the share in each minimum's basin.
	Wells []float64 `json:"wells"`
}

// MapRow is one row of a map. Rows are computed apart, so that workers can share a map.
type MapRow struct {
	Cells   []Cell `json:"cells"`
	Repeats int    `json:"repeats"`
}

// StepMap is the axes of the map of step size against batch size.
type StepMap struct {
	// Sizes are evenly spaced on a logarithmic axis, but for rounding.
	Sizes []float64 `json:"sizes"`
	// Batches ends with zero, which stands for the full batch.
	Batches []int `json:"batches"`
}

// StepMapOf returns axes that hold 2/Lmax and 2/L. Among wells they go on to steps that can leave one.
// For a method that does not feel the curvature, they lie around its usual size.
func StepMapOf(run *optim.Run) StepMap {
	const columns, mostBatches = 28, 7
	l, lmax := curvatures(run.Problem)
	low, high := 0.1/lmax, 8/l
	if usual := run.Traits.UsualSize; usual > 0 {
		low, high = usual/100, usual*100
	} else if run.Traits.UnknownScale || run.Problem.Network() != nil {
		low, high = min(low, 1e-3), max(high, 10)
	} else if run.Problem.HasBasins() {
		low, high = 0.5/lmax, 60/l
	}
	var m StepMap
	for i := range columns {
		m.Sizes = append(m.Sizes, roundTo(low*math.Pow(high/low, float64(i)/(columns-1)), 2))
	}
	for _, batch := range []int{1, 2, 3, 4, 8, 16} {
		if batch <= max(run.Problem.Terms/2, 1) && run.Problem.Terms <= 64 {
			m.Batches = append(m.Batches, batch)
		}
	}
	for batch := 1; run.Problem.Terms > 64 && batch < run.Problem.Terms && len(m.Batches) < mostBatches; batch *= 2 {
		m.Batches = append(m.Batches, batch)
	}
	m.Batches = append(m.Batches, optim.FullBatch)
	return m
}

func cellOf(e ensemble.Experiment, repeats int, pacer *pace.Pacer) Cell {
	run := e.Run
	const blowUp = 1e6
	p, share := e.Run.Problem.Evaluator(), 1/float64(repeats)
	cell := Cell{Wells: make([]float64, len(p.Minima))}
	ceiling := blowUp * max(math.Abs(p.Gap(e.Start, nil)), 1)
	walker := e.NewWalker(pacer)
	for repeat := 0; repeat < repeats && pacer.Spend(p.PassWork); repeat++ {
		walker.Restart(repeat)
		finished := walker.AdvanceTo(run.Steps)
		gap := p.Gap(walker.X, nil)
		if held := finished && math.Abs(gap) <= ceiling; !held {
			cell.Gap, cell.Lost = math.NaN(), cell.Lost+share
			continue
		}
		cell.Gap += share * gap
		if p.HasBasins() {
			if well := p.Landscape.Basin(walker.X); well != problem.NoBasin {
				cell.Wells[well] += share
			}
		}
	}
	return cell
}

// StepMapRow tries the run with one batch size and every step size.
func StepMapRow(e ensemble.Experiment, row int, pacer *pace.Pacer) (*MapRow, error) {
	run := e.Run
	const cellWork, mostRepeats = 8e6, 40
	axes := StepMapOf(run)
	run = run.With(1, axes.Batches[row])
	result := &MapRow{Repeats: repeatsWithin(cellWork, e.With(run), run.Steps, mostRepeats)}
	for _, size := range axes.Sizes {
		result.Cells = append(result.Cells, cellOf(e.With(run.Resized(size)), result.Repeats, pacer))
	}
	return result, pacer.Err()
}

// StartMapRow tries the run from the middles of so many cells along a line of the plane, at height v.
func StartMapRow(e ensemble.Experiment, span [2]float64, v float64, columns int, pacer *pace.Pacer) (*MapRow, error) {
	run := e.Run
	const cellWork, mostRepeats = 1e6, 12
	plane := figure.PlaneOf(run.Problem)
	e.Start = slices.Clone(e.Start)
	result := &MapRow{Repeats: repeatsWithin(cellWork, e, run.Steps, mostRepeats)}
	for column := range columns {
		plane.Lift(e.Start, span[0]+(span[1]-span[0])*(float64(column)+0.5)/float64(columns), v)
		result.Cells = append(result.Cells, cellOf(e, result.Repeats, pacer))
	}
	return result, pacer.Err()
}
