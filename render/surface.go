package render

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// mesh returns the surface's triangles from the back to the front, as there is no depth buffer. It reuses the given slices.
func (c *camera) mesh(contours *Contours, vertices []ebiten.Vertex, indices []uint32) ([]ebiten.Vertex, []uint32) {
	const stride = meshColumns + 1
	s, grid := c.solid, contours.Window
	vertices, indices = slices.Grow(vertices[:0], len(s.heights))[:len(s.heights)], indices[:0]
	for node, h := range s.heights {
		i, j := node%stride, node/stride
		a, b := float64(i)/meshColumns, float64(j)/meshRows
		at := c.project(a, b, float64(h))
		u, v := c.window.at(a, b)
		vertex := &vertices[node]
		vertex.DstX, vertex.DstY, vertex.ColorR = float32(at.x), float32(at.y), s.shade(i, j)
		vertex.Custom0 = float32((u - grid[0][0]) / (grid[0][1] - grid[0][0]) * float64(contours.Columns-1))
		vertex.Custom1 = float32((v - grid[1][0]) / (grid[1][1] - grid[1][0]) * float64(contours.Rows-1))
	}
	fromBack := func(index, count int, toward float64) int {
		if toward < 0 {
			return count - 1 - index
		}
		return index
	}
	for row := range meshRows {
		for column := range meshColumns {
			n := uint32(fromBack(row, meshRows, s.pose.Toward[1])*stride + fromBack(column, meshColumns, s.pose.Toward[0]))
			if !math.IsNaN(float64(s.heights[n] + s.heights[n+1] + s.heights[n+stride] + s.heights[n+stride+1])) {
				indices = append(indices, n, n+1, n+stride, n+1, n+stride, n+stride+1)
			}
		}
	}
	return vertices, indices
}

// shade is how bright a node is. Level ground keeps its colour, and the underside is dark.
func (s *solid) shade(i, j int) float32 {
	const stride = meshColumns + 1
	left, right, below, above := max(i-1, 0), min(i+1, meshColumns), max(j-1, 0), min(j+1, meshRows)
	alongA := float64(s.heights[j*stride+right]-s.heights[j*stride+left]) * meshColumns / float64(right-left)
	alongB := float64(s.heights[above*stride+i]-s.heights[below*stride+i]) * meshRows / float64(above-below)
	pose := &s.pose
	x, y := alongA*pose.Size[2]/pose.Size[0], alongB*pose.Size[2]/pose.Size[1]
	change := 0.42 * ((pose.Light[2]-x*pose.Light[0]-y*pose.Light[1])/math.Sqrt(1+x*x+y*y) - pose.Light[2])
	// A full highlight would bleach a pale slope into the paper.
	change = min(change, change/5)
	if alongA*pose.Toward[0]+alongB*pose.Toward[1] > pose.Toward[2] {
		change = -0.3
	}
	if math.IsNaN(change) {
		return 1
	}
	return float32(1 + pose.Lit*change)
}

// addNet draws a net. It is faint where it lies under the ground, or behind it.
func (m *marks) addNet(net *Net, scale float64) {
	const pieces, highest, lowest = 72, 1.25, -0.25
	c := &m.camera
	for axis, lines := range [2]int{16, 24} {
		for line := range lines + 1 {
			last := point{math.NaN(), 0}
			for piece := range pieces + 1 {
				var at [2]float64
				at[axis], at[1-axis] = float64(piece)/pieces, float64(line)/float64(lines)
				h := net.Relief.at(c.window.at(at[0], at[1]))
				if h > highest || h < lowest {
					h = math.NaN()
				}
				opacity := float32(0.7 * c.solid.pose.Lit)
				if c.solid.hides(at[0], at[1], h) || h < c.solid.relief.at(c.window.at(at[0], at[1]))-0.004 {
					opacity *= 1.4 * hiddenOpacity
				}
				next := c.project(at[0], at[1], h)
				m.setInk(net.Colour, opacity)
				m.stroke(last, next, 0.8*scale)
				last = next
			}
		}
	}
}

// ride draws a line between two points of the plane. On the surface it follows the ground, in as many pieces as it needs.
func (m *marks) ride(from, to [2]float64, colour Colour, opacity float32, width float64) {
	c := &m.camera
	if c.solid == nil {
		m.setInk(colour, opacity)
		m.stroke(c.pixel(from[0], from[1]), c.pixel(to[0], to[1]), width)
		return
	}
	a, b, visible := c.clip(c.pixel(from[0], from[1]), c.pixel(to[0], to[1]))
	if !visible {
		return
	}
	pieces := 1 + int((math.Abs(b.x-a.x)+math.Abs(b.y-a.y))/c.width*meshColumns/1.5)
	var last point
	for piece := 0; piece <= pieces; piece++ {
		share := float64(piece) / float64(pieces)
		next, seen := c.place(c.window.at((a.x+share*(b.x-a.x))/c.width, 1-(a.y+share*(b.y-a.y))/c.height))
		if piece > 0 {
			m.setInk(colour, opacity*seen)
			m.stroke(last, next, width)
		}
		last = next
	}
}
