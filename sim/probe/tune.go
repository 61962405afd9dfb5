package probe

import (
	"cmp"
	"math"
	"sort"
	"strconv"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/message"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/problem"
)

// Tuning is the best step size that was found for a run.
type Tuning struct {
	Size float64 `json:"size"`
	// Budget is the gradients that the scene's cheapest run spends, and Steps how many of this run's they pay for.
	Budget int `json:"budget"`
	Steps  int `json:"steps"`
	// Gap is a mean over so many Repeats.
	Gap     float64 `json:"gap"`
	Repeats int     `json:"repeats"`
}

// curvatures returns L and Lmax, or stand-ins where the problem has none.
func curvatures(p *problem.Problem) (l, lmax float64) {
	if p.L != nil && p.Lmax != nil && p.L.Value > 0 {
		return p.L.Value, p.Lmax.Value
	}
	return 1, 1
}

// repeatsWithin returns how many repeats of a run an experiment can afford.
func repeatsWithin(work float64, e ensemble.Experiment, steps, most int) int {
	run := e.Run
	if e.Deterministic() {
		return 1
	}
	return min(max(int(work/(run.Work(steps)+run.Problem.PassWork)), 1), most)
}

func roundTo(value float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64)
	return rounded
}

// Tune searches for the step size with the least mean gap when the budget is spent. Every size sees the same batches.
func Tune(e ensemble.Experiment, rivals []*optim.Run, pacer *pace.Pacer) (*Tuning, error) {
	run := e.Run
	if run.Traits.IgnoresSize {
		return nil, message.New("rule.noSize", nil)
	}
	best := &Tuning{Budget: math.MaxInt, Gap: math.Inf(1)}
	for _, other := range rivals {
		best.Budget = min(best.Budget, cmp.Or(other.GradEvals(other.Steps), math.MaxInt))
	}
	if best.Budget == math.MaxInt {
		// No run takes any gradient.
		best.Budget = 0
	}
	best.Steps = sort.Search(run.Steps, func(k int) bool { return run.GradEvals(k+1) > best.Budget })
	if best.Steps == 0 {
		return nil, message.New("tune.noStep", message.Args{"budget": best.Budget})
	}
	const triedWork, mostRepeats = 5e7, 64
	repeats, bestEarly := repeatsWithin(triedWork, e, best.Steps, mostRepeats), math.Inf(1)
	best.Repeats = repeats
	try := func(size float64) {
		size = roundTo(size, 2)
		gap, early := score(e.With(run.Resized(size)), best.Steps, repeats, pacer)
		if gap < best.Gap || gap == best.Gap && early < bestEarly {
			best.Size, best.Gap, bestEarly = size, gap, early
		}
	}
	// Adaptive methods want steps on the scale of x, and the others on that of 1/L.
	l, lmax := curvatures(run.Problem)
	scale := max(run.Schedule.Offset(), 1)
	for size := scale * min(1e-3/lmax, 1e-3); size < scale*max(300/l, 100); size *= 2 {
		try(size)
	}
	coarse := best.Size
	for i := -7; i <= 7 && coarse > 0; i++ {
		try(coarse * math.Exp2(float64(i)/8))
	}
	if best.Size == 0 && pacer.Err() == nil {
		return nil, message.New("tune.diverges", nil)
	}
	return best, pacer.Err()
}

// score returns the mean gap at the end, and a sum over the way there that breaks ties at rounding error.
func score(e ensemble.Experiment, steps, repeats int, pacer *pace.Pacer) (gap, early float64) {
	const looks = 4
	p, walker := e.Run.Problem.Evaluator(), e.NewWalker(pacer)
	for repeat := range repeats {
		walker.Restart(repeat)
		var last float64
		for look := looks - 1; look >= 0; look-- {
			if !walker.AdvanceTo(steps>>look) || !pacer.Spend(p.PassWork) {
				return math.Inf(1), math.Inf(1)
			}
			last = p.Gap(walker.X, nil)
			if math.Abs(last) < p.Resolution() {
				last = 0
			}
			early += last
		}
		gap += last / float64(repeats)
	}
	return gap, early
}
