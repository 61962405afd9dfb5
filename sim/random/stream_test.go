package random

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"
)

func TestIsSplitMix64(t *testing.T) {
	// The published first outputs of SplitMix64 from state 1234567.
	stream := Stream(1234567)
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := stream.Uint64(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestNeighbouringStreamsAreUnrelatedNormals(t *testing.T) {
	const count = 20_000
	var first, nextRepeat, nextSeed []float64
	for i := range count {
		a, b, c := New(1, 2*i), New(1, 2*i+1), New(2, 2*i)
		first, nextRepeat, nextSeed = append(first, a.Normal()), append(nextRepeat, b.Normal()), append(nextSeed, c.Normal())
	}
	mean, deviation := stat.MeanStdDev(first, nil)
	for _, shouldVanish := range []float64{mean, deviation - 1, stat.Correlation(first, nextRepeat, nil), stat.Correlation(first, nextSeed, nil)} {
		if math.Abs(shouldVanish) > 5/math.Sqrt(count) {
			t.Errorf("a statistic is %v away from its expectation", shouldVanish)
		}
	}
}
