package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

type point struct{ x, y float64 }

// camera maps the plane to pixels. It works in float64, so only what is on
// screen reaches the GPU, however far a path has flown or the view has zoomed.
type camera struct {
	window        Window
	width, height float64
	// solid is nil for the flat map.
	solid *solid
}

// overscan is how many pixels outside the screen a mark may lie and still show.
const overscan = 40

func (c *camera) pixel(u, v float64) point {
	return point{
		(u - c.window[0][0]) / (c.window[0][1] - c.window[0][0]) * c.width,
		(c.window[1][1] - v) / (c.window[1][1] - c.window[1][0]) * c.height,
	}
}

// onto moves a picture taken by c to where other sees the same things.
func (c *camera) onto(other camera) (move ebiten.GeoM) {
	upperLeft, lowerRight := other.pixel(c.window[0][0], c.window[1][1]), other.pixel(c.window[0][1], c.window[1][0])
	move.Scale((lowerRight.x-upperLeft.x)/c.width, (lowerRight.y-upperLeft.y)/c.height)
	move.Translate(upperLeft.x, upperLeft.y)
	return move
}

func (c *camera) sees(p point) bool {
	return p.x > -overscan && p.x < c.width+overscan && p.y > -overscan && p.y < c.height+overscan
}

// clip cuts a segment to the screen and its overscan.
func (c *camera) clip(a, b point) (from, to point, visible bool) {
	seesA, seesB := c.sees(a), c.sees(b)
	if seesA && seesB {
		return a, b, true
	}
	// Measure from the nearer end: the other may be so far off that it swallows all digits.
	if math.Abs(a.x)+math.Abs(a.y) > math.Abs(b.x)+math.Abs(b.y) {
		a, b = b, a
	}
	dx, dy := b.x-a.x, b.y-a.y
	enter, leave := 0.0, 1.0
	for _, axis := range [2][3]float64{{a.x, dx, c.width}, {a.y, dy, c.height}} {
		near, far := (-overscan-axis[0])/axis[1], (axis[2]+overscan-axis[0])/axis[1]
		enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
	}
	const lostDigits = 1e13
	visible = enter < leave && math.Abs(a.x)+math.Abs(a.y) < lostDigits
	return point{a.x + enter*dx, a.y + enter*dy}, point{a.x + leave*dx, a.y + leave*dy}, visible
}
