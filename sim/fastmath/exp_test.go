package fastmath

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestDecayAgreesWithExp(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 2))
	for range 200_000 {
		x := underflow * math.Pow(source.Float64(), 4)
		if got, want := Decay(x), math.Exp(-x); math.Abs(got-want) > 1e-15*want {
			t.Fatalf("Decay(%v) = %v, want %v", x, got, want)
		}
	}
	if Decay(0) != 1 || Decay(1e300) != 0 || Decay(math.Inf(1)) != 0 || !math.IsNaN(Decay(math.NaN())) {
		t.Error("wrong at an edge")
	}
}
