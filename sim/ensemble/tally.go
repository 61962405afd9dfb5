package ensemble

import (
	"math"
	"slices"

	"sgdlab/sim/pace"
)

// Tally adds up a run's blocks. They may arrive in any order; it takes them in theirs.
type Tally struct {
	plan    *Plan
	waiting map[int]*Block
	next    int
	count   int
	total   Block
}

// NewTally returns an empty tally.
func (p *Plan) NewTally() *Tally {
	return &Tally{plan: p, waiting: map[int]*Block{}, total: Block{
		Mean: make([]float64, p.cells()), Scatter: make([]float64, p.cells()),
		Ranks: make([]int32, 0, p.Sampled*p.cells()), Wells: make([]int32, p.wells()*len(p.Steps)),
	}}
}

// ComputeAll runs every block in turn.
func (p *Plan) ComputeAll(pacer *pace.Pacer) (*Tally, error) {
	tally := p.NewTally()
	for index := range p.Blocks() {
		block, err := p.Compute(index, pacer)
		if err != nil {
			return nil, err
		}
		tally.Add(block)
	}
	return tally, nil
}

// Add takes a block.
func (t *Tally) Add(block *Block) {
	t.waiting[block.Index] = block
	for ; t.waiting[t.next] != nil; t.next++ {
		t.merge(t.waiting[t.next])
		delete(t.waiting, t.next)
	}
}

// Empty reports whether the first block is still to come.
func (t *Tally) Empty() bool { return t.count == 0 }

// Complete reports whether every block is in.
func (t *Tally) Complete() bool { return t.count == t.plan.Distinct }

// merge is Chan's update of a mean and a sum of squared deviations.
func (t *Tally) merge(block *Block) {
	first, end := t.plan.repeats(block.Index)
	share, total := float64(end-first)/float64(end), &t.total
	for cell, mean := range block.Mean {
		deviation := mean - total.Mean[cell]
		total.Mean[cell] += deviation * share
		total.Scatter[cell] += block.Scatter[cell] + float64(first)*share*deviation*deviation
	}
	for i, count := range block.Wells {
		total.Wells[i] += count
	}
	total.Ranks = append(total.Ranks, block.Ranks...)
	total.Finals = append(total.Finals, block.Finals...)
	total.DivergedAt = append(total.DivergedAt, block.DivergedAt...)
	t.count = end
}

// Curve is one quantity at each measured step. A value that is not finite does not
// exist: a mean ends where the first repeat diverges.
type Curve struct {
	Mean []float64 `json:"mean"`
	// Error is the standard error of Mean.
	Error []float64 `json:"error"`
	// Low and High are the 10 % and 90 % points of the sampled repeats.
	Low  []float64 `json:"low"`
	High []float64 `json:"high"`
}

// Summary is what the repeats so far have shown.
type Summary struct {
	Repeats int                 `json:"repeats"`
	Curves  map[Quantity]*Curve `json:"curves"`
	// Wells counts, at each measured step, the repeats in each minimum's basin and then all others.
	Wells    []int32 `json:"wells"`
	Diverged int     `json:"diverged"`
	// FirstDivergence is the earliest step at which a repeat diverged, or zero.
	FirstDivergence int `json:"firstDivergence"`
	// Finals holds each repeat's last finite iterate, under [Results].
	Finals [][]float64 `json:"-"`
}

// Summary sums up the blocks so far. The tally must not be Empty.
func (t *Tally) Summary(pacer *pace.Pacer) *Summary {
	// One path stands for all the repeats of a deterministic run.
	copies := t.plan.Scene.Repeats / t.plan.Distinct
	summary := &Summary{
		Repeats: t.count * copies, Curves: map[Quantity]*Curve{}, Diverged: len(t.total.DivergedAt) * copies,
		Finals: slices.Repeat(slices.Collect(slices.Chunk(t.total.Finals, t.plan.Scene.Problem.Dim)), copies),
	}
	if summary.Diverged > 0 {
		summary.FirstDivergence = int(slices.Min(t.total.DivergedAt))
	}
	for _, count := range t.total.Wells {
		summary.Wells = append(summary.Wells, count*int32(copies))
	}
	for q, quantity := range t.plan.quantities {
		summary.Curves[quantity] = t.curve(q*len(t.plan.Steps), pacer)
	}
	return summary
}

func (t *Tally) curve(firstCell int, pacer *pace.Pacer) *Curve {
	steps, cells := len(t.plan.Steps), t.plan.cells()
	curve := &Curve{Mean: slices.Clone(t.total.Mean[firstCell:][:steps]), Error: make([]float64, steps)}
	if t.count > 1 {
		for i, scatter := range t.total.Scatter[firstCell:][:steps] {
			curve.Error[i] = math.Sqrt(scatter / float64(t.count-1) / float64(t.count))
		}
	}
	ranks := make([]int32, len(t.total.Ranks)/cells)
	for i := 0; i < steps && len(ranks) > 1 && pacer.Spend(40*float64(len(ranks))); i++ {
		for repeat := range ranks {
			ranks[repeat] = t.total.Ranks[repeat*cells+firstCell+i]
		}
		curve.Low, curve.High = append(curve.Low, quantile(ranks, 0.1)), append(curve.High, quantile(ranks, 0.9))
	}
	return curve
}
