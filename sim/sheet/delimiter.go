package sheet

import (
	"slices"
	"strings"
)

// tidy removes what stands before the table proper, and returns the delimiter and the lines removed.
func tidy(text string) (rest string, delimiter rune, lines int) {
	first, rest, _ := strings.Cut(text, "\n")
	if hint, ok := strings.CutPrefix(strings.Trim(first, "\"\r"), "sep="); ok && hint != "" && strings.ContainsRune(",;\t|", rune(hint[0])) {
		return rest, rune(hint[0]), 1
	}
	if delimiter = delimiterOf(text); delimiter == ' ' || delimiter == '\t' && mixesTabsAndSpaces(text) {
		return spaced(text), ' ', 0
	}
	return text, delimiter, 0
}

// delimiterOf prefers a tab or a semicolon to a comma, since decimal commas also cut rows evenly.
func delimiterOf(text string) rune {
	for _, delimiter := range "\t;|,；， " {
		if delimiter == ' ' {
			text = untabbed(text[:min(len(text), sampledBytes)])
		}
		rows := sample(text, delimiter)
		var cut int
		for _, row := range rows {
			if len(row) > 1 {
				cut++
			}
		}
		if 2*cut > len(rows) {
			return delimiter
		}
	}
	return ','
}

func untabbed(text string) string { return strings.ReplaceAll(text, "\t", " ") }

func firstLines(text string) []string {
	lines := strings.SplitN(text[:min(len(text), sampledBytes)], "\n", sampled+1)
	return slices.DeleteFunc(lines[:min(len(lines), sampled)], func(line string) bool { return strings.TrimSpace(line) == "" })
}

// cellsOf cuts one line.
func cellsOf(line string, delimiter rune) []string {
	if delimiter == ' ' {
		line = untabbed(line)
	}
	cells, _ := newRecords(line, delimiter, 0).next()
	return cells
}

// holdsSeveralNumbers reports whether a cell is such as "1.0  2.5", and not one number such as "1 234".
func holdsSeveralNumbers(cell string) bool {
	parts := strings.Fields(cell)
	return len(parts) > 1 && !looksNumeric(cell) && !slices.ContainsFunc(parts, func(part string) bool { return !looksNumeric(part) && !isMissing(part) })
}

// mixesTabsAndSpaces reports whether any white space cuts more lines evenly than tabs alone do.
func mixesTabsAndSpaces(text string) bool {
	lines := firstLines(text)
	var byTabs, bySpace [][]string
	for _, line := range lines {
		byTabs, bySpace = append(byTabs, cellsOf(line, '\t')), append(bySpace, cellsOf(line, ' '))
	}
	tabWidth, width := usualWidth(byTabs), usualWidth(bySpace)
	hasNumbers := func(i int) bool { return i < len(lines) && slices.ContainsFunc(bySpace[i], looksNumeric) }
	var lead int
	for i, line := range lines {
		isHeader := !hasNumbers(i) && hasNumbers(i+1)
		switch {
		case isHeader && len(byTabs[i]) == tabWidth && tabWidth != width && len(bySpace[i]) != width:
			return false
		case isHeader && len(byTabs[i]) == width && width != tabWidth:
			lead++
			continue
		case !isHeader && !strings.Contains(line, "\t") && slices.ContainsFunc(bySpace[i], func(cell string) bool { return !looksNumeric(cell) }):
			// A title fits either way only by chance.
			continue
		}
		if len(bySpace[i]) == width {
			lead++
		}
		fitsTabs := len(byTabs[i]) == tabWidth || len(byTabs[i]) < tabWidth && strings.Count(line, "\t")+1 >= tabWidth
		if fitsTabs && !slices.ContainsFunc(byTabs[i], holdsSeveralNumbers) {
			lead--
		}
	}
	return lead > 0
}

// spaced turns tabs into spaces. Names such as "sepal length" that only tabs part are put in quotes first.
func spaced(text string) string {
	const headLines = 5
	width := usualWidth(sample(untabbed(text[:min(len(text), sampledBytes)]), ' '))
	lines := strings.SplitN(text, "\n", headLines+1)
	for i, line := range lines[:min(len(lines), headLines)] {
		if names := cellsOf(line, '\t'); len(names) == width && len(cellsOf(line, ' ')) > width && !strings.Contains(line, `"`) {
			lines[i] = `"` + strings.Join(names, `" "`) + `"`
		}
	}
	return untabbed(strings.Join(lines, "\n"))
}

// countCells returns about how many cells a text has, without reading any.
func countCells(text string, delimiter rune) (cells int) {
	if delimiter != ' ' {
		return strings.Count(text, string(delimiter))
	}
	for i := 1; i < len(text); i++ {
		if text[i] == ' ' && text[i-1] > ' ' {
			cells++
		}
	}
	return cells
}
