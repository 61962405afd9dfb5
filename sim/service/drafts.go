package service

import (
	"sgdlab/sim"
	"sgdlab/sim/data"
	"sgdlab/sim/field"
	"sgdlab/sim/formula"
	"sgdlab/sim/message"
	"sgdlab/sim/problem/linear"
	"sgdlab/sim/rule"
	"sgdlab/sim/scene"
	"sgdlab/sim/suggest"
)

// checkBulk refuses the text of a whole scene, sent in a problem's place, that the page had better not parse.
func checkBulk(c *call, _ none) (bool, error) {
	if excess := message.Of(field.CheckBulk(string(c.source.text))); excess != nil {
		excess.Args["field"] = "scene"
		return false, excess
	}
	return true, c.source.checkSize()
}

// syntax says at which character, from 1, a text stops being JSON. It is zero for valid JSON.
func syntax(_ *call, a ofText) (int, error) { return field.SyntaxError([]byte(a.Text)), nil }

func previewSheet(c *call, _ none) (*data.SheetPreview, error) {
	if err := c.source.checkSize(); err != nil {
		return nil, err
	}
	return data.PreviewOf(c.source.text, c.source.table)
}

// refit returns the JSON of the changes that fit a scene's settings to the request's problem.
func refit(c *call, a struct {
	Move suggest.Move `json:"move"`
}) (string, error) {
	built, err := c.source.build(nil)
	if err != nil {
		return "", err
	}
	return marshal(scene.Refit([]byte(c.request.Scene), built, a.Move))
}

// Typeset is a formula's TeX, or its mistake.
type Typeset struct {
	Text    string           `json:"text"`
	TeX     string           `json:"tex"`
	Mistake *message.Message `json:"mistake"`
}

func typeset(_ *call, a struct {
	Text string `json:"text"`
}) (Typeset, error) {
	parsed, err := formula.Parse(a.Text)
	answer := Typeset{Text: a.Text, Mistake: message.Of(err)}
	if parsed != nil {
		answer.TeX = parsed.TeX
	}
	return answer, nil
}

func review(_ *call, a struct {
	Text      string   `json:"text"`
	Constants []string `json:"constants"`
}) (rule.Draft, error) {
	return rule.Review(a.Text, a.Constants), nil
}

// Fit is what is worth knowing of a problem on data before it is used.
type Fit struct {
	Terms     int                `json:"terms"`
	Dimension int                `json:"dimension"`
	Notes     []*message.Message `json:"notes"`
	// Raw and Standardised are those of [linear.Conditioning], or zero for another model.
	Raw          float64 `json:"raw"`
	Standardised float64 `json:"standardised"`
	// FirstScene is the JSON of [suggest.FirstScene].
	FirstScene string `json:"firstScene"`
}

func fit(c *call, _ none) (*Fit, error) {
	built, err := c.source.build(nil)
	if err != nil {
		return nil, err
	}
	p := built.Problem
	fit := &Fit{Terms: p.Terms, Dimension: p.Dim, Notes: built.Notes}
	if p.Linear() != nil {
		fit.Raw, fit.Standardised = linear.Conditioning(p.Model)
	}
	fit.FirstScene, err = marshal(suggest.FirstScene(p, sim.DrawableOf(p)))
	return fit, err
}
