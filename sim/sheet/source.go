package sheet

// Source is a table's text. It is parsed again only when the options change.
type Source struct {
	Text    string
	options Options
	sheet   *Sheet
	fault   error
}

// Sheet is [Parse] of the text.
func (s *Source) Sheet(options Options) (*Sheet, error) {
	if s.sheet == nil && s.fault == nil || options != s.options {
		s.options = options
		s.sheet, s.fault = Parse(s.Text, options)
	}
	return s.sheet, s.fault
}
