package fastmath

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestAgreesWithExp(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 2))
	for range 200_000 {
		x := 700 * math.Pow(source.Float64(), 4)
		if got, want := Join(Split(x)), math.Exp(-x); math.Abs(got-want) > 1e-15*want {
			t.Fatalf("exp(−%v) = %v, want %v", x, got, want)
		}
	}
	for x, want := range map[float64]float64{0: 1, 800: 0, 1024: 0, 5000: 0, 1e17: 0, 1e300: 0} {
		if got := Join(Split(x)); got != want {
			t.Errorf("exp(−%v) = %v", x, got)
		}
	}
	if !math.IsNaN(Join(Split(math.NaN()))) {
		t.Error("NaN must stay NaN")
	}
}
