// Package pace cuts long computations into slices, so that a worker can hear
// messages, report progress and be cancelled between them.
//
// Work is counted, never timed. A unit is roughly a nanosecond in a browser.
package pace

const slice = 2e6

// Pacer counts work. A nil Pacer never pauses.
type Pacer struct {
	pause     func(spent float64) error
	spent     float64
	nextPause float64
	err       error
}

// New returns a Pacer that calls pause after each slice. An error from pause ends the work.
func New(pause func(spent float64) error) *Pacer {
	return &Pacer{pause: pause, nextPause: slice}
}

// Spend counts work and reports whether to go on.
func (p *Pacer) Spend(work float64) bool {
	if p == nil {
		return true
	}
	p.spent += work
	if p.spent >= p.nextPause && p.err == nil {
		p.nextPause = p.spent + slice
		p.err = p.pause(p.spent)
	}
	return p.err == nil
}

// Err returns what ended the work, or nil.
func (p *Pacer) Err() error {
	if p == nil {
		return nil
	}
	return p.err
}
