package suggest

import (
	"sgdlab/sim/optim"
	"sgdlab/sim/problem"
)

// Drawable says what the packages figure and probe can make of a problem.
type Drawable struct {
	Scatter, Model, Shift, Deal, Sweep, Guess, Slope, Inside bool
}

// Suits reports whether a kind of panel can be shown about a run, which is one of so many.
// A chart also needs a quantity that exists for the problem.
func Suits(kind string, run *optim.Run, runs int, can Drawable) bool {
	p, network := run.Problem, run.Problem.Network()
	hasSize := run.Schedule.Size() > 0 && !run.LineSearch
	switch kind {
	case "wells", "start-map":
		return p.HasBasins()
	case "shift":
		return can.Shift
	case "data":
		return can.Scatter
	case "model":
		return can.Model
	case "guess":
		return can.Guess
	case "slope":
		return can.Slope
	case "network":
		return can.Inside
	case "deal":
		return can.Deal
	case "sweep":
		return can.Sweep
	case "terms":
		return p.XStar != nil
	case "pushes", "assumption":
		return p.Dim == 1 && network == nil
	case "fan":
		return p.Dim > 1 && network == nil
	case "one-step", "update":
		return network == nil
	case "segment":
		return runs > 1
	case "sharpness":
		return p.HasTestRows()
	case "rescaling":
		return network != nil && network.Homogeneous && len(network.Widths) > 2
	case "variance":
		return p.Terms > 2
	case "scaling":
		return p.Terms > 2 && hasSize
	case "step-map":
		return hasSize
	default:
		return true
	}
}

type object = map[string]any

// networkRepeats is low, as a network's repeat takes a thousand times as long as another's.
const networkRepeats = 10

// FirstScene returns the fields of a scene, but for its version and its problem, with which to begin on a table.
func FirstScene(p *problem.Problem, can Drawable) map[string]any {
	var panels []object
	chart := func(y string) { panels = append(panels, object{"kind": "chart", "y": y, "logY": false}) }
	if can.Scatter {
		panels = append(panels, object{"kind": "data"})
	}
	if can.Model {
		panels = append(panels, object{"kind": "model"})
	}
	scene := linearRace(p)
	if p.Network() == nil {
		panels = append(panels, object{"kind": "chart", "x": "cost", "logX": true})
	} else {
		scene, panels = networkRace(p), append(panels, object{"kind": "chart"})
	}
	// A network's own picture is wide, so it gets one chart of the test rows and not two.
	if p.HasTestRows() && (p.Network() == nil || !p.HasAccuracy()) {
		chart("testLoss")
	}
	if p.HasAccuracy() {
		chart("accuracy")
	}
	scene["view"] = object{"panels": panels}
	return scene
}

func linearRace(p *problem.Problem) object {
	steps := 300
	if p.Terms > 20_000 {
		steps = 100
	}
	return object{
		"start": make([]float64, p.Dim), "steps": steps,
		// Measuring a repeat costs a full pass at each step.
		"repeats": min(max(2_000_000/(p.Terms*(p.Dim+10)), 2), 200),
		"runs": []object{
			{"step": object{"size": SafeStep(p, true)}, "batch": "full"},
			{"step": object{"size": SafeStep(p, false)}, "batch": min(8, p.Terms)},
		},
	}
}

// networkRace has two methods whose steps are bounded, as no curvature is known.
func networkRace(p *problem.Problem) object {
	batch := min(16, p.Terms)
	return object{
		"start": object{"fresh": true}, "steps": 1500, "repeats": min(10_000_000/(p.Terms*p.Dim)+1, networkRepeats),
		"runs": []object{
			{"step": object{"size": 0.1}, "batch": batch, "clip": 1},
			{"method": object{"kind": "adam"}, "step": object{"size": 0.01}, "batch": batch},
		},
	}
}
