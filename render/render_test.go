package render

import (
	"math"
	"testing"
)

func TestShadersCompile(t *testing.T) {
	if _, err := NewStage(); err != nil {
		t.Fatal(err)
	}
}

func TestASegmentToFarAwayKeepsItsDirection(t *testing.T) {
	cam := camera{Window{{0, 1}, {0, 1}}, 100, 100, nil}
	near, far := point{50, 50}, point{2e100, 1e100}
	for _, ends := range [][2]point{{near, far}, {far, near}} {
		from, to, visible := cam.clip(ends[0], ends[1])
		if !visible || from != near || math.Abs(to.x-140) > 1e-9 || math.Abs(to.y-95) > 1e-9 {
			t.Errorf("got %v to %v", from, to)
		}
	}
	for _, ends := range [][2]point{{{-100, 0}, {-100, 90}}, {{-500, 50}, {50, -500}}, {near, {math.NaN(), 0}}} {
		if _, _, visible := cam.clip(ends[0], ends[1]); visible {
			t.Errorf("%v is not on screen", ends)
		}
	}
}

func TestAPictureIsMovedToWhereAnotherCameraSeesIt(t *testing.T) {
	wide, near := camera{Window{{0, 4}, {0, 2}}, 200, 100, nil}, camera{Window{{1, 3}, {1, 2}}, 200, 100, nil}
	move := wide.onto(near)
	// The point (2, 1.5).
	if x, y := move.Apply(100, 25); x != 100 || y != 50 {
		t.Errorf("got %v, %v", x, y)
	}
}

func TestARidgeHidesWhatLiesCloseBehindIt(t *testing.T) {
	// A wall of height 1 runs along the middle of the unit square.
	const nodes = 41
	for axis := range 2 {
		relief := &Relief{Window{{0, 1}, {0, 1}}, nodes, nodes, make([]float32, nodes*nodes)}
		for node := range relief.Heights {
			if place := [2]int{node % nodes, node / nodes}[axis]; place >= 19 && place <= 21 {
				relief.Heights[node] = 1
			}
		}
		for _, side := range []float64{-1, 1} {
			// The line of sight rises by 1 over a quarter of the square.
			pose := Pose{Toward: [3]float64{0.1, 0.1, 4}}
			pose.Toward[axis] = side
			cam := camera{window: relief.Window, solid: (*solid)(nil).seen(pose, relief, relief.Window)}
			for towardViewer, want := range map[float64]float32{0.2: 1, 0: 1, -0.1: hiddenOpacity, -0.22: hiddenOpacity, -0.32: 1} {
				at := [2]float64{0.5, 0.5}
				at[axis] += side * towardViewer
				if _, got := cam.place(at[0], at[1]); got != want {
					t.Errorf("from side %v of axis %d, %v has the opacity %v", side, axis, at, got)
				}
			}
		}
	}
}
