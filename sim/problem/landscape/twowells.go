package landscape

import (
	"math"

	"sgdlab/sim/fastmath"
	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
)

// twoWells has fᵢ(x) = φ(x − ξᵢ): one landscape with a narrow and a wide well,
// moved by offsets ξᵢ that fill a disc in a sunflower spiral.
type twoWells struct {
	offsets [][2]float64
	// wells holds each term's narrow and wide well. It keeps their sums, so each objective has a copy.
	wells   kernel.Gaussians
	allRows []int32
}

var _ problem.TeamDescender = (*twoWells)(nil)

const (
	narrowX, narrowY = -1.2, 0.5
	wideX, wideY     = 1, -0.3
	narrowDepth      = 3.2
	narrowWidth      = 0.045
	bowl             = 0.05
)

// TwoWells returns n copies of a landscape with a narrow and a wide well, moved by offsets of up to spread.
func TwoWells(n int, spread float64) *problem.Problem {
	f := &twoWells{offsets: make([][2]float64, n), allRows: problem.AllRows(n)}
	f.wells.Sharpness = [2]float64{1 / narrowWidth, 0.5}
	for i := range n {
		radius := spread * math.Sqrt((float64(i)+0.5)/float64(n))
		sin, cos := math.Sincos(float64(i) * math.Pi * (3 - math.Sqrt(5)))
		f.offsets[i] = [2]float64{radius * cos, radius * sin}
		f.wells.Centres = append(f.wells.Centres, [4]float64{radius*cos + narrowX, radius*cos + wideX, radius*sin + narrowY, radius*sin + wideY})
	}
	const rowWork = 15
	p := &problem.Problem{
		Terms: n, Dim: 2, RowWork: rowWork, PassWork: float64(rowWork * n),
		NewObjective: func() problem.Objective { return new(*f) },
		Landscape: &problem.Landscape{
			Domain:    problem.Box{{-4, 4}, {-4, 4}},
			Frame:     problem.Box{{-2.8, 3}, {-2.1, 2}},
			TestShift: []float64{0.25, -0.1},
		},
	}
	surveyor{p.Evaluator()}.survey(nil, true)
	return p
}

// well is where a term's well lies as seen from x, and the square of the distance to it.
type well struct{ dx, dy, squared float64 }

func wellAt(dx, dy float64) well { return well{dx, dy, dx*dx + dy*dy} }

// slope returns ∇φ, given the values of its two exponentials.
func slope(u, v well, narrow, wide float64) (x, y float64) {
	narrow, wide = narrow*(2*narrowDepth/narrowWidth), wide+2*bowl
	return wide*v.dx + narrow*u.dx, wide*v.dy + narrow*u.dy
}

// mean returns the means of φ and ∇φ over the rows.
func (f *twoWells) mean(at []float64, rows []int32, grad []float64) (loss float64) {
	const pull = 2 * narrowDepth / narrowWidth
	sums, share := &f.wells, 1/float64(len(rows))
	sums.Sum(at[0], at[1], rows)
	if grad != nil {
		grad[0] = share * (pull*sums.Across[0] + sums.Across[1] + 2*bowl*sums.DX[1])
		grad[1] = share * (pull*sums.Up[0] + sums.Up[1] + 2*bowl*sums.DY[1])
	}
	return 1.5 + share*(bowl*sums.Squares[1]-sums.Heights[1]-narrowDepth*sums.Heights[0])
}

func (f *twoWells) Loss(x, grad []float64) float64 { return f.mean(x, f.allRows, grad) }

func (f *twoWells) TermLoss(x []float64, i int) float64 { return f.mean(x, f.allRows[i:i+1], nil) }

func (f *twoWells) BatchGradient(x []float64, rows []int32, grad []float64) { f.mean(x, rows, grad) }

func (f *twoWells) Descend(at []float64, rows []int32, sizes []float64) float64 {
	return f.DescendTogether([][]float64{at}, [][]int32{rows}, sizes)
}

// DescendTogether lets its points take turns, so that the processor works on one while another waits for its exponentials.
func (f *twoWells) DescendTogether(points [][]float64, rows [][]int32, sizes []float64) (bound float64) {
	for k, size := range sizes {
		for member, point := range points {
			at, centre := (*[2]float64)(point), &f.wells.Centres[rows[member][k]]
			u, v := wellAt(at[0]-centre[0], at[1]-centre[2]), wellAt(at[0]-centre[1], at[1]-centre[3])
			gradX, gradY := slope(u, v, fastmath.Join(fastmath.Split(u.squared*(1/narrowWidth))), fastmath.Join(fastmath.Split(v.squared*0.5)))
			at[0], at[1] = at[0]-size*gradX, at[1]-size*gradY
			bound += math.Abs(at[0]) + math.Abs(at[1])
		}
	}
	return bound
}

func (f *twoWells) HessianProduct(at, along, product []float64) {
	share := 1 / float64(len(f.offsets))
	product[0], product[1] = 2*bowl*along[0], 2*bowl*along[1]
	// A well −depth·exp(−‖u‖²/width) has the Hessian c(I − 2uuᵀ/width), with c = 2·depth·exp(…)/width.
	add := func(u well, depth, width float64) {
		c, inwards := share*2*depth/width*math.Exp(-u.squared/width), 2*(u.dx*along[0]+u.dy*along[1])/width
		product[0], product[1] = product[0]+c*(along[0]-inwards*u.dx), product[1]+c*(along[1]-inwards*u.dy)
	}
	for _, offset := range f.offsets {
		add(wellAt(at[0]-offset[0]-narrowX, at[1]-offset[1]-narrowY), narrowDepth, narrowWidth)
		add(wellAt(at[0]-offset[0]-wideX, at[1]-offset[1]-wideY), 1, 2)
	}
}
