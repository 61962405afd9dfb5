package service

import (
	"sgdlab/sim/data"
	"sgdlab/sim/field"
	"sgdlab/sim/formula"
	"sgdlab/sim/scene"
)

// jobsWithoutScene look at something that is being typed or imported, and is in no scene yet.
var jobsWithoutScene = map[string]func(Args, *source) (any, error){
	"typeset": typeset,
	"sheet": func(_ Args, s *source) (any, error) {
		if err := s.checkSize(); err != nil {
			return nil, err
		}
		return data.PreviewOf(s.text, s.table)
	},
	"fit":  fit,
	"bulk": checkBulk,
	"refit": func(args Args, s *source) (any, error) {
		p, err := s.build(nil)
		if err != nil {
			return nil, err
		}
		return marshal(scene.Refit([]byte(args.Text), p, args.Before))
	},
}

// checkBulk refuses the text of a whole scene, sent in a problem's place, that the page had better not parse.
func checkBulk(_ Args, s *source) (any, error) {
	if excess := field.CheckBulk(string(s.text)); excess != nil {
		excess.Args["field"] = "scene"
		return nil, excess
	}
	return true, s.checkSize()
}

// typeset returns a formula's TeX, or its mistake.
func typeset(args Args, _ *source) (any, error) {
	parsed, mistake := formula.Parse(args.Text)
	preview := map[string]any{"text": args.Text, "mistake": mistake}
	if parsed != nil {
		preview["tex"] = parsed.TeX
	}
	return preview, nil
}

// fit builds a problem on data, and returns what is worth knowing before it is used.
func fit(_ Args, s *source) (any, error) {
	p, err := s.build(nil)
	if err != nil {
		return nil, err
	}
	raw, standardised := p.Model.Conditioning()
	return map[string]any{
		"terms": p.Terms, "dimension": p.Dim, "constants": p.Constants, "notes": p.Notes, "raw": raw, "standardised": standardised,
	}, nil
}
