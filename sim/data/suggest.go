package data

import (
	"slices"

	"sgdlab/sim/sheet"
)

// These roles only guide the first choices for a new table. A scene that lists no features goes by [sheet.Sheet.RoleOf].
const (
	// Categories is text with few values, which can be a feature as indicators.
	Categories sheet.Role = "categories"
	// Gaps is a column that is mostly empty.
	Gaps sheet.Role = "gaps"
)

// Roles lists all that a preview gives a column.
var Roles = []sheet.Role{sheet.Numbers, sheet.Words, sheet.ID, sheet.Counter, sheet.Distinct, Categories, Gaps}

// The words in a column's name that say what it is for. A target's come in two ranks, as "class" may be a feature beside "survived".
var (
	targetWords = [][]string{
		{"target", "label", "outcome", "diagnosis", "survived", "churn", "метка", "целевая", "标签", "目标"},
		{"class", "species", "quality", "price", "saleprice", "value", "tip", "medv", "mpg", "charges", "класс", "цена", "类别", "价格"},
	}
	classWords = []string{"class", "label", "species", "category", "digit", "cultivar", "класс", "метка", "категория", "类别", "标签"}
	codeWords  = []string{"ticket", "zip", "zipcode", "postcode", "phone", "serial", "invoice", "code", "билет", "телефон", "票号"}
	timeWords  = []string{"year", "yr", "date", "month", "day", "timestamp", "год", "дата", "месяц", "年", "年份", "日期"}
	noteWords  = []string{"note", "notes", "comment", "comments", "remark", "remarks", "примечание", "примечания", "комментарий", "备注"}
)

func namedAny(column *sheet.Column, words []string) bool {
	return slices.ContainsFunc(column.NameWords(), func(word string) bool { return slices.Contains(words, word) })
}

func refinedRole(s *sheet.Sheet, column *sheet.Column, labels int) sheet.Role {
	// A few words among numbers are slips. More are part of codes such as "PC 17599".
	const mostSlips = 0.15
	var filled int
	for row := range column.Numbers {
		if hasValue(column, row) {
			filled++
		}
	}
	switch role := s.RoleOf(column); {
	case role == sheet.ID:
		return role
	case 2*filled <= len(s.Lines):
		return Gaps
	case column.IsText() && labels >= 2 && labels <= max(filled/2, 2), column.IsCategory():
		return Categories
	case role == sheet.Words || column.Worded > 2 && float64(column.Worded) > mostSlips*float64(filled):
		return sheet.Words
	case namedAny(column, codeWords) && (labels == 0 || 2*labels > filled) && column.IsWhole():
		return sheet.ID
	default:
		return role
	}
}

func (c ColumnPreview) isNumeric() bool { return c.Role == sheet.Numbers || c.Role == sheet.Distinct }

// holdsClasses goes by the name for whole numbers. Among words, a third class of a row or two is more likely a slip, which logistic regression then points out.
func (c ColumnPreview) holdsClasses(column *sheet.Column) bool {
	const mostCodes = 10
	if len(c.Labels) < 3 {
		return false
	}
	name, allRepeat := column.NameWords(), slices.Min(c.Counts) > 2
	isNamedSo := len(name) > 0 && slices.Contains(classWords, name[len(name)-1])
	if !c.isNumeric() {
		return (c.Role == Categories || c.Role == sheet.Words) && (c.Counts[2] > 2 || c.HasCaseTwins && slices.Min(c.Counts) > 1)
	}
	return column.IsWhole() && (isNamedSo || slices.Equal(name, []string{"target"}) && allRepeat && len(c.Labels) <= mostCodes)
}

// holdsYears reports whether all of a column's numbers could be years of our time.
func holdsYears(column *sheet.Column) bool {
	return column.Numeric > 0 && column.IsWhole() && !slices.ContainsFunc(column.Numbers, func(v float64) bool { return v < 1900 || v > 2100 })
}

// merit is how likely a column is to be the target.
func (c ColumnPreview) merit(column *sheet.Column) int {
	name := column.NameWords()
	switch {
	case !c.isNumeric() && c.Role != Categories || len(c.Labels) == 1:
		return 0
	case namedAny(column, timeWords) || namedAny(column, noteWords) || holdsYears(column):
		return 1
	case len(name) == 1 && slices.Contains(targetWords[0], name[0]):
		return 4
	case len(name) > 0 && slices.Contains(targetWords[1], name[len(name)-1]):
		return 3
	}
	return 2
}

// suggest takes the last of the likeliest columns for the target, and the best kind of the others for features.
func (p *SheetPreview) suggest(s *sheet.Sheet) {
	var target, best int
	for j, column := range p.Columns {
		if merit := column.merit(s.Columns[j]); merit >= best {
			target, best = j, merit
		}
	}
	p.Target = p.Columns[target].Name
	for _, roles := range [][]sheet.Role{{sheet.Numbers, sheet.Distinct}, {sheet.Counter}, {Categories}} {
		var found bool
		for j := range p.Columns {
			column := &p.Columns[j]
			column.Suggested = column.Suggested || slices.Contains(roles, column.Role) || column.Role == Categories && !s.Columns[j].IsText()
			found = found || column.Suggested && j != target
		}
		if found {
			return
		}
	}
}
