package optim

import (
	"slices"

	"sgdlab/sim/problem"
)

// TeamSize is how many walkers it pays to hand to [AdvanceTogether]. The shorter a step's work, the more of its time is waiting.
func (r *Run) TeamSize() int {
	const short = 4
	switch _, ok := r.Problem.NewObjective().(problem.TeamDescender); {
	case !ok || !r.isFusable():
		return 1
	case r.Problem.Dim <= short:
		return problem.Team
	default:
		return problem.Team / 2
	}
}

// AdvanceTogether is [Walker.AdvanceTo] for walkers of one run that stand at one step. It changes no bit of their paths.
func AdvanceTogether(walkers []*Walker, step int) {
	for canTeamUp(walkers) && walkers[0].Step < step {
		if !advanceTeam(walkers, step) {
			return
		}
	}
	for _, w := range walkers {
		w.AdvanceTo(step)
	}
}

func canTeamUp(walkers []*Walker) bool {
	return len(walkers) > 1 && len(walkers) <= problem.Team && !slices.ContainsFunc(walkers, func(w *Walker) bool {
		_, isFused := w.stepper.(*fusedSGD)
		_, isTeam := w.evaluator.Objective.(problem.TeamDescender)
		return !isFused || !isTeam || w.Diverged || len(w.watchers) > 0
	})
}

// advanceTeam takes one stretch, and reports whether the pacer lets it go on.
func advanceTeam(walkers []*Walker, step int) bool {
	first := walkers[0]
	points, rows := first.team.points[:len(walkers)], first.team.rows[:len(walkers)]
	for member, w := range walkers {
		w.plan(min(step-w.Step, len(w.sizes)))
		points[member], rows[member] = w.stepper.(*fusedSGD).next, w.stretch.rows
		copy(points[member], w.X)
	}
	isSafe := first.evaluator.Objective.(problem.TeamDescender).DescendTogether(points, rows, first.stretch.sizes) <= DivergenceLimit
	goesOn := true
	for member, w := range walkers {
		if isSafe {
			copy(w.X, points[member])
			goesOn = w.took(len(w.stretch.sizes))
		} else {
			goesOn = w.took(w.stepper.advance(w.X, &w.stretch))
		}
	}
	return goesOn
}

// team is the scratch space of a team's first walker.
type team struct {
	points [problem.Team][]float64
	rows   [problem.Team][]int32
}
