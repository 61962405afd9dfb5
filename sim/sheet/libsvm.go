package sheet

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"sgdlab/sim/message"
)

// sparseRow is a line of LIBSVM text: a label, then index:value for each feature that is not zero.
type sparseRow struct {
	label   float64
	indices []int
	values  []float64
}

// withoutComment cuts a line at its "#".
func withoutComment(line string) string {
	line, _, _ = strings.Cut(line, "#")
	return strings.TrimSpace(line)
}

// read takes a line that is not blank, and returns the first word that does not belong there, if any.
func (r *sparseRow) read(line string) (stray string) {
	r.label, r.indices, r.values = math.NaN(), r.indices[:0], r.values[:0]
	for word := range strings.FieldsSeq(line) {
		name, cell, isPair := strings.Cut(word, ":")
		if math.IsNaN(r.label) {
			label, ok := parseNumber(word, '.')
			r.label = label
			if !ok {
				return word
			}
			continue
		}
		if name == "qid" {
			continue
		}
		index, err := strconv.Atoi(name)
		value, ok := parseNumber(cell, '.')
		if !isPair || !ok || err != nil || index < 0 || len(r.indices) <= MaxColumns && slices.Contains(r.indices, index) {
			return word
		}
		r.indices, r.values = append(r.indices, index), append(r.values, value)
	}
	return ""
}

// isLibSVM reports whether most of the first lines are LIBSVM's, and some of those have a feature.
func isLibSVM(text string) bool {
	var row sparseRow
	var lead, pairs int
	for _, line := range firstLines(text) {
		switch line = withoutComment(line); {
		case line == "":
		case row.read(line) == "":
			lead, pairs = lead+1, pairs+len(row.indices)
		default:
			lead--
		}
	}
	return lead > 0 && pairs > 0
}

// parseLibSVM makes a column for each index up to the largest, and a last one for the label.
func parseLibSVM(text string) (*Sheet, error) {
	s := &Sheet{Sparse: true, Guesses: []*message.Message{message.New("table.libsvm", nil)}}
	lines := strings.Count(text, "\n") + 1
	if lines > 2*MaxRows || strings.Count(text, ":") > MaxCells {
		return nil, tooLarge()
	}
	var row sparseRow
	var labels []float64
	// Each column is filled up with zeros only when it is written to.
	var features [][]float64
	var number int32
	for line := range strings.Lines(text) {
		number++
		if line = withoutComment(line); line == "" {
			continue
		}
		if stray := []rune(row.read(line)); len(stray) > 0 {
			return nil, message.New("table.libsvmWord", message.Args{"row": strconv.Itoa(int(number)), "cell": string(stray[:min(len(stray), 40)])})
		}
		for k, index := range row.indices {
			if index >= MaxColumns {
				return nil, tooLarge()
			}
			features = append(features, make([][]float64, max(index+1-len(features), 0))...)
			features[index] = append(padded(features[index], len(labels)), row.values[k])
		}
		labels, s.Lines = append(labels, row.label), append(s.Lines, number)
		if len(labels) > MaxRows || len(labels)*len(features) > MaxCells {
			return nil, tooLarge()
		}
	}
	for index, values := range features {
		// Indices count from 1, unless the text has a 0.
		if index > 0 || values != nil {
			s.Columns = append(s.Columns, &Column{Name: "x" + strconv.Itoa(index), Numbers: padded(values, len(labels)), Numeric: len(labels)})
		}
	}
	s.Columns = append(s.Columns, &Column{Name: "label", Numbers: labels, Numeric: len(labels)})
	return s.finish()
}

func padded(values []float64, length int) []float64 {
	return append(values, make([]float64, length-len(values))...)
}
