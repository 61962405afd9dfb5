package sheet

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Column holds a number for each row, or NaN and the cell's text.
type Column struct {
	Name    string
	Numbers []float64
	// texts is nil until a cell is neither a number nor empty.
	texts []string
	// Numeric and Worded count the cells that are numbers, and the other ones that are not missing.
	Numeric, Worded int
	// Amounts counts the numbers whose sign is written as in accounts, such as (1.5) or -$3, and FirstAmount is the first of them.
	Amounts     int
	FirstAmount Cell
}

// Cell is a cell as it is written, and its place in its column.
type Cell struct {
	Text string
	Row  int
}

// Text returns a cell as text, with a number in its shortest form.
func (c *Column) Text(row int) string {
	if number := c.Numbers[row]; !math.IsNaN(number) {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	if row < len(c.texts) {
		return c.texts[row]
	}
	return ""
}

// Missing reports whether a cell is empty or says so, as NA does.
func (c *Column) Missing(row int) bool { return math.IsNaN(c.Numbers[row]) && isMissing(c.Text(row)) }

func (c *Column) add(cell string, decimal byte) {
	number, ok := shortDecimal(cell, decimal)
	if !ok {
		if number, ok = parseNumber(cell, decimal); ok && isAmount(cell) {
			c.countAmount(cell)
		}
	}
	if ok {
		c.Numbers, c.Numeric = append(c.Numbers, number), c.Numeric+1
		return
	}
	if cell != "" {
		c.texts = append(append(c.texts, make([]string, len(c.Numbers)-len(c.texts))...), strings.Clone(cell))
	}
	c.Numbers = append(c.Numbers, math.NaN())
	if !isMissing(cell) {
		c.Worded++
	}
}

func (c *Column) countAmount(cell string) {
	if c.Amounts == 0 {
		c.FirstAmount = Cell{strings.Clone(cell), len(c.Numbers)}
	}
	c.Amounts++
}

// IsLabel reports whether a cell could name a class. None and - can, though they also stand for a gap.
func (c *Column) IsLabel(row int) bool {
	return !c.Missing(row) || slices.Contains([]string{"none", "-"}, strings.ToLower(c.Text(row)))
}

// IsText reports whether the column has no number.
func (c *Column) IsText() bool { return c.Numeric == 0 }

// IsCategory reports whether a column of numbers and words holds a few values, as 1, 2 and "many" are.
// A word that occurs only once is more likely a slip.
func (c *Column) IsCategory() bool {
	const mostValues = 10
	if c.Numeric == 0 || c.Worded == 0 {
		return false
	}
	numbers, words := map[float64]bool{}, map[string]int{}
	for row, number := range c.Numbers {
		if !math.IsNaN(number) {
			numbers[number] = true
		} else if !c.Missing(row) {
			words[Fold(c.Text(row))]++
		}
		if len(numbers)+len(words) > mostValues {
			return false
		}
	}
	return slices.Min(slices.Collect(maps.Values(words))) > 1
}

// IsWhole reports whether none of its numbers has a fraction.
func (c *Column) IsWhole() bool {
	return !slices.ContainsFunc(c.Numbers, func(v float64) bool { return v > math.Floor(v) })
}

// NameWords returns the words of its name, folded.
func (c *Column) NameWords() []string {
	return strings.FieldsFunc(Fold(c.Name), func(r rune) bool { return strings.ContainsRune(" _-.", r) })
}

// Fold returns one text for all that differ only in case or Unicode normalisation.
func Fold(text string) string { return strings.ToLower(norm.NFKC.String(text)) }
