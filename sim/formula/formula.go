// Package formula reads functions of x, or of x and y, as people type them, and
// evaluates them with exact derivatives.
//
//	f, err := formula.Parse("2sin(θ) + 0.1θ^2")
//	value := f.At(5, 0) // value.V, value.DX, value.DY
package formula

import (
	"unicode/utf8"

	"sgdlab/sim/message"
)

// Limits on one formula.
const (
	MaxLength  = 500
	MaxNesting = 40
)

// Formula is a parsed function.
type Formula struct {
	// At evaluates it. The value is NaN outside the function's domain.
	At    Evaluator
	TeX   string
	UsesY bool
	// Partial is set if it may be undefined somewhere.
	Partial bool
	// Indexed is a part such as x[0] or x(1). It is read as a product, but may be meant as a coordinate.
	Indexed string
	// Operations is the number of operations as written, but for those on constants.
	Operations int
	// Features are the places where it may change faster than a grid can see.
	Features []Feature

	root *node
}

// Parse reads a formula. A mistake is a [*message.Message] with the arguments position, counted in characters from 1, and text.
func Parse(text string) (*Formula, error) {
	return ParseWith(text, func() float64 { return 1 })
}

// ParseWith is Parse with a value for the parameter κ, which is asked for only if the formula has it.
func ParseWith(text string, kappa func() float64) (*Formula, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, tooLong()
	}
	written, mistake := parse(text, kappa)
	if mistake != nil {
		return nil, mistake
	}
	folded := written.rewritten(fold)
	root := folded.rewritten(stabilise)
	return &Formula{
		At: root.evaluator(), TeX: typeset(written), Operations: folded.operations(), Features: featuresOf(root, 1),
		UsesY:   root.contains(func(n *node) bool { return n.op == opVariable && n.index == 1 }),
		Partial: root.contains((*node).isPartial), root: root, Indexed: indexed.FindString(text),
	}, nil
}

// Mistake returns a mistake in a text that begins at a position, counted in characters from 1.
func Mistake(key string, position int, text string) *message.Message {
	return message.New(key, message.Args{"position": position, "text": text, "place": message.New("place.character", message.Args{"position": position})})
}

func tooLong() *message.Message {
	mistake := Mistake("formula.length", MaxLength+1, "")
	mistake.Args["max"] = MaxLength
	return mistake
}
