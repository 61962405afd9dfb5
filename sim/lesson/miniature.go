package lesson

import (
	"fmt"
	"math"
	"strconv"

	"github.com/tidwall/gjson"

	"sgdlab/sim/data"
	"sgdlab/sim/field"
	"sgdlab/sim/scene"
)

// miniature returns a scene with only the first rows of its generated table, and its batches in proportion, or "" if the table is small.
// A few bytes can ask for a million rows, and a course of such lessons would take minutes to check in full.
func miniature(text string) string {
	const fewRows = 400
	table := field.At(text, "problem.data")
	rows := table.Get("n").Float()
	isAllowed := rows == math.Trunc(rows) && rows <= data.MaxRows && rows*table.Get("features").Float() <= data.MaxCells
	if !table.Get("generator").Exists() || rows <= fewRows || !isAllowed {
		return ""
	}
	runs := gjson.Get(text, "runs").Array()
	for i, run := range runs[:min(len(runs), scene.MaxRuns)] {
		if batch := run.Get("batch").Num; batch >= 1 && batch == math.Trunc(batch) {
			text = field.With(text, fmt.Sprintf("runs[%d].batch", i), strconv.Itoa(int(math.Ceil(batch*fewRows/rows))))
		}
	}
	return field.With(text, "problem.data.n", strconv.Itoa(fewRows))
}
