package probe

import (
	"cmp"
	"math"
	"slices"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/optim"
	"sgdlab/sim/pace"
	"sgdlab/sim/suggest"
)

// Scaling is what it takes to reach a gap with each batch size, each at its best step size.
type Scaling struct {
	// Batches holds those of [ScalingBatches] that reach it within the run's steps, and Missed those that do not.
	Batches []int     `json:"batches"`
	Missed  []int     `json:"missed"`
	Sizes   []float64 `json:"sizes"`
	// Steps holds medians over so many Repeats, and Cost their gradients.
	Steps   []int `json:"steps"`
	Cost    []int `json:"cost"`
	Repeats int   `json:"repeats"`
	// Knee is the batch size that needs twice the fewest steps, or zero if the smallest needs less.
	Knee float64 `json:"knee"`
}

// BatchTimes is how long a step and an epoch take with each batch size.
type BatchTimes struct {
	Batches []int     `json:"batches"`
	Step    []float64 `json:"step"`
	Epoch   []int     `json:"epoch"`
}

// ScalingBatches lists the powers of two below n, up to 1,024, and then n.
func ScalingBatches(n int) (batches []int) {
	for batch := 1; batch < n && batch <= 1024; batch *= 2 {
		batches = append(batches, batch)
	}
	return append(batches, n)
}

func withBatch(run *optim.Run, size float64, batch int) *optim.Run {
	if batch == run.Problem.Terms {
		batch = optim.FullBatch
	}
	return run.With(size, batch)
}

// BatchTimesOf counts in units in which so many gradients are computed at once.
func BatchTimesOf(run *optim.Run, lanes int) BatchTimes {
	times := BatchTimes{Batches: ScalingBatches(run.Problem.Terms)}
	for _, batch := range times.Batches {
		own := withBatch(run, 1, batch)
		epoch := own.Time(own.StepsPerEpoch(), lanes)
		times.Step, times.Epoch = append(times.Step, float64(epoch)/float64(own.StepsPerEpoch())), append(times.Epoch, epoch)
	}
	return times
}

// ScalingOf tunes each batch size in turn. It calls onBatch with what it has so far.
func ScalingOf(e ensemble.Experiment, target float64, pacer *pace.Pacer, onBatch func(*Scaling)) (*Scaling, error) {
	const repeats = 5
	// The search does not set out from the run's own size, so that it need not begin again when that changes.
	scaling, size := &Scaling{Repeats: repeats}, cmp.Or(e.Run.Traits.UsualSize, suggest.SafeStep(e.Run.Problem, false))*max(e.Run.Schedule.Offset(), 1)
	for _, batch := range ScalingBatches(e.Run.Problem.Terms) {
		limit := withBatch(e.Run, 1, batch).Steps
		best, bestSize := limit+1, 0.0
		// From the last batch's best size outwards, by factors of √2. Each try need only beat the best so far.
		for _, power := range []float64{0, 1, -1, 2, -2, 3, -3, 4, -4, 5, 6, -6, 8, -8} {
			tried := roundTo(size*math.Exp2(power/2), 2)
			if steps := medianStepsTo(e.With(withBatch(e.Run, tried, batch)), target, repeats, best-1, pacer); steps < best {
				best, bestSize = steps, tried
			}
		}
		if err := pacer.Err(); err != nil {
			return nil, err
		}
		if best > limit {
			scaling.Missed = append(scaling.Missed, batch)
		}
		if best > limit || best == 0 {
			continue
		}
		size = bestSize
		scaling.Batches, scaling.Sizes = append(scaling.Batches, batch), append(scaling.Sizes, size)
		scaling.Steps, scaling.Cost = append(scaling.Steps, best), append(scaling.Cost, withBatch(e.Run, size, batch).GradEvals(best))
		onBatch(scaling)
	}
	scaling.findKnee()
	return scaling, nil
}

// medianStepsTo returns more than limit if half of the repeats do not get there by then. It looks at steps that lie 5 % apart.
func medianStepsTo(e ensemble.Experiment, target float64, repeats, limit int, pacer *pace.Pacer) int {
	p, walker := e.Run.Problem.Evaluator(), e.NewWalker(pacer)
	var reached []int
	for repeat := 0; repeat < repeats && repeat-len(reached) <= repeats/2; repeat++ {
		walker.Restart(repeat)
		for step := 0; step <= limit && walker.AdvanceTo(step) && pacer.Spend(p.PassWork); step += 1 + step/20 {
			if p.Gap(walker.X, nil) <= target {
				reached = append(reached, step)
				break
			}
		}
	}
	if len(reached) <= repeats/2 {
		return math.MaxInt
	}
	slices.Sort(reached)
	return reached[repeats/2]
}

func (s *Scaling) findKnee() {
	if len(s.Steps) == 0 {
		return
	}
	twice := 2 * slices.Min(s.Steps)
	if i := slices.IndexFunc(s.Steps, func(steps int) bool { return steps <= twice }); i > 0 {
		ratio := func(a, b int) float64 { return float64(a) / float64(b) }
		share := math.Log(ratio(s.Steps[i-1], twice)) / math.Log(ratio(s.Steps[i-1], s.Steps[i]))
		s.Knee = float64(s.Batches[i-1]) * math.Pow(ratio(s.Batches[i], s.Batches[i-1]), share)
	}
}
