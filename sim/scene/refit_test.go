package scene_test

import (
	"encoding/json"
	"testing"

	"sgdlab/sim/internal/simtest"
	"sgdlab/sim/scene"
	"sgdlab/sim/suggest"
)

func TestRefitBendsOnlyWhatDoesNotFit(t *testing.T) {
	// f = (4x)²/2 has L = Lmax = 16.
	const steep = `{"kind": "least-squares", "data": {"x": [[4], [4]], "y": [0, 0]}}`
	const gd, adam = `{"step": {"size": 0.5}, "batch": "full"}`, `{"step": {"size": 0.5}, "batch": 1, "method": {"kind": "adam"}}`
	for _, c := range []struct {
		problem, start, runs string
		before               float64
		want                 string
	}{
		{steep, "3", gd, 0, `null`},
		{steep, "3", gd + "," + adam, 1, `[{"path":"runs[0].step.size","value":0.031}]`},
		{steep, "3", `{"step": {"size": 0.05}, "batch": 1}`, 1, `null`},
		{steep, "3", `{"step": {"size": 5e-7}, "batch": 1}`, 1.6e6, `[{"path":"runs[0].step.size","value":0.05}]`},
		{steep, "3, 7", `{"step": {"size": 1}, "batch": 5, "sampling": "cyclic"}`, 0, `[{"path":"start","value":[3]},{"path":"runs[0].batch","value":2}]`},
		{`{"kind": "formula", "terms": ["x-ln(x-3)"]}`, "0.5", `{"step": {"kind": "pl"}, "batch": 1}`, 0,
			`[{"path":"start","value":[4.5]},{"path":"runs[0].step","value":{"kind":"inverse","size":1}}]`},
		{`{"kind": "formula", "terms": ["sqrt(-x-100)+y^2"]}`, "5", gd, 0, `[{"path":"start","value":[-105,0]}]`},
	} {
		text := `{"start": [` + c.start + `], "runs": [` + c.runs + `]}`
		got, _ := json.Marshal(scene.Refit([]byte(text), simtest.Built(t, "%s", c.problem), suggest.Move{Fits: true, L: c.before, Lmax: c.before}))
		if string(got) != c.want {
			t.Errorf("%s on %s: got %s, want %s", text, c.problem, got, c.want)
		}
	}
}
