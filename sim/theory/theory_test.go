package theory_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim"
	"sgdlab/sim/ensemble"
	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/problem"
	"sgdlab/sim/quantity"
	"sgdlab/sim/scene"
	"sgdlab/sim/theory"
)

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// randomFields returns a least-squares problem with uneven rows and columns, and a start.
func randomFields(source *rand.Rand, n int) string {
	d := 1 + source.IntN(4)
	normals := func(count int, scale float64) (values []float64) {
		for j := range count {
			values = append(values, scale*source.NormFloat64()/float64(1+j))
		}
		return values
	}
	var rows [][]float64
	for range n {
		rows = append(rows, normals(d, math.Exp(source.NormFloat64()/2)))
	}
	return fmt.Sprintf(`"problem": {"kind": "least-squares", "l2": %v, "data": {"x": %s, "y": %s}}, "start": %s`,
		float64(source.IntN(2))*source.Float64(), asJSON(rows), asJSON(normals(n, 3)), asJSON(normals(d, math.Pow(10, 2*source.Float64()-1))))
}

func analyse(s *scene.Scene) *theory.Report {
	return theory.Analyse(s.Runs[0], s.Start, ensemble.MeasuredSteps(s.Steps()), nil).Report(theory.Observed{})
}

func TestNoDrawnBoundLiesBelowTheExactExpectation(t *testing.T) {
	source, drawn := rand.New(rand.NewPCG(7, 8)), map[string]int{}
	for range 400 {
		n := 1 + source.IntN(15)
		fields := randomFields(source, n)
		batch := fmt.Sprintf(`"batch": %d, "sampling": %q`, 1+source.IntN(n), []string{"with-replacement", "without-replacement"}[source.IntN(2)])
		const format = `%s, "steps": %d, "runs": [{"step": %s, %s}]`
		p := simtest.Scene(t, format, fields, 1, `{"size": 1}`, batch).Problem
		size := math.Pow(10, 0.5-2*source.Float64()) / p.L.Value
		schedules := []string{fmt.Sprintf(`{"size": %v}`, size), fmt.Sprintf(`{"kind": "inverse-sqrt", "size": %v}`, size)}
		if mu := p.Mu.Value; mu > 0 {
			schedules = append(schedules, `{"kind": "pl"}`, fmt.Sprintf(`{"kind": "inverse", "size": %v, "offset": %v}`, 2/mu, 2*p.L.Value/mu))
		}
		for _, schedule := range schedules {
			report := analyse(simtest.Scene(t, format, fields, 1+source.IntN(200), schedule, batch))
			for id, verdict := range report.Bounds {
				if verdict.Objection != nil {
					continue
				}
				drawn[id]++
				exact := report.Exact[verdict.Quantity]
				for k := 1; k < len(exact); k++ {
					if holds := exact[k] <= verdict.Value[k]*(1+1e-9)+1e-25; !holds {
						t.Fatalf("%s at step %d is %v, below %v: %s, %s, %s", id, k, verdict.Value[k], exact[k], fields, schedule, batch)
					}
				}
			}
		}
	}
	for _, id := range theory.IDs() {
		if drawn[id] < 100 {
			t.Errorf("%s was drawn only %d times", id, drawn[id])
		}
	}
}

// TestRecursionEqualsTheMeanOverEveryPath walks all 3⁵ sequences of single rows.
func TestRecursionEqualsTheMeanOverEveryPath(t *testing.T) {
	const n, steps, paths = 3, 5, 243
	source := rand.New(rand.NewPCG(9, 10))
	for trial := range 20 {
		from := trial % 4
		s := simtest.Scene(t, `%s, "steps": %d, "runs": [{"step": {"kind": "inverse-sqrt", "size": 0.2}, "batch": 1, "averageFrom": %d}]`,
			randomFields(source, n), steps, from)
		p, want := s.Problem.Evaluator(), map[quantity.Name]float64{}
		for path := range paths {
			x, sum, grad := slices.Clone(s.Start), make([]float64, p.Dim), make([]float64, p.Dim)
			for k := range steps {
				p.Loss(x, grad)
				want[quantity.MeanGradient] += problem.SquaredNorm(grad) / steps / paths
				if k >= from {
					floats.AddScaled(sum, 1/float64(steps-from), x)
				}
				p.BatchGradient(x, []int32{int32(path % n)}, grad)
				floats.AddScaled(x, -0.2/math.Sqrt(float64(k+1)), grad)
				path /= n
			}
			want[quantity.Gap] += (p.Loss(x, grad) - p.FStar.Value) / paths
			want[quantity.SquaredDistance] += problem.SquaredDistance(x, p.XStar) / paths
			want[quantity.Gradient] += problem.SquaredNorm(grad) / paths
			want[quantity.AveragedGap] += (p.Loss(sum, nil) - p.FStar.Value) / paths
		}
		for name, curve := range analyse(s).Exact {
			simtest.Near(t, string(name), curve[steps], want[name], 1e-10*max(1, want[name]))
		}
	}
}

func TestInstabilityBeginsWhereTheSecondMomentGrows(t *testing.T) {
	// E x² is multiplied by (2 + (1 − 3α)²)/3, which passes 1 at α = 2/3.
	for size, unstable := range map[float64]bool{0.666: false, 0.667: true} {
		s := simtest.Scene(t, `"problem": {"kind": "least-squares", "data": {"x": [[%v], [0], [0]], "y": [0, 0, 0]}},
			"start": [1], "steps": 5, "runs": [{"step": {"size": %v}, "batch": 1}]`, math.Sqrt(3), size)
		if objection := analyse(s).Bounds["convex-constant"].Objection; (objection != nil) != unstable {
			t.Errorf("step %v: %v", size, objection)
		}
	}
}

func TestOfferedSettingsLeadToADrawnBound(t *testing.T) {
	for _, id := range theory.IDs() {
		for _, start := range []string{`{"size": 50}`, `{"kind": "inverse", "size": 3}`, `{"kind": "inverse-sqrt", "size": 9}`} {
			var fields struct {
				Problem, Run map[string]any
			}
			_ = json.Unmarshal([]byte(`{"problem": {"kind": "least-squares", "data": {"x": [[1, 1], [2, 2], [9, 9]], "y": [1, 0, 2]}},
				"run": {"step": `+start+`, "batch": 1, "sampling": "cyclic"}}`), &fields)
			var objection *theory.Objection
			for range 5 {
				s := simtest.Scene(t, `"problem": %s, "start": [1, 2], "steps": 9, "runs": [%s]`, asJSON(fields.Problem), asJSON(fields.Run))
				if objection = analyse(s).Bounds[id].Objection; objection == nil {
					break
				}
				for _, change := range objection.Fix {
					switch change.Path {
					case "problem.l2":
						fields.Problem["l2"] = change.Value
					default:
						fields.Run[change.Path] = change.Value
					}
				}
			}
			if objection != nil {
				t.Errorf("%s from %s: %v", id, start, objection.Reason)
			}
		}
	}
}

func bounds(t *testing.T, fields string) map[string]sim.BoundResult {
	t.Helper()
	result, err := sim.Run([]byte(`{"version": 1, "theory": true, ` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return result.Runs[0].Bounds
}

func TestMeasuredConstantsAgreeWithExactOnes(t *testing.T) {
	// The same sum twice: as least squares it has the recursion, and as a formula only its repeats.
	const rest = `, "start": [3], "steps": 50, "repeats": 2000, "runs": [{"step": {"size": 0.1}, "batch": 2}]`
	exact := bounds(t, `"problem": {"kind": "least-squares", "data": {"x": [[1], [2]], "y": [1, -1]}}`+rest)["nonconvex"]
	measured := bounds(t, `"problem": {"kind": "formula", "terms": ["(x-1)^2/2", "(2x+1)^2/2"]}`+rest)["nonconvex"]
	simtest.Near(t, "bound", float64(*measured.Value), float64(*exact.Value), 1e-6)
	simtest.Near(t, "measured", float64(*measured.Measured), float64(*exact.Measured), 1e-12)
}

func TestWithheldBoundsSayWhy(t *testing.T) {
	const run = `, "runs": [{"step": {"size": %v}, "batch": 1}]`
	for _, c := range []struct {
		fields string
		size   float64
		id     string
		says   string
	}{
		{`"problem": {"kind": "two-wells"}, "start": [0, 0], "steps": 5`, 0.01, "convex-constant", "not known to be"},
		{`"problem": {"kind": "two-wells"}, "start": [0, 0], "steps": 5`, 0.01, "pl-constant", "PL inequality"},
		{`"problem": {"kind": "two-wells"}, "start": [9, 0], "steps": 5`, 0.01, "nonconvex", "left the domain"},
		{`"problem": {"kind": "formula", "terms": ["|x|"]}, "start": [1], "steps": 5`, 0.01, "nonconvex", "kink"},
		{`"problem": {"kind": "formula", "terms": ["-x^2"]}, "start": [1], "steps": 5`, 0.01, "nonconvex", "needs a minimum"},
		{`"problem": {"kind": "logistic", "l2": 1, "data": {"generator": "classes"}}, "start": [1, 1], "steps": 5`, 2.1, "convex-constant", "geometrically"},
		{`"problem": {"kind": "logistic", "l2": 1, "data": {"generator": "classes", "n": 20000}}, "start": [1, 1], "steps": 2000000`, 0.1, "nonconvex", "budget"},
	} {
		if got := bounds(t, c.fields+fmt.Sprintf(run, c.size))[c.id]; got.Value != nil || !strings.Contains(got.Reason, c.says) {
			t.Errorf("%s on %s: %+v", c.id, c.fields, got)
		}
	}
}

func TestNoBoundIsDrawnForARunThatIsNotPlainSGD(t *testing.T) {
	const fields = `"problem": {"kind": "least-squares", "data": {"generator": "linear"}}, "start": [1, 2], "steps": 9,
		"runs": [{"step": {"size": 0.01}, "batch": 2, %s}]`
	changes := []string{`"method": {"kind": "rule", "rule": "x = x - alpha*g"}`, `"method": {"kind": "saga"}`}
	for _, name := range scene.Additions() {
		changes = append(changes, fmt.Sprintf(`%q: 0.1`, name))
	}
	for _, change := range changes {
		s := simtest.Scene(t, fields, change)
		report := analyse(s)
		scene.CompleteOffers(report)
		for id, verdict := range report.Bounds {
			if verdict.Objection == nil || verdict.Objection.Reason.Key != "withheld.method" || len(verdict.Objection.Fix) != 1+len(scene.Additions()) {
				t.Errorf("%s with %s: %+v", id, change, verdict.Objection)
			}
		}
		if report.Exact != nil {
			t.Errorf("%s has the exact expectations of plain SGD", change)
		}
	}
	if late := bounds(t, fmt.Sprintf(fields, `"averageFrom": 3`)); late["convex-constant"].Value != nil || late["strong-constant"].Value == nil {
		t.Errorf("averaging from step 3 must withhold the bounds on the average alone: %+v", late)
	}
}
