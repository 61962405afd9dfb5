package kernel

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Team is how many points can descend together. Each step depends on the previous one, so a single point is bound by
// latency. Interleaving several keeps the processor busy.
const Team = 8

// Descent is plain SGD on single rows of a linear model: x ← (1 − α·L2)x + w·aᵢ.
type Descent struct {
	Rows
	// Width is that of a row without its padding.
	Width int
	L2    float64
	// Targets gives the squared loss, w = α(yᵢ − aᵢ·x). If it is nil the loss is logistic, and w is α times the margin's pull.
	Targets []float64
}

// Descender is a point that is padded as a row is, and the rows of its steps.
type Descender struct {
	X    []float64
	Rows []int32
	// last and weight are the address of the latest step's row, and its w. Only descent_wasm.s uses them.
	last   uintptr //nolint:unused
	weight float64 //nolint:unused
}

// Descend takes a step for each size, with the first count of a team. Each gets the bits that it would get alone.
// It returns the sum of |w| over them all, or more if a step may make a point grow by itself.
func (d *Descent) Descend(team *[Team]Descender, count int, sizes []float64) float64 {
	for member := range team[:count] {
		m := &team[member]
		m.X, m.Rows = m.X[:d.Stride], m.Rows[:len(sizes)]
	}
	if count == 0 || len(sizes) == 0 {
		return 0
	}
	return descend(d, team[:count], sizes)
}

// growth is the travel that is added for each unit by which 1 − α·L2 lies below zero.
const growth = 1e300

// plainDescend is the twin of descent_wasm.s.
func plainDescend(d *Descent, team []Descender, sizes []float64) (travel float64) {
	for _, m := range team {
		for k, size := range sizes {
			row := d.Values[int(m.Rows[k])*d.Stride:][:d.Stride]
			w, keep := floats.Dot(row, m.X), 1-size*d.L2
			if d.Targets == nil {
				w = size / (1 + math.Exp(w))
			} else {
				w = size * (d.Targets[m.Rows[k]] - w)
			}
			floats.Scale(keep, m.X)
			floats.AddScaled(m.X, w, row)
			travel += math.Abs(w) + (math.Abs(keep)-keep)*growth
		}
	}
	return travel
}
