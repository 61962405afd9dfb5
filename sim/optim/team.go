package optim

import (
	"slices"

	"sgdlab/sim/problem"
)

// WalksInTeams reports whether [AdvanceTogether] is quicker on this run than one walker after another.
func (r *Run) WalksInTeams() bool {
	_, ok := r.Problem.NewObjective().(problem.TeamDescender)
	return ok && r.isFusable()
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
	if first.team == nil {
		first.team = &team{}
		for member := range first.team.points {
			first.team.points[member] = make([]float64, len(first.X))
		}
	}
	t := first.team
	for member := range problem.Team {
		// The last walker fills the empty places.
		w := walkers[min(member, len(walkers)-1)]
		if member < len(walkers) {
			w.plan(min(step-w.Step, len(w.sizes)))
		}
		copy(t.points[member], w.X)
		t.rows[member] = w.stretch.rows
	}
	isSafe := first.evaluator.Objective.(problem.TeamDescender).DescendTogether(&t.points, &t.rows, first.stretch.sizes) <= DivergenceLimit
	goesOn := true
	for member, w := range walkers {
		if isSafe {
			copy(w.X, t.points[member])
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
