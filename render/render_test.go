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
	cam := camera{Window{{0, 1}, {0, 1}}, 100, 100}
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
	wide, near := camera{Window{{0, 4}, {0, 2}}, 200, 100}, camera{Window{{1, 3}, {1, 2}}, 200, 100}
	move := wide.onto(near)
	// The point (2, 1.5).
	if x, y := move.Apply(100, 25); x != 100 || y != 50 {
		t.Errorf("got %v, %v", x, y)
	}
}
