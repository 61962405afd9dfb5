// Command previews prints, as JSON, a small picture of each lesson for the site to show while its engine loads.
package main

import (
	"encoding/json"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/figure"
	"sgdlab/sim/scene"
)

// preview is Sketch in site/src/figure/Preview.tsx. Points are shares of the window, from its lower left.
type preview struct {
	// Aspect is the window's width over its height.
	Aspect   float64          `json:"aspect"`
	Contours *figure.Contours `json:"contours,omitempty"`
	Curve    []float64        `json:"curve,omitempty"`
	Trails   [][]float64      `json:"trails"`
}

const (
	aspect     = 1.6
	stride     = 4
	mostPoints = 150
)

func rounded(value float64) float64 { return math.Round(1000*min(max(value, -9), 99)) / 1000 }

func within(window figure.Window, u, v float64) []float64 {
	return []float64{rounded((u - window[0][0]) / (window[0][1] - window[0][0])), rounded((v - window[1][0]) / (window[1][1] - window[1][0]))}
}

// coarsened keeps every few nodes, with the window in shares of the given one.
func coarsened(c *figure.Contours, window figure.Window) *figure.Contours {
	small := &figure.Contours{Columns: (c.Columns-1)/stride + 1, Rows: (c.Rows-1)/stride + 1, Bands: c.Bands}
	for node := range small.Columns * small.Rows {
		level := c.Levels[stride*(node/small.Columns*c.Columns+node%small.Columns)]
		small.Levels = append(small.Levels, float32(math.Round(50*float64(level))/50))
	}
	last := func(j, kept, all int) float64 {
		return c.Window[j][0] + (c.Window[j][1]-c.Window[j][0])*float64(stride*(kept-1))/float64(all-1)
	}
	low, high := within(window, c.Window[0][0], c.Window[1][0]), within(window, last(0, small.Columns, c.Columns), last(1, small.Rows, c.Rows))
	small.Window = figure.Window{{low[0], high[0]}, {low[1], high[1]}}
	return small
}

// pathsOf returns the scene's plane, and u and v along the beginning of each run. A network's plane needs whole runs.
func pathsOf(s *scene.Scene) (plane *figure.Plane, paths [][]float64) {
	plane = figure.PlaneOf(s.Problem)
	var iterates figure.Paths
	for i, run := range s.Runs {
		steps := ensemble.TrailSteps(run.Steps)
		if plane.Kind == figure.Trajectory {
			steps = ensemble.Checkpoints(run.Steps)
		}
		trail, _ := figure.Trace(s.Pictured(i), steps[:min(len(steps), 2*mostPoints)], nil, func(*figure.Trail) {})
		paths, iterates = append(paths, trail.Points), append(iterates, trail.Iterates)
	}
	if plane.Kind == figure.Trajectory {
		plane = figure.FitPlane(s.Problem, iterates, false).On(s.Problem)
		paths = plane.ProjectPaths(iterates).Points
	}
	return plane, paths
}

func sketch(text []byte) (*preview, error) {
	s, err := scene.Parse(text)
	if err != nil {
		return nil, err
	}
	plane, paths := pathsOf(s)
	given := struct {
		View struct{ Window figure.Window }
	}{}
	given.View.Window = plane.Home(s.Start)
	if err := json.Unmarshal(text, &given); err != nil {
		return nil, err
	}
	p, window := &preview{Aspect: aspect}, given.View.Window
	if plane.Kind == figure.Graph {
		for _, x := range floats.Span(make([]float64, 2*mostPoints), window[0][0], window[0][1]) {
			p.Curve = append(p.Curve, within(window, x, s.Problem.Evaluator().Loss([]float64{x}, nil))...)
		}
	} else {
		height := max(window[1][1]-window[1][0], (window[0][1]-window[0][0])/aspect)
		for j, length := range []float64{aspect * height, height} {
			middle := (window[j][0] + window[j][1]) / 2
			window[j] = [2]float64{middle - length/2, middle + length/2}
		}
		contours, _ := plane.Contours(plane.Ground(false), window, nil, func(*figure.Contours) {})
		p.Contours = coarsened(contours, window)
	}
	p.Trails = make([][]float64, scene.MaxRuns)
	for i, path := range paths {
		for point := range slices.Chunk(path, 2) {
			p.Trails[s.RunIDs[i]] = append(p.Trails[s.RunIDs[i]], within(window, point[0], point[1])...)
		}
	}
	return p, nil
}

func previews() (map[string]*preview, error) {
	all := map[string]*preview{}
	files, _ := filepath.Glob("site/lessons/*.json")
	for _, file := range files {
		var lesson struct {
			ID       string
			Variants []struct {
				ID    string
				Scene json.RawMessage
			}
		}
		text, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(text, &lesson)
		}
		for i, variant := range lesson.Variants {
			name := lesson.ID
			if i > 0 {
				name += "/" + variant.ID
			}
			if err == nil {
				all[name], err = sketch(variant.Scene)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

func main() {
	all, err := previews()
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(all)
	}
	if err != nil {
		log.Fatal(err)
	}
}
