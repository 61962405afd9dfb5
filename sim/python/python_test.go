package python

import (
	"strings"
	"testing"

	"sgdlab/sim/quantity"
)

func TestEveryQuantityOfAChartHasItsPython(t *testing.T) {
	for _, name := range quantity.Charted {
		if measures[name].value == "" && name != quantity.BothLosses {
			t.Errorf("%s has none", name)
		}
	}
}

func TestPartsAreFoundWhateverTheirLineEnds(t *testing.T) {
	got := partsFor(strings.ReplaceAll(partsText, "\n", "\r\n"), "reshuffle(")
	if !strings.Contains(got, "def reshuffle(") || !strings.Contains(got, "def shuffle(") || strings.Contains(got, "\r") {
		t.Errorf("got %q", got)
	}
}
