package sheet

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var missingWords = []string{"", "na", "n/a", "nan", "null", "none", "?", "-", "--", "—", ".", "#n/a", "#н/д", "н/д"}

func isMissing(cell string) bool {
	return len(cell) < 8 && slices.Contains(missingWords, strings.ToLower(cell))
}

// plainSigns undoes full-width digits, typographic minus signs, and the spaces and apostrophes that group digits.
func plainSigns(cell string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r + '!' - '！'
		case r == '−' || r == '–':
			return '-'
		case unicode.IsSpace(r) || r == '\'' || r == '’':
			return ' '
		}
		return r
	}, cell)
}

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// shortDecimal reads the commonest cell, such as -12.5, exactly and many times faster than the general way.
func shortDecimal(cell string, decimal byte) (float64, bool) {
	digits, negative := strings.CutPrefix(cell, "-")
	whole, point := 0, -1
	for i := range len(digits) {
		switch c := digits[i]; {
		case c >= '0' && c <= '9':
			whole = 10*whole + int(c-'0')
		case c == decimal && point < 0:
			point = i
		default:
			return 0, false
		}
	}
	if len(digits) == 0 || len(digits) >= len(powersOfTen) || digits == string(decimal) {
		return 0, false
	}
	value := float64(whole)
	if point >= 0 {
		value /= powersOfTen[len(digits)-1-point]
	}
	if negative {
		value = -value
	}
	return value, true
}

func allDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// ungrouped takes the separators out of a whole number such as 12 345, if they stand at the thousands.
func ungrouped(whole string, separator byte) (string, bool) {
	groups := strings.Split(strings.ReplaceAll(whole, string(separator), " "), " ")
	first := strings.TrimLeft(groups[0], "+-")
	for _, group := range groups[1:] {
		if len(group) != 3 || len(first) == 0 || len(first) > 3 || first[0] == '0' {
			return "", false
		}
	}
	return strings.Join(groups, ""), allDigits(first + strings.Join(groups[1:], ""))
}

const aroundMoney = " $€£¥￥₽"

// withoutMoneySigns writes an amount as accounts have it, such as -$5, ($5) or $- for nothing, as a plain number.
func withoutMoneySigns(cell string) string {
	amount := strings.Trim(cell, aroundMoney)
	switch {
	case amount == "-" && strings.TrimSpace(cell) != "-":
		return "0"
	case len(amount) < 2:
	case amount[0] == '(' && amount[len(amount)-1] == ')':
		return "-" + strings.Trim(amount[1:len(amount)-1], aroundMoney)
	case amount[0] == '-' || amount[0] == '+':
		return amount[:1] + strings.TrimLeft(amount[1:], aroundMoney)
	}
	return amount
}

// isAmount reports whether a number needs withoutMoneySigns for more than a currency at either end.
func isAmount(cell string) bool {
	plain := plainSigns(cell)
	return withoutMoneySigns(plain) != strings.Trim(plain, aroundMoney)
}

// parseNumber reads a cell under a decimal mark. The other mark, or a space, may group thousands.
func parseNumber(cell string, decimal byte) (float64, bool) {
	if value, ok := shortDecimal(cell, decimal); ok {
		return value, true
	}
	cell, percent := strings.CutSuffix(withoutMoneySigns(plainSigns(cell)), "%")
	mantissa, exponent, scientific := strings.Cut(strings.ToLower(strings.Trim(cell, aroundMoney)), "e")
	whole, fraction, _ := strings.Cut(mantissa, string(decimal))
	whole, ok := ungrouped(whole, '.'+','-decimal)
	if !ok || !allDigits(fraction) {
		return 0, false
	}
	text := whole + "." + fraction
	if scientific {
		text += "e" + exponent
	}
	value, err := strconv.ParseFloat(text, 64)
	if percent {
		value /= 100
	}
	return value, err == nil && math.Abs(value) <= largest
}

// looksNumeric reports whether a cell is a number under either decimal mark.
func looksNumeric(cell string) bool {
	_, withPoint := parseNumber(cell, '.')
	_, withComma := parseNumber(cell, ',')
	return withPoint || withComma
}

// voteOnDecimals counts the cells that only a decimal point fits, less those that only a comma fits, and returns one that both fit differently.
func voteOnDecimals(rows [][]string) (votesForPoint int, ambiguous string) {
	for _, row := range rows {
		for _, cell := range row {
			withPoint, pointFits := parseNumber(cell, '.')
			withComma, commaFits := parseNumber(cell, ',')
			switch {
			case pointFits && !commaFits:
				votesForPoint++
			case commaFits && !pointFits:
				votesForPoint--
			case pointFits && withPoint != withComma:
				ambiguous = cell
			}
		}
	}
	return votesForPoint, ambiguous
}

// decimalMark tells the mark from the cells or else the delimiter. If neither settles it, it returns a cell that could be either.
func decimalMark(rows [][]string, delimiter rune) (mark byte, ambiguous string) {
	votesForPoint, ambiguous := voteOnDecimals(rows)
	hasComma := strings.Contains(ambiguous, ",")
	switch {
	case votesForPoint < 0, votesForPoint == 0 && hasComma && delimiter == ';':
		return ',', ""
	case votesForPoint > 0, delimiter == ',', !hasComma && delimiter != ';':
		return '.', ""
	}
	return '.', ambiguous
}
