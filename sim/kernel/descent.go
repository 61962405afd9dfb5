package kernel

import (
	"math"
	"unsafe"
)

// Descent is plain SGD on single rows of a linear model: x ← (1 − α·L2)x + w·aᵢ.
type Descent struct {
	Rows
	// Width is that of a row without its padding.
	Width int
	L2    float64
	// Targets gives the squared loss, w = α(yᵢ − aᵢ·x). If it is nil the loss is logistic, and w is α times the margin's pull.
	Targets []float64
}

// growth makes the travel enormous once 1 − α·L2 is negative, as x may then grow by itself.
func growth(keep float64) float64 { return (math.Abs(keep) - keep) * 1e300 }

// move takes a pair of x one step along the last row, and returns its product with the next row. So a step passes over x only once.
func move(x unsafe.Pointer, keep, w, last, next pair) pair {
	moved := keep.Mul(load(x)).Add(w.Mul(last))
	store(x, moved)
	return moved.Mul(next)
}

// One takes a step for each row, and returns the travel, Σ|w|.
func (d *Descent) One(x []float64, rows []int32, sizes []float64) (travel float64) {
	point, size, c := start(x, d.Stride), min(d.Width, d.Stride)*numberSize, &constants
	last, keep, w := d.at(0), c.one, both(0)
	for k := 0; ; k++ {
		next, sum := last, both(0)
		if k < len(rows) {
			next = d.at(rows[k])
		}
		for j := 0; j < size; j += pairSize {
			sum = sum.Add(move(unsafe.Add(point, j), keep, w, pairAt(last, j), pairAt(next, j)))
		}
		if k == len(rows) {
			return travel
		}
		z := both(total(sum))
		if d.Targets == nil {
			s, r := reduced(within(z.Mul(c.log2E), c.lowest, c.highest))
			even, odd := pade(r)
			z = pullOf(s, even, odd)
		} else {
			z = both(d.Targets[rows[k]]).Sub(z)
		}
		last, keep, w = next, both(1-sizes[k]*d.L2), z.Mul(both(sizes[k]))
		length, _ := lanes(w.Abs())
		travel += length + growth(1-sizes[k]*d.L2)
	}
}

// Four does the same for four points, each on its own rows, and gives each the same bits. One step waits long for the last, and the other
// points fill that time. The points lie in turn, a pair of each. It returns the sum of their travels.
func (d *Descent) Four(points []float64, rows *[Quad][]int32, sizes []float64) float64 {
	first, size, c := start(points, Quad*d.Stride), min(d.Width, d.Stride)*numberSize, &constants
	list0, list1, list2, list3 := listOf(rows[0], sizes), listOf(rows[1], sizes), listOf(rows[2], sizes), listOf(rows[3], sizes)
	a0, keep, travel := d.at(0), c.one, both(0)
	a1, a2, a3, w0, w1, w2, w3 := a0, a0, a0, travel, travel, travel, travel
	for k := 0; ; k++ {
		b0, b1, b2, b3, s0 := a0, a1, a2, a3, both(0)
		if k < len(sizes) {
			b0, b1, b2, b3 = d.at(rowAt(list0, k)), d.at(rowAt(list1, k)), d.at(rowAt(list2, k)), d.at(rowAt(list3, k))
		}
		s1, s2, s3 := s0, s0, s0
		for j := 0; j < size; j += pairSize {
			x := unsafe.Add(first, Quad*j)
			s0 = s0.Add(move(x, keep, w0, pairAt(a0, j), pairAt(b0, j)))
			s1 = s1.Add(move(unsafe.Add(x, pairSize), keep, w1, pairAt(a1, j), pairAt(b1, j)))
			s2 = s2.Add(move(unsafe.Add(x, 2*pairSize), keep, w2, pairAt(a2, j), pairAt(b2, j)))
			s3 = s3.Add(move(unsafe.Add(x, 3*pairSize), keep, w3, pairAt(a3, j), pairAt(b3, j)))
		}
		if k == len(sizes) {
			return total(travel)
		}
		y, z := totals(s0, s1), totals(s2, s3)
		if targets := d.Targets; targets == nil {
			s, r := reduced(within(y.Mul(c.log2E), c.lowest, c.highest))
			u, t := reduced(within(z.Mul(c.log2E), c.lowest, c.highest))
			evenR, oddR := pade(r)
			evenT, oddT := pade(t)
			y, z = pullOf(s, evenR, oddR), pullOf(u, evenT, oddT)
		} else {
			y, z = pairOf(targets[rowAt(list0, k)], targets[rowAt(list1, k)]).Sub(y), pairOf(targets[rowAt(list2, k)], targets[rowAt(list3, k)]).Sub(z)
		}
		step := sizes[k]
		y, z, keep = y.Mul(both(step)), z.Mul(both(step)), both(1-step*d.L2)
		travel = travel.Add(y.Abs().Add(z.Abs()).Add(both(growth(1 - step*d.L2))))
		a0, a1, a2, a3 = b0, b1, b2, b3
		w0, w1 = spread(y)
		w2, w3 = spread(z)
	}
}

// listOf returns the address of a list of rows, and panics unless it has one for each step.
func listOf(rows []int32, sizes []float64) unsafe.Pointer {
	return unsafe.Pointer(unsafe.SliceData(rows[:len(sizes)]))
}

func rowAt(list unsafe.Pointer, k int) int32 { return *(*int32)(unsafe.Add(list, 4*k)) }

func spread(p pair) (first, second pair) {
	a, b := lanes(p)
	return both(a), both(b)
}
