package ensemble

import (
	"sgdlab/sim/theory"
)

// Tally adds up a run's blocks. They may arrive in any order; it takes them in theirs.
type Tally struct {
	plan    *Plan
	waiting map[int]*Block
	next    int
	count   int
	total   Block
	// analysis is made once, for the first summary.
	analysis *theory.Analysis
}

// NewTally returns an empty tally.
func (p *Plan) NewTally() *Tally {
	return &Tally{plan: p, waiting: map[int]*Block{}, total: Block{
		Mean: make([]float64, p.cells()), Squares: make([]float64, p.cells()),
		Ranks: make([]int32, 0, p.Sampled*p.cells()), Wells: make([]int32, p.wells()*len(p.Steps)),
	}}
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
		total.Squares[cell] += block.Squares[cell] + float64(first)*share*deviation*deviation
	}
	for i, count := range block.Wells {
		total.Wells[i] += count
	}
	total.Ranks = append(total.Ranks, block.Ranks...)
	total.Finals = append(total.Finals, block.Finals...)
	total.Sharpness, total.TestLoss = append(total.Sharpness, block.Sharpness...), append(total.TestLoss, block.TestLoss...)
	total.DivergedAt = append(total.DivergedAt, block.DivergedAt...)
	total.Overflowed += block.Overflowed
	total.Evidence.Add(block.Evidence)
	t.count = end
}
