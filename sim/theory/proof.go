package theory

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

// Proof holds the values of a proof's one-step inequalities at one iterate x_k. Each is a mean over the next batch.
type Proof struct {
	Step int `json:"step"`
	// Chains holds, for each chain, the value of its first line and the value after each inequality. They never fall.
	// It is empty if a hypothesis fails, or if an inequality does, as it may where a constant was only measured.
	Chains [][]float64 `json:"chains"`
	// Sampled is set if E f(x_{k+1}) was estimated from random batches. All else is exact.
	Sampled bool `json:"sampled"`
	// SecondMoment is E‖g‖² at x_k, and Variance is E‖g − ∇f‖².
	SecondMoment float64 `json:"secondMoment"`
	Variance     float64 `json:"variance"`
}

// step is the step from x_k, while its Proof is being filled in.
type step struct {
	Proof
	run     *optim.Run
	p       *problem.Evaluator
	pacer   *pace.Pacer
	x, grad []float64
	// slope2 is ‖∇f‖².
	alpha, gap, slope2 float64
	isBroken           bool
}

// ProofAt measures the bound's proof at x, which is the run's iterate after k steps.
func (b *Bound) ProofAt(run *optim.Run, x []float64, k int, pacer *pace.Pacer) (*Proof, error) {
	if b.Objection(run) != nil {
		return &Proof{Step: k}, nil
	}
	p := run.Problem.Evaluator()
	s := &step{Proof: Proof{Step: k}, run: run, p: p, pacer: pacer, x: x, grad: make([]float64, p.Dim), alpha: run.Schedule.At(k)}
	s.gap = max(p.Gap(x, s.grad), 0)
	s.slope2 = problem.SquaredNorm(s.grad)
	if c := run.BatchFactor(); c > 0 && pacer.Spend(float64(p.Terms)*p.RowWork) {
		s.Variance = c * p.RowVariance(x, s.grad)
	}
	s.SecondMoment = s.slope2 + s.Variance
	b.chains(s)
	if s.isBroken {
		s.Chains = nil
	}
	return &s.Proof, pacer.Err()
}

// chain adds values that were computed from terms of about the given size. Two that differ only by rounding are made equal.
func (s *step) chain(size float64, values ...float64) {
	// The safe schedule is accepted to five digits, so its first step may be that much over 1/L.
	const rounding, leeway = 1e-10, 1e-4
	size = max(size, floats.Max(values))
	lostInF := rounding * (1 + math.Abs(s.p.Floor()))
	values[0] = max(values[0], 0)
	for i := 1; i < len(values); i++ {
		slack := values[i] - values[i-1]
		s.isBroken = s.isBroken || !problem.IsFinite(slack) || slack < -leeway*size-lostInF
		if slack < rounding*size {
			values[i] = values[i-1]
		}
	}
	s.Chains = append(s.Chains, values)
}

// squaredDistances returns ‖x_k − x*‖² and E‖x_{k+1} − x*‖².
func (s *step) squaredDistances() (now, next float64) {
	mean := floats.AddScaledTo(make([]float64, s.p.Dim), s.x, -s.alpha, s.grad)
	return problem.SquaredDistance(s.x, s.p.XStar), problem.SquaredDistance(mean, s.p.XStar) + s.alpha*s.alpha*s.Variance
}

// againstOptimum returns the means over the examples of ‖∇fᵢ(x_k) − ∇fᵢ(x*)‖² and of ‖∇fᵢ(x*)‖².
func (s *step) againstOptimum() (change, atOptimum float64) {
	here, there, rows, n := make([]float64, s.p.Dim), make([]float64, s.p.Dim), []int32{0}, float64(s.p.Terms)
	for ; int(rows[0]) < s.p.Terms && s.pacer.Spend(3*s.p.RowWork); rows[0]++ {
		s.p.BatchGradient(s.x, rows, here)
		s.p.BatchGradient(s.p.XStar, rows, there)
		change, atOptimum = change+problem.SquaredDistance(here, there)/n, atOptimum+problem.SquaredNorm(there)/n
	}
	return change, atOptimum
}
