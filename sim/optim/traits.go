package optim

import "slices"

// Traits are what a run must know of a transform besides its update. A transform states them by a method Traits() Traits.
type Traits struct {
	// Deterministic is set if it draws no random numbers. Without it, every repeat is computed even on the full batch.
	Deterministic bool
	// Gradients is how often a step calls [Step.Gradient]. Races by cost charge for it.
	Gradients int
	// MovesX is set if it takes a step by itself, as a typed rule does. If it reads the Direction, it leaves that at zero.
	MovesX bool
	// IgnoresEstimate is set if it never reads the Direction that it is given. Unless another transform
	// has a use for the gradient, none is then estimated or charged for, and the Direction begins at zero.
	IgnoresEstimate bool
	// IgnoresSize is set if the step size has no effect on it.
	IgnoresSize bool
	// ReadsLoss is set if it calls [Step.Loss], and Operations counts its passes over x if they are many. Both go into estimates of work.
	ReadsLoss  bool
	Operations int
	// UsualSize is set if it divides the gradient by its own size. It is a step that suits an x
	// of order 1, however steep the problem, and thresholds such as 2/L say nothing then.
	UsualSize float64
	// UnknownScale is set if it may or may not do that.
	UnknownScale bool
}

// FeelsCurvature reports whether the step is known to grow with the gradient, so that a good size goes with 1/L.
func (t Traits) FeelsCurvature() bool { return t.UsualSize == 0 && !t.UnknownScale }

func traitsOf(transform Transform) Traits {
	if described, ok := transform.(interface{ Traits() Traits }); ok {
		return described.Traits()
	}
	return Traits{}
}

// spendsDirection reports whether a transform steps along the direction and leaves it at zero.
func spendsDirection(transform Transform) bool {
	traits := traitsOf(transform)
	return traits.MovesX && !traits.IgnoresEstimate
}

// traits returns those of all the transforms together.
func (s Settings) traits() Traits {
	all := Traits{Deterministic: true, IgnoresEstimate: ignoresEstimate(s.Transforms), IgnoresSize: len(s.Transforms) > 0}
	for _, transform := range slices.Concat(s.Transforms, s.After) {
		own := traitsOf(transform)
		all.Deterministic, all.IgnoresSize = all.Deterministic && own.Deterministic, all.IgnoresSize && own.IgnoresSize
		all.Gradients, all.Operations = all.Gradients+own.Gradients, all.Operations+own.Operations
		all.MovesX, all.ReadsLoss = all.MovesX || own.MovesX, all.ReadsLoss || own.ReadsLoss
		all.UsualSize = max(all.UsualSize, own.UsualSize)
	}
	all.UnknownScale = slices.ContainsFunc(s.Transforms, func(transform Transform) bool { return traitsOf(transform).UnknownScale })
	return all
}

// ignoresEstimate follows the estimate down a chain, and reports whether it has no effect on x.
func ignoresEstimate(chain []Transform) bool {
	var hasMoved bool
	for _, transform := range chain {
		switch own := traitsOf(transform); {
		case own.IgnoresEstimate && own.MovesX:
			hasMoved = true
		case own.IgnoresEstimate:
			return true
		case own.MovesX, hasMoved:
			return false
		}
	}
	return hasMoved
}

// losesDirection reports whether a method's direction would never be used, or a transform after the step waits for one.
func (s Settings) losesDirection() bool {
	isMethod := func(transform Transform) bool {
		own, ok := transform.(builtIn)
		return ok && !own.isAddition
	}
	firstMethod := slices.IndexFunc(s.Transforms, isMethod)
	return firstMethod >= 0 && ignoresEstimate(s.Transforms[firstMethod:]) ||
		slices.ContainsFunc(s.After, isMethod) || slices.ContainsFunc(s.After, spendsDirection)
}
