package figure

import (
	"slices"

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

func (l line) profile(p *problem.Problem, pacer *pace.Pacer) (*Profile, error) {
	profile := &Profile{Along: l.along(), Loss: l.sample(func(x []float64) float64 {
		if !pacer.Spend(p.PassWork) {
			return 0
		}
		return p.Loss(x, nil)
	})}
	if p.Terms > 1 {
		for i := range min(p.Terms, mostTerms) {
			profile.Terms = append(profile.Terms, l.sample(func(x []float64) float64 { return p.TermLoss(x, i) }))
		}
	}
	return profile, pacer.Err()
}

// GraphOf returns a problem in one parameter over span.
func GraphOf(p *problem.Problem, span [2]float64, pacer *pace.Pacer) (*Profile, error) {
	return line{[]float64{0}, []float64{1}, span}.profile(p, pacer)
}

// SectionOf returns the loss along the line from start through x*, by distance from x*. It needs an x*.
func SectionOf(p *problem.Problem, start []float64, pacer *pace.Pacer) (*Profile, error) {
	direction, distance := floats.SubTo(make([]float64, p.Dim), p.XStar, start), floats.Distance(start, p.XStar, 2)
	if distance == 0 {
		direction[0], distance = 1, 1
	}
	floats.Scale(1/distance, direction)
	return line{p.XStar, direction, [2]float64{-distance, distance}}.profile(p, pacer)
}

// PushesOf returns −f′ and each −fᵢ′ of a problem in one parameter over span: the way that a step goes.
func PushesOf(p *problem.Problem, span [2]float64, pacer *pace.Pacer) (*Profile, error) {
	opposed := *p
	opposed.Objective = pushes{p.Objective}
	return GraphOf(&opposed, span, pacer)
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

// Shifted is the training and the test loss along a line through the minima.
type Shifted struct {
	Along []float64 `json:"along"`
	Train []float64 `json:"train"`
	Test  []float64 `json:"test"`
	// Shift is how far the test loss is moved.
	Shift  []float64        `json:"shift"`
	Minima []ShiftedMinimum `json:"minima"`
}

// ShiftedMinimum is a minimum of the training loss, and how it fares on the test loss.
type ShiftedMinimum struct {
	Along float64 `json:"along"`
	Train float64 `json:"train"`
	Test  float64 `json:"test"`
	Name  string  `json:"name"`
}

// CanShift reports whether the problem has a test loss, and two minima to compare on it.
func CanShift(p *problem.Problem) bool { return p.TestShift != nil && len(p.Minima) == 2 }

// ShiftedOf moves the test loss by amount times the problem's own shift. It needs [CanShift].
func ShiftedOf(p *problem.Problem, amount float64) *Shifted {
	first, second := p.Minima[0].X, p.Minima[1].X
	distance := floats.Distance(first, second, 2)
	through := line{first, floats.SubTo(make([]float64, p.Dim), second, first), [2]float64{-0.45 * distance, 1.75 * distance}}
	floats.Scale(1/distance, through.direction)
	places := []float64{0, distance}
	if p.Dim == 1 {
		places = []float64{first[0], second[0]}
		through.origin = []float64{0}
		floats.AddConst(first[0], through.span[:])
	}

	shifted := &Shifted{Along: through.along(), Shift: slices.Clone(p.TestShift)}
	floats.Scale(amount, shifted.Shift)
	moved := make([]float64, p.Dim)
	test := func(x []float64) float64 { return p.Loss(floats.SubTo(moved, x, shifted.Shift), nil) }
	shifted.Train = through.sample(func(x []float64) float64 { return p.Loss(x, nil) })
	shifted.Test = through.sample(test)
	for i, minimum := range p.Minima {
		shifted.Minima = append(shifted.Minima, ShiftedMinimum{places[i], minimum.Loss, test(minimum.X), minimum.Name})
	}
	return shifted
}
