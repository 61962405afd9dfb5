package figure

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

// Contours is the loss over a window, on a scale where each whole number is a contour line.
type Contours struct {
	// Window runs from the first node to the last.
	Window  Window `json:"window"`
	Columns int    `json:"columns"`
	Rows    int    `json:"rows"`
	// Levels goes row by row, upwards, from 0 to Bands. It is NaN where the loss is not finite.
	Levels []float32 `json:"levels"`
	Bands  int       `json:"bands"`
	// Heights holds the loss itself at the same nodes. Span is its range less any far outliers, and Knee the scale of the lowest contours.
	Heights []float64  `json:"heights,omitempty"`
	Span    [2]float64 `json:"span,omitzero"`
	Knee    float64    `json:"knee,omitzero"`
}

const (
	gridWork    = 6e7
	refinedWork = 6e8
	fewestNodes = 14 * 14
	mostNodes   = 200 * 200
	aboutBands  = 18
)

// bulk returns the range of values, less any far outliers. It is never empty.
func bulk(values []float64) (low, high float64) {
	if len(values) == 0 {
		return 0, 1
	}
	slices.Sort(values)
	inner := [2]float64{stat.Quantile(0.05, stat.Empirical, values, nil), stat.Quantile(0.95, stat.Empirical, values, nil)}
	fence := 3 * (inner[1] - inner[0])
	low, high = max(values[0], inner[0]-fence), min(values[len(values)-1], inner[1]+fence)
	if high-low <= 1e-12*math.Abs(high) {
		return low - max(1, math.Abs(low)/100), high + max(1, math.Abs(high)/100)
	}
	return low, high
}

// Ground is a function to draw over the plane, and the cost of one value.
type Ground struct {
	at   func(x []float64) float64
	work float64
	// fromMinimum is set if it is a gap.
	fromMinimum bool
}

// Ground returns the gap, or if asked and there are held-out rows, the test loss.
func (p *Plane) Ground(test bool) Ground {
	e := p.problem
	if !test || !e.HasTestRows() {
		return Ground{func(x []float64) float64 { return e.Gap(x, nil) }, e.PassWork, e.FStar != nil}
	}
	return Ground{work: e.Model.ScoreWork, at: func(x []float64) float64 {
		loss, _ := e.Score(x)
		return loss
	}}
}

// Contours samples the window and a margin around it. A network's loss is costly and
// has fine detail, so its grid is refined several times, and onCoarse gets those before the last.
func (p *Plane) Contours(ground Ground, window Window, pacer *pace.Pacer, onCoarse func(*Contours)) (*Contours, error) {
	nodes := min(max(gridWork/ground.work, fewestNodes), mostNodes)
	if p.Kind != Trajectory {
		return p.grid(ground, window, nodes, pacer)
	}
	finest := min(max(refinedWork/ground.work, fewestNodes), mostNodes/2)
	for nodes = max(nodes/4, fewestNodes); 2*nodes < finest; nodes *= 5 {
		coarse, err := p.grid(ground, window, nodes, pacer)
		if err != nil {
			return nil, err
		}
		onCoarse(coarse)
	}
	return p.grid(ground, window, finest, pacer)
}

// sample returns a grid with only its Heights.
func (p *Plane) sample(ground Ground, window Window, nodes float64, pacer *pace.Pacer) (*Contours, error) {
	const margin = 0.06
	c := &Contours{}
	for j, side := range window {
		pad := margin * (side[1] - side[0])
		c.Window[j] = [2]float64{side[0] - pad, side[1] + pad}
	}
	width, height := c.Window[0][1]-c.Window[0][0], c.Window[1][1]-c.Window[1][0]
	aspect := min(max(width/height, 0.25), 4)
	c.Columns, c.Rows = int(math.Sqrt(nodes*aspect)), int(math.Sqrt(nodes/aspect))

	c.Heights = make([]float64, c.Columns*c.Rows)
	x := make([]float64, p.problem.Dim)
	for node := range c.Heights {
		p.Lift(x,
			c.Window[0][0]+width*float64(node%c.Columns)/float64(c.Columns-1),
			c.Window[1][0]+height*float64(node/c.Columns)/float64(c.Rows-1))
		c.Heights[node] = ground.at(x)
		if !pacer.Spend(ground.work + 50) {
			return nil, pacer.Err()
		}
	}
	return c, nil
}

func (p *Plane) grid(ground Ground, window Window, nodes float64, pacer *pace.Pacer) (*Contours, error) {
	c, err := p.sample(ground, window, nodes, pacer)
	if err != nil {
		return nil, err
	}
	c.setLevels(c.Heights, ground.fromMinimum)
	if ground.fromMinimum {
		floats.AddConst(p.problem.Floor(), c.Heights)
		floats.AddConst(p.problem.Floor(), c.Span[:])
	}
	return c, nil
}

// setLevels spaces contours evenly in ln(1 + height/knee): closer near the
// bottom, where paths end. The knee and the spacing are powers of two, so the
// same lines stay in place while the window moves a little.
func (c *Contours) setLevels(heights []float64, measuredFromMinimum bool) {
	c.Levels = slices.Repeat([]float32{float32(math.NaN())}, len(heights))
	lowest, highest := math.Inf(1), math.Inf(-1)
	var sample []float64
	for node, height := range heights {
		if problem.IsFinite(height) {
			lowest, highest = min(lowest, height), max(highest, height)
			if node%37 == 0 {
				sample = append(sample, height)
			}
		}
	}
	if len(sample) == 0 {
		return
	}
	slices.Sort(sample)
	base := 0.0
	if !measuredFromMinimum || lowest < 0 {
		base = lowest
	}
	typical := max(sample[len(sample)/2]-base, (highest-base)*1e-9, math.SmallestNonzeroFloat64)
	// A landscape that climbs far above its median needs the stronger compression.
	evenness := typical / (highest - base)
	knee := nearestPowerOfTwo(typical * (2*evenness*evenness + 0.02))
	// A well may be too narrow for the sample, and is no outlier.
	_, top := bulk(append(sample, highest))
	c.Span, c.Knee = [2]float64{lowest, top}, knee
	warp := func(height float64) float64 { return math.Log1p((height - base) / knee) }
	spacing := nearestPowerOfTwo((warp(highest) - warp(lowest)) / aboutBands)
	first := math.Floor(warp(lowest) / spacing)
	if !problem.IsFinite(first) {
		clear(c.Levels)
		return
	}
	c.Bands = int(warp(highest)/spacing-first) + 1
	for node, height := range heights {
		if problem.IsFinite(height) {
			c.Levels[node] = float32(warp(height)/spacing - first)
		}
	}
}

func nearestPowerOfTwo(v float64) float64 { return math.Exp2(math.Round(math.Log2(v))) }

// Reading is the loss at one point of the plane.
type Reading struct {
	Loss         float64 `json:"loss"`
	GradientNorm float64 `json:"gradientNorm"`
	// TestLoss is NaN without held-out rows.
	TestLoss float64 `json:"testLoss"`
}

// Read returns the loss and the length of its gradient at (u, v).
func (p *Plane) Read(u, v float64) Reading {
	x, grad := make([]float64, p.problem.Dim), make([]float64, p.problem.Dim)
	p.Lift(x, u, v)
	loss := p.problem.Loss(x, grad)
	reading := Reading{loss, floats.Norm(grad, 2), math.NaN()}
	if p.problem.HasTestRows() {
		reading.TestLoss, _ = p.problem.Score(x)
	}
	return reading
}
