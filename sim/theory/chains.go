package theory

// Each function here follows a proof in site/src/text/proofs.ts. It lists the value of a chain's
// first line, and then the value after each inequality. G² and σ² have no place in a chain:
// they bound a mean over all paths, and one path's x_k may exceed them.

// smoothed is the parabola of curvature L at x_{k+1}, less f*, averaged over the batch.
func (s *step) smoothed() float64 { return s.gap - s.alpha*s.slope2 + s.overshoot(s.SecondMoment) }

// halved is what α ≤ 1/L makes of that.
func (s *step) halved() float64 { return s.gap - s.alpha/2*s.slope2 + s.overshoot(s.Variance) }

func (s *step) overshoot(square float64) float64 { return s.p.L.Value * s.alpha * s.alpha / 2 * square }

func plChain(s *step) {
	s.chain(s.gap, s.nextGap(), s.smoothed(), (1-2*s.alpha*s.p.Mu.Value)*s.gap+s.overshoot(s.SecondMoment))
}

func strongChain(s *step) {
	s.chain(s.gap, s.nextGap(), s.smoothed(), s.halved(), (1-s.alpha*s.p.Mu.Value)*s.gap+s.overshoot(s.Variance))
}

func nonconvexChain(s *step) { s.chain(s.gap, s.nextGap(), s.smoothed(), s.halved()) }

func convexChain(s *step) {
	now, next := s.squaredDistances()
	s.chain(now, next, now-2*s.alpha*s.gap+s.alpha*s.alpha*s.SecondMoment)
}

func optimumChains(s *step) {
	c, alpha2 := s.run.BatchFactor(), s.alpha*s.alpha
	change, atOptimum := s.againstOptimum()
	drift, mostDrift := (1-c)*s.slope2+c*change, 2*expectedSmoothness(s.run)*s.gap
	s.chain(mostDrift, drift, 2*(1-c)*s.p.L.Value*s.gap+c*change, mostDrift)

	now, next := s.squaredDistances()
	shrunk, gain, noise := (1-s.alpha*s.p.Mu.Value)*now, 2*s.alpha*s.gap, 2*alpha2*c*atOptimum
	s.chain(now, next,
		shrunk-gain+alpha2*s.SecondMoment,
		shrunk-gain+2*alpha2*drift+noise,
		shrunk-gain+2*alpha2*mostDrift+noise,
		shrunk+noise)
}
