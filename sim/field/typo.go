package field

import (
	"slices"
	"strings"
)

// isTypoOf reports whether a name differs from another only in case, or by one letter added, dropped, changed or swapped.
func isTypoOf(typed, name string) bool {
	a, b := strings.ToLower(typed), strings.ToLower(name)
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return len(name) > 2 && (max(len(a), len(b)) <= 1 || swapped)
}

// misspelling returns the member that seems meant for an absent one, or "".
func (o *Object) misspelling(name string) (found string) {
	for typed := range o.members {
		if isTypoOf(typed, name) && !slices.Contains(o.known, typed) && (found == "" || typed < found) {
			found = typed
		}
	}
	return found
}
