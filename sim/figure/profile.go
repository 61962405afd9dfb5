package figure

import (
	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

const (
	profileSamples = 480
	mostTerms      = 16
)

// Profile is the loss along a line: origin + t·direction for t in Along.
type Profile struct {
	Along []float64 `json:"along"`
	Loss  []float64 `json:"loss"`
	// Terms holds the first few fᵢ, or none if f has only one.
	Terms [][]float64 `json:"terms"`
}

type line struct {
	origin, direction []float64
	span              [2]float64
}

func (l line) along() []float64 {
	return floats.Span(make([]float64, profileSamples), l.span[0], l.span[1])
}

func (l line) sample(f func(x []float64) float64) []float64 {
	values, x := l.along(), make([]float64, len(l.origin))
	for i, t := range values {
		values[i] = f(floats.AddScaledTo(x, l.origin, t, l.direction))
	}
	return values
}

// sampled is a function whose mean and terms can be drawn.
type sampled interface {
	Loss(x, grad []float64) float64
	TermLoss(x []float64, i int) float64
}

func (l line) profile(p *problem.Problem, f sampled, pacer *pace.Pacer) (*Profile, error) {
	profile := &Profile{Along: l.along(), Loss: l.sample(func(x []float64) float64 {
		if !pacer.Spend(p.PassWork) {
			return 0
		}
		return f.Loss(x, nil)
	})}
	if p.Terms > 1 {
		for i := range min(p.Terms, mostTerms) {
			profile.Terms = append(profile.Terms, l.sample(func(x []float64) float64 { return f.TermLoss(x, i) }))
		}
	}
	return profile, pacer.Err()
}

// GraphOf returns a problem in one parameter over span.
func GraphOf(p *problem.Problem, span [2]float64, pacer *pace.Pacer) (*Profile, error) {
	return line{[]float64{0}, []float64{1}, span}.profile(p, p.NewObjective(), pacer)
}

// SectionOf returns the loss along the line from start through x*, by distance from x*. It needs an x*.
func SectionOf(p *problem.Problem, start []float64, pacer *pace.Pacer) (*Profile, error) {
	direction, distance := floats.SubTo(make([]float64, p.Dim), p.XStar, start), floats.Distance(start, p.XStar, 2)
	if distance == 0 {
		direction[0], distance = 1, 1
	}
	floats.Scale(1/distance, direction)
	return line{p.XStar, direction, [2]float64{-distance, distance}}.profile(p, p.NewObjective(), pacer)
}

// PushesOf returns −f′ and each −fᵢ′ of a problem in one parameter over span: the way that a step goes.
func PushesOf(p *problem.Problem, span [2]float64, pacer *pace.Pacer) (*Profile, error) {
	return line{[]float64{0}, []float64{1}, span}.profile(p, pushes{p.NewObjective()}, pacer)
}

// pushes has minus the slopes of an objective for its values.
type pushes struct{ problem.Objective }

func (f pushes) Loss(x, _ []float64) float64 {
	grad := []float64{0}
	f.Objective.Loss(x, grad)
	return -grad[0]
}

func (f pushes) TermLoss(x []float64, i int) float64 {
	grad := []float64{0}
	f.BatchGradient(x, []int32{int32(i)}, grad)
	return -grad[0]
}
