package theory

import (
	"sgdlab/sim/message"
)

// Objection says which hypothesis fails and, where there is one, the nearest setting that meets it.
type Objection struct {
	Reason message.Message  `json:"reason"`
	Offer  *message.Message `json:"offer"`
	// Fix sets fields of the run, or of the scene where a path starts with "problem". A nil value removes a field.
	Fix []Change `json:"fix"`
	// constantSize is the step on offer, if that is a constant one.
	constantSize float64
}

// Change sets the field at a path of a scene, such as runs[0].batch.
type Change struct {
	Path  string `json:"path"`
	Value any    `json:"value"`
}

func object(key string, args message.Args) *Objection {
	return &Objection{Reason: *message.New("withheld."+key, args)}
}

func (o *Objection) offering(key string, args message.Args, path string, value any) *Objection {
	o.Offer, o.Fix = message.New("offer."+key, args), []Change{{Path: path, Value: value}}
	return o
}
