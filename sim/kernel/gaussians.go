package kernel

import "math"

// Gaussians sums two Gaussians at a point, over rows of their centres. Each of its pairs has a number for the first and one for the second.
type Gaussians struct {
	// Centres holds for each row the pair of first coordinates, and then that of the second ones.
	Centres   [][4]float64
	Sharpness [2]float64
	// These are the sums. (DX, DY) leads from a centre to the point, and Squares is the square of that length.
	// Heights is exp(−Sharpness·Squares), and Across and Up are that times DX and DY.
	DX, DY, Squares, Heights, Across, Up [2]float64
}

// Sum sets the sums for a point, over at least one row.
func (g *Gaussians) Sum(x, y float64, rows []int32) {
	_ = rows[0]
	sumGaussians(g, x, y, rows)
}

// plainSumGaussians is the twin of gaussians_wasm.s.
func plainSumGaussians(g *Gaussians, x, y float64, rows []int32) {
	*g = Gaussians{Centres: g.Centres, Sharpness: g.Sharpness}
	for _, i := range rows {
		for j, sharpness := range g.Sharpness {
			dx, dy := x-g.Centres[i][j], y-g.Centres[i][2+j]
			square := dx*dx + dy*dy
			height := math.Exp(-sharpness * square)
			g.DX[j], g.DY[j], g.Squares[j] = g.DX[j]+dx, g.DY[j]+dy, g.Squares[j]+square
			g.Heights[j], g.Across[j], g.Up[j] = g.Heights[j]+height, g.Across[j]+height*dx, g.Up[j]+height*dy
		}
	}
}
