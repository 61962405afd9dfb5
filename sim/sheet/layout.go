package sheet

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
)

// The layout is told from so many records, within so many bytes.
const (
	sampled      = 300
	sampledBytes = 1 << 20
)

// records reads the non-blank records of a text, with cells trimmed and empty ones at the end cut off.
type records struct {
	reader *csv.Reader
	// skipped is the number of lines cut from the start of the text.
	skipped int
}

func newRecords(text string, delimiter rune, skipped int) *records {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = delimiter, -1, true, true
	reader.TrimLeadingSpace = delimiter != '\t'
	return &records{reader, skipped}
}

// next returns nil at the end. With lazy quotes and any number of fields, no text is an error.
func (r *records) next() (cells []string, line int) {
	for {
		cells, _ = r.reader.Read()
		if cells == nil {
			return nil, 0
		}
		line, _ = r.reader.FieldPos(0)
		var filled int
		for i, cell := range cells {
			if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
				filled = i + 1
			}
		}
		if filled > 0 {
			return cells[:filled], line + r.skipped
		}
	}
}

func sample(text string, delimiter rune) (rows [][]string) {
	r := newRecords(text[:min(len(text), sampledBytes)], delimiter, 0)
	for cells, _ := r.next(); cells != nil && len(rows) < sampled; cells, _ = r.next() {
		rows = append(rows, slices.Clone(cells))
	}
	return rows
}

// usualWidth returns the commonest length of a row.
func usualWidth(rows [][]string) (width int) {
	counts, count := map[int]int{}, 0
	for _, row := range rows {
		counts[len(row)]++
		if n := counts[len(row)]; n > count || n == count && len(row) > width {
			width, count = len(row), n
		}
	}
	return width
}

// layout says how a table begins.
type layout struct {
	// header is the index of the record of names, or −1, and body that of the first row of data.
	header, body int
	names        []string
	// guessed is set if a row of numbers was taken for the names.
	guessed bool
}

func filledCells(row []string) (count int) {
	for _, cell := range row {
		if cell != "" {
			count++
		}
	}
	return count
}

// isProgression reports whether a row's numbers are whole and rise evenly, as years, wavelengths or unnamed columns 0, 1, 2 do.
func isProgression(row []string) bool {
	var numbers []int
	for _, cell := range row {
		if number, err := strconv.Atoi(cell); err == nil {
			numbers = append(numbers, number)
		} else if looksNumeric(cell) {
			return false
		}
	}
	for i := 2; i < len(numbers); i++ {
		if numbers[i]-numbers[i-1] != numbers[1]-numbers[0] {
			return false
		}
	}
	years := len(numbers) == 2 && numbers[0] >= 1900 && numbers[1] <= 2100
	return (years || len(numbers) > 2) && numbers[1] > numbers[0]
}

// numbersColumns reports whether a row is (1), (2), …, as under the header of a printed table.
func numbersColumns(row []string) bool { return len(row) > 1 && row[0] == "(1)" && row[1] == "(2)" }

// namesRows reports whether the first column has a different name or whole number in each row, as R writes it.
func namesRows(rows [][]string) bool {
	seen := map[string]bool{}
	for _, row := range rows {
		if seen[row[0]] || !allDigits(row[0]) && looksNumeric(row[0]) {
			return false
		}
		seen[row[0]] = true
	}
	return true
}

// layoutOf finds the first row with numbers where the columns have them. The fullest row
// before it holds the names, and the others are titles.
func layoutOf(rows [][]string, options Options) layout {
	width := usualWidth(rows)
	numeric := make([]int, width)
	for _, row := range rows[len(rows)/2:] {
		for j, cell := range row[:min(width, len(row))] {
			if looksNumeric(cell) {
				numeric[j]++
			}
		}
	}
	// A row of data may have gaps, but it has more numbers than words where numbers belong.
	isData := func(row []string) bool {
		var lead int
		for j, cell := range row[:min(width, len(row))] {
			if numeric[j] > 0 && looksNumeric(cell) {
				lead += 2
			} else if numeric[j] > 0 && !isMissing(cell) {
				lead--
			}
		}
		return lead >= 0 && !numbersColumns(row) && 2*len(row) > width && (lead > 0 || 2*filledCells(row) > width)
	}
	l := layout{header: -1, body: slices.IndexFunc(rows, isData)}
	if l.body < 0 || slices.Max(numeric) == 0 {
		l.body = min(1, len(rows))
	}
	for i, row := range rows[:l.body] {
		if 2*filledCells(row) > width && (l.header < 0 || filledCells(row) > filledCells(rows[l.header])) {
			l.header = i
		}
	}
	switch {
	case options.NoHeader && l.header >= 0:
		l.header, l.body = -1, l.header
	case l.header < 0 && l.body < len(rows) && (options.Header || !options.NoHeader && l.body+1 < len(rows) && isProgression(rows[l.body]) && !isProgression(rows[l.body+1])):
		l.header, l.body, l.guessed = l.body, l.body+1, !options.Header
	case l.header >= 0 && l.body > l.header+2:
		// One line may hold units. Any more are rows gone wrong, which must be named.
		l.body = l.header + 1
	}
	if l.header >= 0 {
		l.names = rows[l.header]
	}
	if l.header >= 0 && len(l.names) == width-1 && namesRows(rows[l.body:]) {
		l.names = append([]string{""}, l.names...)
	}
	l.names = namesOf(l.names, width)
	return l
}

// namesOf gives every column a name of its own. One without is called by its number.
func namesOf(header []string, width int) []string {
	names := make([]string, max(width, len(header)))
	for j := range names {
		if j < len(header) {
			names[j] = strings.Join(strings.Fields(header[j]), " ")
		}
		if names[j] == "" {
			names[j] = "#" + strconv.Itoa(j+1)
		}
		if slices.Contains(names[:j], names[j]) {
			names[j] += " #" + strconv.Itoa(j+1)
		}
	}
	return names
}
