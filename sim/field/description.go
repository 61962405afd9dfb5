package field

import "strconv"

// Type is the kind of value that a field takes.
type Type string

// The types. A list or an object has none.
const (
	IsNumber  Type = "number"
	IsWhole   Type = "whole"
	IsBoolean Type = "boolean"
	IsText    Type = "text"
	IsChoice  Type = "choice"
)

// Presence says what it means for a field to be absent.
type Presence string

// The presences.
const (
	// Filled fields are there once the defaults are written in.
	Filled Presence = "filled"
	// Switched fields turn something on by being there.
	Switched Presence = "switched"
	// Automatic fields follow other settings while they are absent.
	Automatic Presence = "automatic"
	// Optional fields are absent, and have no control.
	Optional Presence = "optional"
)

// Scale says how a slider's stops are spread.
type Scale string

// The scales.
const (
	Logarithmic Scale = "logarithmic"
	Even        Scale = "even"
	// Decay is for a share that is kept, and has its stops closer towards 1.
	Decay Scale = "decay"
)

// Slider is the range of a field that is worth trying.
type Slider struct {
	Scale Scale   `json:"scale"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// LogSlider returns a logarithmic slider.
func LogSlider(low, high float64) *Slider { return &Slider{Logarithmic, low, high} }

// EvenSlider returns a linear slider.
func EvenSlider(low, high float64) *Slider { return &Slider{Even, low, high} }

// DecaySlider is the slider of a rate of decay.
var DecaySlider = &Slider{Decay, 0, 0.999}

// Description is what a reader has asked of a field. The page builds the field's control from it.
type Description struct {
	Path     string   `json:"path"`
	Type     Type     `json:"type"`
	Presence Presence `json:"presence"`
	// Usual is the value with which a Switched field begins, or that an Automatic one has now.
	Usual  float64 `json:"usual"`
	Slider *Slider `json:"slider"`
	// Choices lists those that are on offer, which may be fewer than are accepted.
	Choices []string `json:"choices"`
}

// Descriptions lists the fields that the whole document has been asked for so far, in that order.
func (o *Object) Descriptions() []*Description { return o.doc.descriptions }

func (v Value) describe(as Type) {
	if v.description != nil {
		v.description.Type = as
	}
}

// Sliding gives the field a slider.
func (v Value) Sliding(slider *Slider) Value {
	v.description.Slider = slider
	return v
}

// Offer names the choices that suit the rest of the document. Call it after reading.
func (v Value) Offer(choices []string) { v.description.Choices = choices }

// Switched reads as usual where the field is absent, and records no default. The caller asks [Object.Has].
func (v Value) Switched(usual float64) Value { return v.standIn(Switched, usual) }

// Automatic is like Switched, for a field whose default follows other settings and so must not be written down.
func (v Value) Automatic(current int) Value { return v.standIn(Automatic, float64(current)) }

func (v Value) standIn(presence Presence, usual float64) Value {
	v.description.Presence, v.description.Usual = presence, usual
	if !v.Present() {
		v.raw = strconv.FormatFloat(usual, 'g', -1, 64)
	}
	return v
}
