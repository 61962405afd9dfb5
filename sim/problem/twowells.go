package problem

import (
	"math"

	"sgdlab/sim/fastmath"
	"sgdlab/sim/field"
)

// twoWells has fᵢ(x) = φ(x − ξᵢ): one landscape with a narrow and a wide well,
// moved by offsets ξᵢ that fill a disc in a sunflower spiral.
type twoWells struct{ offsets [][2]float64 }

const (
	narrowX, narrowY = -1.2, 0.5
	wideX, wideY     = 1, -0.3
	narrowDepth      = 3.2
	narrowWidth      = 0.045
	bowl             = 0.05
)

func readTwoWells(o *field.Object) *Problem {
	n := o.Field("n").Or(32).Int(1, 256)
	spread := o.Field("spread").Or(0.3).Number(0, 1)
	if o.Err() != nil {
		return nil
	}
	f := twoWells{make([][2]float64, n)}
	for i := range n {
		radius := spread * math.Sqrt((float64(i)+0.5)/float64(n))
		sin, cos := math.Sincos(float64(i) * math.Pi * (3 - math.Sqrt(5)))
		f.offsets[i] = [2]float64{radius * cos, radius * sin}
	}
	const rowWork = 30
	p := &Problem{
		Objective: f, Terms: n, Dim: 2, RowWork: rowWork, PassWork: float64(rowWork * n),
		Domain:    Box{{-4, 4}, {-4, 4}},
		Frame:     Box{{-2.8, 3}, {-2.1, 2}},
		TestShift: []float64{0.25, -0.1},
	}
	p.survey()
	return p
}

// sum adds up φ and ∇φ over the offsets.
func (twoWells) sum(x []float64, offsets [][2]float64) (loss, gradX, gradY float64) {
	for _, offset := range offsets {
		zx, zy := x[0]-offset[0], x[1]-offset[1]
		ux, uy, vx, vy := zx-narrowX, zy-narrowY, zx-wideX, zy-wideY
		v2 := vx*vx + vy*vy
		wide := fastmath.Decay(v2 / 2)
		narrow := narrowDepth * fastmath.Decay((ux*ux+uy*uy)*(1/narrowWidth))
		loss += 1.5 + bowl*v2 - wide - narrow
		toWide, toNarrow := 2*bowl+wide, narrow*(2/narrowWidth)
		gradX += toWide*vx + toNarrow*ux
		gradY += toWide*vy + toNarrow*uy
	}
	return loss, gradX, gradY
}

func (f twoWells) Loss(x, grad []float64) float64 {
	loss, gradX, gradY := f.sum(x, f.offsets)
	n := float64(len(f.offsets))
	if grad != nil {
		grad[0], grad[1] = gradX/n, gradY/n
	}
	return loss / n
}

func (f twoWells) TermLoss(x []float64, i int) float64 {
	loss, _, _ := f.sum(x, f.offsets[i:i+1])
	return loss
}

func (f twoWells) BatchGradient(x []float64, rows []int32, grad []float64) {
	var sumX, sumY float64
	for _, i := range rows {
		_, gradX, gradY := f.sum(x, f.offsets[i:i+1])
		sumX, sumY = sumX+gradX, sumY+gradY
	}
	grad[0], grad[1] = sumX/float64(len(rows)), sumY/float64(len(rows))
}
