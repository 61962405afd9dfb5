package optim

import (
	"sgdlab/sim/random"
)

// Sampling is a way to choose each step's rows.
type Sampling int

// The sampling schemes. The last two end an epoch with a short batch.
const (
	WithReplacement Sampling = iota
	// WithoutReplacement draws a new subset for each step.
	WithoutReplacement
	// Reshuffle draws a new permutation for each epoch.
	Reshuffle
	// Cyclic takes the rows in order.
	Cyclic
)

func (s Sampling) isKnown() bool { return s >= WithReplacement && s <= Cyclic }

// Distinct reports whether a batch never holds a row twice.
func (s Sampling) Distinct() bool { return s != WithReplacement }

// ByEpoch reports whether every row is used once in an epoch.
func (s Sampling) ByEpoch() bool { return s == Reshuffle || s == Cyclic }

// String returns the scheme's name in a scene.
func (s Sampling) String() string {
	if !s.isKnown() {
		return "unknown"
	}
	return [...]string{"with-replacement", "without-replacement", "reshuffle", "cyclic"}[s]
}

// Sampler draws one repeat's rows. Saved scenes depend on exactly which rows those are.
type Sampler struct {
	scheme   Sampling
	n, batch int
	stream   random.Stream
	dealt    int // rows used of the current epoch
	// deck is a permutation that is shuffled lazily. moved lists the places to
	// put back, so that a short repeat on a large table does not cost n.
	deck, moved []int32
}

// NewSampler returns a sampler of the run's rows. Call Restart before Draw.
func (r *Run) NewSampler() *Sampler {
	s := &Sampler{scheme: r.Sampling, n: r.Problem.Terms, batch: r.Batch}
	if s.scheme.Distinct() && !r.hasFixedRows() {
		s.deck = make([]int32, s.n)
		s.sortDeck()
	}
	return s
}

// Restart begins a repeat.
func (s *Sampler) Restart(seed uint64, repeat int) {
	s.stream, s.dealt = random.New(seed, repeat), 0
	if len(s.moved) >= len(s.deck) {
		s.sortDeck()
	}
	for _, place := range s.moved {
		s.deck[place] = place
	}
	s.moved = s.moved[:0]
}

func (s *Sampler) sortDeck() {
	for i := range s.deck {
		s.deck[i] = int32(i)
	}
}

// Draw writes the rows of at most steps steps to buffer, all in batches of one size.
// It stops early at the end of an epoch.
func (s *Sampler) Draw(buffer []int32, steps int) (rows []int32, batch int) {
	batch = s.batch
	if s.scheme.ByEpoch() {
		left := s.n - s.dealt
		batch = min(batch, left)
		steps = min(steps, left/batch)
	}
	rows = buffer[:steps*batch]
	switch s.scheme {
	case WithReplacement:
		s.drawWithReplacement(rows)
	case WithoutReplacement:
		for first := 0; first < len(rows); first += batch {
			s.deal(rows[first:first+batch], 0)
		}
	case Reshuffle:
		s.deal(rows, s.dealt)
	case Cyclic:
		for i := range rows {
			rows[i] = int32(s.dealt + i)
		}
	}
	if s.scheme.ByEpoch() {
		s.dealt = (s.dealt + len(rows)) % s.n
	}
	return rows, batch
}

// deal continues a Fisher–Yates shuffle from the given place.
func (s *Sampler) deal(rows []int32, place int) {
	for i := range rows {
		here := place + i
		there := here + s.stream.Below(s.n-here)
		s.deck[here], s.deck[there] = s.deck[there], s.deck[here]
		rows[i] = s.deck[here]
		if len(s.moved) < s.n {
			s.moved = append(s.moved, int32(here), int32(there))
		}
	}
}

func (s *Sampler) drawWithReplacement(rows []int32) {
	stream, n := s.stream, s.n
	// The loop is unrolled, because in WebAssembly an iteration costs more than a draw.
	for ; len(rows) >= 4; rows = rows[4:] {
		rows[0] = int32(stream.Below(n))
		rows[1] = int32(stream.Below(n))
		rows[2] = int32(stream.Below(n))
		rows[3] = int32(stream.Below(n))
	}
	for i := range rows {
		rows[i] = int32(stream.Below(n))
	}
	s.stream = stream
}
