package theory_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/scene"
	"sgdlab/sim/theory"
)

const threeExamples = `"problem": {"kind": "least-squares", "data": {"x": [[1], [1], [1]], "y": [1, 2, 6]}}, "start": [5]`

// proofAt measures a proof on the first repeat of a scene's run.
func proofAt(t *testing.T, s *scene.Scene, id string, k int) *theory.Proof {
	t.Helper()
	walker := s.Experiment(0).NewWalker(nil)
	walker.AdvanceTo(k)
	proof, err := theory.BoundOf(id).ProofAt(s.Runs[0], walker.X, k, nil)
	if err != nil {
		t.Fatal(err)
	}
	return proof
}

// At 5 the gap is 2, ∇f = 2, and g is 4, 3 or −1, so E‖g‖² = 26/3 and the variance is 14/3. L = μ = 1 and x* = 3.
// A step of 0.1 ends 1.6, 1.7 or 2.1 from x*; one of 0.5 ends 0, 0.5 or 2.5 from it; and one of 1 ends 2, 1 or 3 from it.
func TestTheChainsOfThreeExamplesMatchThoseWorkedByHand(t *testing.T) {
	const tenth, squared = `{"size": 0.1}`, (2.56 + 2.89 + 4.41) / 3
	for _, c := range []struct {
		id, step string
		want     [][]float64
	}{
		{"pl-constant", tenth, [][]float64{{squared / 2, squared / 2, 1.6 + 0.13/3}}},
		{"strong-constant", tenth, [][]float64{{squared / 2, squared / 2, 1.8 + 0.07/3, 1.8 + 0.07/3}}},
		{"nonconvex", tenth, [][]float64{{squared / 2, squared / 2, 1.8 + 0.07/3}}},
		{"convex-constant", tenth, [][]float64{{squared, 3.6 + 0.26/3}}},
		{"convex-decreasing", `{"kind": "inverse-sqrt", "size": 0.1}`, [][]float64{{squared, 3.6 + 0.26/3}}},
		{"strong-optimum", tenth, [][]float64{{4, 4, 4}, {squared, 3.2 + 0.26/3, 3.28 + 0.28/3, 3.28 + 0.28/3, 3.6 + 0.28/3}}},
		{"pl-decreasing", `{"kind": "pl"}`, [][]float64{{6.5 / 6, 6.5 / 6, 13.0 / 12}}},
		{"strong-decreasing", `{"kind": "inverse", "size": 2, "offset": 2}`, [][]float64{{14.0 / 6, 14.0 / 6, 7.0 / 3, 7.0 / 3}}},
	} {
		proof := proofAt(t, simtest.Scene(t, `%s, "steps": 9, "runs": [{"step": %s, "batch": 1}]`, threeExamples, c.step), c.id, 0)
		isNear := func(got, want []float64) bool {
			return slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 })
		}
		if !slices.EqualFunc(proof.Chains, c.want, isNear) || proof.Sampled {
			t.Errorf("%s: %+v, want %v", c.id, proof, c.want)
		}
		simtest.Near(t, "E‖g‖²", proof.SecondMoment, 26.0/3, 1e-12)
		simtest.Near(t, "the variance", proof.Variance, 14.0/3, 1e-12)
	}
}

// Where L, μ and Lmax differ, no line can stand in for another. With f = x₁² + x₂²/4 at (1, 2), the gap is 2, ∇f = (2, 1),
// and g is (4, 0) or (0, 2). L = 2, μ = 1/2 and Lmax = 4. A step of 0.1 ends at (0.6, 2) or (1, 1.8).
func TestTheChainsOfAValleyMatchThoseWorkedByHand(t *testing.T) {
	const valley = `"problem": {"kind": "least-squares", "data": {"x": [[2, 0], [0, 1]], "y": [0, 0]}}, "start": [1, 2], "steps": 9,
		"runs": [{"step": {"size": 0.1}, "batch": %d}]`
	for _, c := range []struct {
		id    string
		batch int
		want  string
	}{
		{"pl-constant", 1, "[[1.585 1.6 1.9]]"},
		{"strong-constant", 1, "[[1.585 1.6 1.8 1.95]]"},
		// Two draws halve the variance of 5, and 𝓛 = 3.
		{"strong-optimum", 2, "[[7.5 9 12] [4.275 4.425 4.5 4.59 4.75]]"},
	} {
		if got := fmt.Sprintf("%.9g", proofAt(t, simtest.Scene(t, valley, c.batch), c.id, 0).Chains); got != c.want {
			t.Errorf("%s: %s, want %s", c.id, got, c.want)
		}
	}
}

// The formulas are the three examples again, but the engine does not know that they are quadratic.
func TestTheNextGapIsAMeanOverEveryBatch(t *testing.T) {
	const formulas = `"problem": {"kind": "formula", "terms": ["(x-1)^2/2", "(x-2)^2/2", "(x-6)^2/2"]}, "start": [5]`
	for batch, share := range map[string]float64{
		`2, "sampling": "with-replacement"`: 0.5, `2, "sampling": "without-replacement"`: 0.25, `"full"`: 0, `20, "sampling": "with-replacement"`: 0.05,
	} {
		for _, fields := range []string{threeExamples, formulas} {
			proof := proofAt(t, simtest.Scene(t, `%s, "steps": 9, "runs": [{"step": {"size": 0.5}, "batch": %s}]`, fields, batch), "nonconvex", 0)
			// The mean step ends 1 from x*.
			simtest.Near(t, batch, proof.Chains[0][0], (1+0.25*share*14/3)/2, 1e-9)
			if proof.Sampled != (fields == formulas && share == 0.05) {
				t.Errorf("%s: sampled is %v", batch, proof.Sampled)
			}
		}
	}
}

func TestEveryChainIsOrdered(t *testing.T) {
	source, measured := rand.New(rand.NewPCG(3, 4)), map[string]int{}
	problems := []string{
		threeExamples,
		`"problem": {"kind": "logistic", "l2": 0.1, "data": {"generator": "classes", "n": 30}}, "start": [2, -1]`,
		`"problem": {"kind": "formula", "terms": ["x^2 + 3sin(x)^2 + 2x", "x^2 + 3sin(x)^2 - 2x"], "domain": [-99, 99]}, "start": [3]`,
		`"problem": {"kind": "formula", "terms": ["2sin(x)", "0.2x^2"], "domain": [-7, 9]}, "start": [5]`,
	}
	for range 8 {
		problems = append(problems, randomFields(source, 6))
	}
	const format = `%s, "steps": 200, "seed": %d, "runs": [{"step": %s, "batch": %s}]`
	for _, fields := range problems {
		p := simtest.Scene(t, format, fields, 0, `{"size": 0.1}`, "1").Problem
		safe := 0.25 / p.Lmax.Value
		steps := []string{fmt.Sprintf(`{"size": %v}`, safe), fmt.Sprintf(`{"kind": "inverse-sqrt", "size": %v}`, safe)}
		// The PL schedule begins with an explosion where L is many times μ.
		if p.Mu != nil && p.Mu.Value > p.L.Value/10 {
			steps = append(steps, `{"kind": "pl"}`, fmt.Sprintf(`{"kind": "inverse", "size": %v, "offset": %v}`, 2/p.Mu.Value, 2*p.L.Value/p.Mu.Value))
		}
		for _, step := range steps {
			for seed, batch := range []string{"1", "1", `2, "sampling": "without-replacement"`, `5, "sampling": "with-replacement"`, `"full"`} {
				s := simtest.Scene(t, format, fields, seed, step, batch)
				for _, bound := range theory.Bounds {
					for _, k := range []int{0, 1, 7, 200} {
						chains, applies := proofAt(t, s, bound.ID, k).Chains, bound.Objection(s.Runs[0]) == nil
						isDisordered := func(chain []float64) bool { return !slices.IsSorted(chain) }
						if (len(chains) > 0) != applies || slices.ContainsFunc(chains, isDisordered) {
							t.Errorf("%s at step %d of %s, batch %s, on %s: %v", bound.ID, k, step, batch, fields, chains)
						}
						measured[bound.ID] += min(len(chains), 1)
					}
				}
			}
		}
	}
	for _, id := range theory.IDs() {
		if measured[id] < 60 {
			t.Errorf("%s was measured only %d times", id, measured[id])
		}
	}
}

func TestAChainIsWithheldWhereAMeasuredConstantIsWrong(t *testing.T) {
	// L is 12 on the domain, and the curvature at the start is 48.
	s := simtest.Scene(t, `"problem": {"kind": "formula", "terms": ["x^4"], "domain": [-1, 1]}, "start": [2], "steps": 9,
		"runs": [{"step": {"size": 0.01}, "batch": "full"}]`)
	if proof := proofAt(t, s, "nonconvex", 0); len(proof.Chains) > 0 {
		t.Errorf("%+v", proof)
	}
}
