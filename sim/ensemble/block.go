package ensemble

import (
	"math"

	"sgdlab/sim/figure"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

// Quantity names something measured along a path.
type Quantity string

// The quantities.
const (
	// Gap is f(x) − f*, or f(x) where there is no f*.
	Gap Quantity = "gap"
	// Gradient is ‖∇f(x)‖².
	Gradient Quantity = "gradient"
	// Distance is ‖x − x*‖.
	Distance Quantity = "distance"
)

// Block is the outcome of some consecutive repeats, as flat arrays that cross between workers cheaply.
type Block struct {
	Index int `json:"index"`
	// Mean and Scatter are the mean and the sum of squared deviations of each cell.
	Mean    []float64 `json:"mean"`
	Scatter []float64 `json:"scatter"`
	// Ranks holds the cells of each sampled repeat.
	Ranks []int32 `json:"ranks"`
	// Cloud holds u and v at each measured step of each sampled repeat; NaN once it has diverged.
	Cloud      []float32 `json:"cloud"`
	Wells      []int32   `json:"wells"`
	Finals     []float64 `json:"finals"`
	DivergedAt []int32   `json:"divergedAt"`
}

// Compute walks and measures one block.
func (p *Plan) Compute(index int, pacer *pace.Pacer) (*Block, error) {
	first, end := p.repeats(index)
	sampled := max(0, min(end, p.Sampled)-first)
	block := &Block{
		Index: index, Mean: make([]float64, p.cells()), Scatter: make([]float64, p.cells()),
		Ranks: make([]int32, 0, sampled*p.cells()), Cloud: make([]float32, 0, 2*sampled*len(p.Steps)),
		Wells: make([]int32, p.wells()*len(p.Steps)),
	}
	r := &recorder{
		Plan: p, block: block, pacer: pacer, plane: figure.PlaneOf(p.Scene.Problem),
		walker: p.Run.NewWalker(p.Scene.Start, p.Scene.Seed, pacer), record: make([]float64, p.cells()),
	}
	if len(p.quantities) > 1 {
		r.grad = make([]float64, p.Scene.Problem.Dim)
	}
	for repeat := first; repeat < end; repeat++ {
		r.walk(repeat)
		if err := pacer.Err(); err != nil {
			return nil, err
		}
		r.add(repeat-first+1, repeat < p.Sampled)
	}
	return block, nil
}

// recorder measures repeats into a block.
type recorder struct {
	*Plan
	block        *Block
	pacer        *pace.Pacer
	plane        *figure.Plane
	walker       *optim.Walker
	record, grad []float64
}

func (r *recorder) walk(repeat int) {
	r.walker.Restart(repeat)
	for i, step := range r.Steps {
		r.walker.AdvanceTo(step)
		if !r.pacer.Spend(r.Scene.MeasureWork()) {
			return
		}
		r.measure(i)
		r.countWell(i)
		if repeat < r.Sampled {
			r.plot()
		}
	}
}

// measure fills the record at measured step i. A diverged repeat counts as
// infinite, so it voids a mean instead of dropping out of it.
func (r *recorder) measure(i int) {
	p, x := r.Scene.Problem, r.walker.X
	for q, quantity := range r.quantities {
		var value float64
		switch {
		case r.walker.Diverged:
			value = math.Inf(1)
		case quantity == Gap:
			value = p.Height(x, r.grad)
		case quantity == Gradient:
			value = problem.SquaredNorm(r.grad)
		case quantity == Distance:
			value = distance(x, p.XStar)
		}
		r.record[q*len(r.Steps)+i] = value
	}
}

// distance is several times faster than floats.Distance, whose guard against overflow is not needed below 1e100.
func distance(a, b []float64) (sum float64) {
	for j := range a {
		sum += (a[j] - b[j]) * (a[j] - b[j])
	}
	return math.Sqrt(sum)
}

func (r *recorder) countWell(i int) {
	wells := r.wells()
	if wells == 0 {
		return
	}
	well := r.Scene.Problem.Basins.Of(r.walker.X)
	if r.walker.Diverged || well == problem.NoBasin {
		well = wells - 1
	}
	r.block.Wells[i*wells+well]++
}

func (r *recorder) plot() {
	u, v := math.NaN(), math.NaN()
	if !r.walker.Diverged {
		u, v = r.plane.Project(r.walker.X)
	}
	r.block.Cloud = append(r.block.Cloud, float32(u), float32(v))
}

// add takes the finished repeat, the block's count-th, into its statistics by Welford's update.
func (r *recorder) add(count int, sampled bool) {
	block := r.block
	for cell, value := range r.record {
		deviation := value - block.Mean[cell]
		block.Mean[cell] += deviation / float64(count)
		block.Scatter[cell] += deviation * (value - block.Mean[cell])
		if sampled {
			block.Ranks = append(block.Ranks, rankOf(value))
		}
	}
	if r.Detail == Results {
		block.Finals = append(block.Finals, r.walker.X...)
	}
	if r.walker.Diverged {
		block.DivergedAt = append(block.DivergedAt, int32(r.walker.Step+1))
	}
}
