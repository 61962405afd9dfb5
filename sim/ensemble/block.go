package ensemble

import (
	"math"

	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
	"sgdlab/sim/theory"
)

// Block is the outcome of some consecutive repeats, as flat arrays that cross between workers cheaply.
type Block struct {
	Index int `json:"index"`
	// Mean and Squares are the mean and the sum of squared deviations of each cell.
	Mean    []float64 `json:"mean"`
	Squares []float64 `json:"squares"`
	// Ranks holds the cells of each sampled repeat.
	Ranks []int32 `json:"ranks"`
	// Cloud holds u and v at each measured step of each sampled repeat; NaN once it has diverged.
	Cloud  []float32 `json:"cloud"`
	Wells  []int32   `json:"wells"`
	Finals []float64 `json:"finals"`
	// Sharpness and TestLoss are those of each repeat's last iterate. They are NaN where there is none.
	Sharpness  []float64 `json:"sharpness"`
	TestLoss   []float64 `json:"testLoss"`
	DivergedAt []int32   `json:"divergedAt"`
	// Overflowed counts those of DivergedAt that were stopped by an overflow.
	Overflowed int             `json:"overflowed"`
	Evidence   theory.Evidence `json:"evidence"`
}

// Compute walks and measures one block.
func (p *Plan) Compute(index int, pacer *pace.Pacer) (*Block, error) {
	first, end := p.repeats(index)
	sampled := max(0, min(end, p.Sampled)-first)
	block := &Block{
		Index: index, Mean: make([]float64, p.cells()), Squares: make([]float64, p.cells()),
		Ranks: make([]int32, 0, sampled*p.cells()), Cloud: make([]float32, 0, 2*sampled*len(p.Steps)),
		Wells: make([]int32, p.wells()*len(p.Steps)),
	}
	var team []*recorder
	for range min(p.team, end-first) {
		team = append(team, p.newRecorder(block, pacer))
	}
	for repeat := first; repeat < end; repeat += len(team) {
		team = team[:min(len(team), end-repeat)]
		p.walk(team, repeat)
		if err := pacer.Err(); err != nil {
			return nil, err
		}
		for member, r := range team {
			r.add(repeat+member-first+1, repeat+member < p.Sampled)
		}
	}
	return block, pacer.Err()
}

// recorder measures repeats into a block.
type recorder struct {
	*Plan
	*meter
	block   *Block
	pacer   *pace.Pacer
	project Projection
	record  []float64
	// path is the repeat's part of the cloud.
	path    []float32
	witness *theory.Witness
}

func (p *Plan) newRecorder(block *Block, pacer *pace.Pacer) *recorder {
	r := &recorder{
		Plan: p, meter: p.newMeter(pacer), block: block, pacer: pacer,
		record:  make([]float64, p.cells()),
		witness: theory.NewWitness(p.Run.Problem, &block.Evidence),
	}
	if p.Picture != nil && p.Picture.NewProjection != nil {
		r.project = p.Picture.NewProjection()
	}
	return r
}

// walk takes a team through consecutive repeats, from the given one.
func (p *Plan) walk(team []*recorder, first int) {
	walkers := make([]*optim.Walker, len(team))
	for member, r := range team {
		walkers[member], r.path = r.walker, r.path[:0]
		r.walker.Restart(first + member)
	}
	for i, step := range p.Steps {
		optim.AdvanceTogether(walkers, step)
		for member, r := range team {
			if !r.pacer.Spend(r.problem.MeasureWork()) {
				return
			}
			r.measure(i, first+member < p.Sampled)
		}
	}
}

func (r *recorder) measure(i int, sampled bool) {
	r.read(r.record[i:], len(r.Steps))
	if r.Theory && r.grad != nil && !r.walker.Diverged {
		r.witness.See(r.walker.X, r.grad, r.record[i])
	}
	r.countWell(i)
	if sampled && r.project != nil {
		r.plot()
	}
}

func (r *recorder) countWell(i int) {
	wells := r.wells()
	if wells == 0 {
		return
	}
	well := r.problem.Landscape.Basin(r.walker.X)
	if r.walker.Diverged || well == problem.NoBasin {
		well = wells - 1
	}
	r.block.Wells[i*wells+well]++
}

func (r *recorder) plot() {
	u, v := math.NaN(), math.NaN()
	if !r.walker.Diverged {
		u, v = r.project(r.walker.X)
	}
	r.path = append(r.path, float32(u), float32(v))
}

// add takes the finished repeat, the block's count-th, into its statistics by Welford's update.
func (r *recorder) add(count int, sampled bool) {
	block := r.block
	block.Cloud = append(block.Cloud, r.path...)
	for cell, value := range r.record {
		deviation := value - block.Mean[cell]
		block.Mean[cell] += deviation / float64(count)
		block.Squares[cell] += deviation * (value - block.Mean[cell])
		if sampled {
			block.Ranks = append(block.Ranks, rankOf(value))
		}
	}
	if r.KeepFinals {
		block.Finals = append(block.Finals, r.walker.X...)
	}
	if r.FinalSharpness {
		r.measureEnd()
	}
	if r.walker.Diverged {
		block.DivergedAt = append(block.DivergedAt, int32(r.walker.Step+1))
	}
	if r.walker.Overflowed() {
		block.Overflowed++
	}
}

func (r *recorder) measureEnd() {
	sharpness, testLoss := math.NaN(), math.NaN()
	if !r.walker.Diverged {
		sharpness = r.lanczos.Sharpness(r.walker.X, endTolerance)
		if r.problem.HasTestRows() {
			testLoss, _ = r.problem.Score(r.walker.X)
		}
	}
	r.block.Sharpness, r.block.TestLoss = append(r.block.Sharpness, sharpness), append(r.block.TestLoss, testLoss)
}
