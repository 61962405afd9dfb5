package render

import (
	_ "embed"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed marks.kage
var marksSource []byte

// mostVertices bounds a batch. Ebitengine joins batches into one call, and keeps several copies of the largest.
const mostVertices = 4096

// marks collects strokes and markers, to be drawn together on target.
type marks struct {
	shader   *ebiten.Shader
	target   *ebiten.Image
	camera   camera
	vertices []ebiten.Vertex
	indices  []uint32
	ink      ebiten.Vertex
	halo     halo
}

// halo sets marks off from the ground. One of no width is not drawn.
type halo struct {
	colour Colour
	width  float64
	// behind puts it under all that the target holds, which must be transparent elsewhere.
	behind bool
}

// setHalo draws what was collected, and gives the marks that follow another halo.
func (m *marks) setHalo(h halo) {
	m.flush()
	m.halo = h
}

func (m *marks) setInk(colour Colour, opacity float32) {
	m.ink = ebiten.Vertex{ColorR: colour[0] * opacity, ColorG: colour[1] * opacity, ColorB: colour[2] * opacity, ColorA: opacity}
}

// quad adds a rectangle around centre, reaching along the unit vector axis and across it.
func (m *marks) quad(centre, axis point, along, across, shape, radius float64) {
	if len(m.vertices) == mostVertices {
		m.flush()
	}
	first := len(m.vertices)
	m.ink.Custom2, m.ink.Custom3 = float32(shape), float32(radius)
	m.vertices = append(m.vertices, m.ink, m.ink, m.ink, m.ink)
	v := (*[4]ebiten.Vertex)(m.vertices[first:])
	x, y, a, c := float32(centre.x), float32(centre.y), float32(along), float32(across)
	ax, ay, cx, cy := float32(axis.x)*a, float32(axis.y)*a, -float32(axis.y)*c, float32(axis.x)*c
	v[0].DstX, v[0].DstY, v[0].Custom0, v[0].Custom1 = x-ax-cx, y-ay-cy, -a, -c
	v[1].DstX, v[1].DstY, v[1].Custom0, v[1].Custom1 = x+ax-cx, y+ay-cy, a, -c
	v[2].DstX, v[2].DstY, v[2].Custom0, v[2].Custom1 = x-ax+cx, y-ay+cy, -a, c
	v[3].DstX, v[3].DstY, v[3].Custom0, v[3].Custom1 = x+ax+cx, y+ay+cy, a, c
}

func (m *marks) stroke(from, to point, width float64) {
	// Most strokes lie on the screen whole, and a call is dear in WebAssembly.
	visible := m.camera.sees(from) && m.camera.sees(to)
	if !visible {
		from, to, visible = m.camera.clip(from, to)
	}
	dx, dy := to.x-from.x, to.y-from.y
	length := math.Sqrt(dx*dx + dy*dy)
	if !visible || length == 0 {
		return
	}
	edge := width/2 + 1 + m.halo.width
	m.quad(point{from.x + dx/2, from.y + dy/2}, point{dx / length, dy / length}, length/2+edge, edge, length/2, width/2)
}

func (m *marks) marker(at point, marker int, radius float64) {
	if m.camera.sees(at) {
		reach := 1.5*(radius+m.halo.width) + 1
		m.quad(at, point{1, 0}, reach, reach, -float64(marker), radius)
	}
}

// flush draws what was collected and starts afresh.
func (m *marks) flush() {
	quads := len(m.vertices) / 4
	for first := uint32(len(m.indices) / 6 * 4); len(m.indices) < 6*quads; first += 4 {
		m.indices = append(m.indices, first, first+1, first+2, first+1, first+2, first+3)
	}
	if h := m.halo; quads > 0 && h.width > 0 {
		options := &ebiten.DrawTrianglesShaderOptions{
			Uniforms: map[string]any{"Halo": []float32{h.colour[0], h.colour[1], h.colour[2], float32(h.width)}},
		}
		if h.behind {
			options.Blend = ebiten.BlendDestinationOver
		}
		m.target.DrawTrianglesShader32(m.vertices, m.indices[:6*quads], m.shader, options)
	}
	if quads > 0 {
		m.target.DrawTrianglesShader32(m.vertices, m.indices[:6*quads], m.shader, nil)
	}
	m.vertices = m.vertices[:0]
}
