package render

import "math"

// The mesh has so many cells along a and b.
const meshColumns, meshRows = 112, 80

// hiddenOpacity is what is left of a mark behind a ridge.
const hiddenOpacity = 0.32

// at returns the height over a point of the plane, by bilinear interpolation.
func (r *Relief) at(u, v float64) float64 {
	x := (u - r.Window[0][0]) / (r.Window[0][1] - r.Window[0][0]) * float64(r.Columns-1)
	y := (v - r.Window[1][0]) / (r.Window[1][1] - r.Window[1][0]) * float64(r.Rows-1)
	return bilinear(r.Heights, r.Columns, r.Rows, x, y)
}

func bilinear(values []float32, columns, rows int, x, y float64) float64 {
	if inside := x >= 0 && y >= 0 && x <= float64(columns-1) && y <= float64(rows-1); !inside {
		return math.NaN()
	}
	i, j := min(int(x), columns-2), min(int(y), rows-2)
	s, t, low, high := float32(x-float64(i)), float32(y-float64(j)), values[j*columns+i:], values[(j+1)*columns+i:]
	return float64((1-t)*(low[0]+s*(low[1]-low[0])) + t*(high[0]+s*(high[1]-high[0])))
}

// solid is the ground as one pose sees it. It does not change, so a camera can be compared by its pointer.
type solid struct {
	pose   Pose
	relief *Relief
	window Window
	// heights has a node of the mesh for each corner, and horizon the height that a point there needs in order to be seen.
	heights, horizon []float32
}

func (w Window) at(a, b float64) (u, v float64) {
	return w[0][0] + a*(w[0][1]-w[0][0]), w[1][0] + b*(w[1][1]-w[1][0])
}

// seen returns the solid for a pose. It reuses what it can of the last one, which may be nil.
func (s *solid) seen(pose Pose, relief *Relief, window Window) *solid {
	next := &solid{pose: pose, relief: relief, window: window}
	switch sameGround := s != nil && s.relief == relief && s.window == window; {
	case sameGround && s.pose == pose:
		return s
	case sameGround:
		next.heights = s.heights
	default:
		for j := range meshRows + 1 {
			for i := range meshColumns + 1 {
				next.heights = append(next.heights, float32(relief.at(window.at(float64(i)/meshColumns, float64(j)/meshRows))))
			}
		}
	}
	next.findHorizon()
	return next
}

// findHorizon sweeps the mesh from the viewer's side. Each line takes over the horizon of the one before it, lowered along the line of sight.
func (s *solid) findHorizon() {
	const unbounded = -1e9
	toward := [2]float64{s.pose.Toward[0] * meshColumns, s.pose.Toward[1] * meshRows}
	counts, strides, main := [2]int{meshColumns, meshRows}, [2]int{1, meshColumns + 1}, 0
	if math.Abs(toward[1]) >= math.Abs(toward[0]) {
		main = 1
	}
	length := max(math.Abs(toward[main]), 1e-9)
	slide, drop := toward[1-main]/length, float32(s.pose.Toward[2]/length)
	offset, share := int(math.Floor(slide)), float32(slide-math.Floor(slide))
	first, step := counts[main], -1
	if toward[main] < 0 {
		first, step = 0, 1
	}
	s.horizon = make([]float32, len(s.heights))
	// A hole in the ground hides nothing.
	blocking := func(node int) float32 {
		if s.heights[node] > s.horizon[node] {
			return s.heights[node]
		}
		return s.horizon[node]
	}
	for line := first; line >= 0 && line <= counts[main]; line += step {
		for k := 0; k <= counts[1-main]; k++ {
			node := line*strides[main] + k*strides[1-main]
			s.horizon[node] = unbounded
			if line != first && k+offset >= 0 && k+offset < counts[1-main] {
				nearer := node - step*strides[main] + offset*strides[1-main]
				near, far := blocking(nearer), blocking(nearer+strides[1-main])
				s.horizon[node] = near + share*(far-near) - drop
			}
		}
	}
}

// hides reports whether the ground stands between the viewer and a point.
func (s *solid) hides(a, b, h float64) bool {
	const allowance = 0.025
	return bilinear(s.horizon, meshColumns+1, meshRows+1, a*meshColumns, b*meshRows) > h+allowance
}

func (c *camera) project(a, b, h float64) point {
	across, down := &c.solid.pose.Across, &c.solid.pose.Down
	return point{(across[0]*a + across[1]*b + across[2]*h + across[3]) * c.width, (down[0]*a + down[1]*b + down[2]*h + down[3]) * c.height}
}

// place returns where a point of the plane is drawn, and how opaque. On the surface, one outside the window has no place.
func (c *camera) place(u, v float64) (point, float32) {
	if c.solid == nil {
		return c.pixel(u, v), 1
	}
	a, b := (u-c.window[0][0])/(c.window[0][1]-c.window[0][0]), (v-c.window[1][0])/(c.window[1][1]-c.window[1][0])
	h := bilinear(c.solid.heights, meshColumns+1, meshRows+1, a*meshColumns, b*meshRows)
	if c.solid.hides(a, b, h) {
		return c.project(a, b, h), hiddenOpacity
	}
	return c.project(a, b, h), 1
}
