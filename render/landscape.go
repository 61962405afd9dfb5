package render

import (
	_ "embed"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed landscape.kage
var landscapeSource []byte

// landscape paints filled contours onto a layer that is kept until something it depends on changes.
type landscape struct {
	shader   *ebiten.Shader
	contours *Contours
	texture  *ebiten.Image
	layer    *ebiten.Image
	painted  landscapeKey
	vertices []ebiten.Vertex
	indices  []uint32
}

type landscapeKey struct {
	contours *Contours
	camera   camera
	scale    float64
	palette  Palette
	moving   bool
}

// resized returns an image of the given size, reusing old if it fits.
func resized(old *ebiten.Image, size image.Point) *ebiten.Image {
	if old != nil && old.Bounds().Size() == size {
		return old
	}
	if old != nil {
		old.Deallocate()
	}
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// levelPixels packs each level into the 24 bits of a colour. Alpha says whether there is one.
func levelPixels(c *Contours) []byte {
	const top = 1<<24 - 1
	pixels := make([]byte, 4*len(c.Levels))
	bands := float64(max(c.Bands, 1))
	for i, level := range c.Levels {
		if share := float64(level) / bands; !math.IsNaN(share) {
			// In WebAssembly, min and max of floats are calls.
			var packed uint32
			if share >= 1 {
				packed = top
			} else if share > 0 {
				packed = uint32(share * top)
			}
			pixels[4*i], pixels[4*i+1], pixels[4*i+2], pixels[4*i+3] = byte(packed>>16), byte(packed>>8), byte(packed), 255
		}
	}
	return pixels
}

func (l *landscape) paint(size image.Point, cam camera, frame *Frame) *ebiten.Image {
	key := landscapeKey{l.contours, cam, frame.Scale, frame.Palette, frame.Moving}
	if key == l.painted {
		return l.layer
	}
	c, palette := l.contours, frame.Palette
	if c != nil && c != l.painted.contours {
		l.texture = resized(l.texture, image.Pt(c.Columns, c.Rows))
		l.texture.WritePixels(levelPixels(c))
	}
	l.painted, l.layer = key, resized(l.layer, size)
	l.layer.Clear()
	if c == nil {
		return l.layer
	}

	// The relief is as deep as half of the map is large. It gives way to the light on the surface.
	emboss := math.Sqrt(cam.width*cam.height) / 2 / float64(max(c.Bands, 1))
	if cam.solid == nil {
		l.vertices, l.indices = cam.flat(c), []uint32{0, 1, 2, 1, 2, 3}
	} else {
		l.vertices, l.indices = cam.mesh(c, l.vertices, l.indices)
		emboss *= 1 - cam.solid.pose.Lit
	}
	var moving float32
	if frame.Moving {
		moving = 1
	}
	l.layer.DrawTrianglesShader32(l.vertices, l.indices, l.shader, &ebiten.DrawTrianglesShaderOptions{
		Images: [4]*ebiten.Image{l.texture},
		Uniforms: map[string]any{
			"Size": []float32{float32(c.Columns), float32(c.Rows)}, "Bands": float32(c.Bands),
			"LineWidth": float32(0.8 * frame.Scale), "Emboss": float32(emboss), "Moving": moving,
			"Ramp": slices.Concat(palette.Ramp[0][:], palette.Ramp[1][:], palette.Ramp[2][:], palette.Ramp[3][:]), "Hairline": palette.Hairline[:],
		},
	})
	return l.layer
}

// flat returns the corners of the part of the screen that a grid covers.
func (c camera) flat(grid *Contours) (corners []ebiten.Vertex) {
	lowerLeft, upperRight := c.pixel(grid.Window[0][0], grid.Window[1][0]), c.pixel(grid.Window[0][1], grid.Window[1][1])
	for _, y := range []float64{lowerLeft.y, upperRight.y} {
		for _, x := range []float64{lowerLeft.x, upperRight.x} {
			x, y := min(max(x, 0), c.width), min(max(y, 0), c.height)
			corners = append(corners, ebiten.Vertex{
				DstX: float32(x), DstY: float32(y), ColorR: 1,
				Custom0: float32((x - lowerLeft.x) / (upperRight.x - lowerLeft.x) * float64(grid.Columns-1)),
				Custom1: float32((y - lowerLeft.y) / (upperRight.y - lowerLeft.y) * float64(grid.Rows-1)),
			})
		}
	}
	return corners
}
