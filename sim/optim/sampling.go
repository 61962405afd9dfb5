package optim

import (
	"slices"

	"sgdlab/sim/field"
	"sgdlab/sim/random"
)

// Sampling is a way to choose each step's rows.
type Sampling struct {
	Random bool
	// Distinct schemes never hold a row twice in a batch.
	Distinct bool
	// ByEpoch schemes use every row once an epoch, and end it with a short batch.
	// The others draw a fresh, unbiased batch each step.
	ByEpoch bool
	// draw fills rows with whole batches of the given size, within one epoch.
	draw func(s *Sampler, rows []int32, batch int)
}

var samplings = []field.Kind[Sampling]{
	{Name: "with-replacement", Is: Sampling{Random: true, draw: drawWithReplacement}},
	{Name: "without-replacement", Is: Sampling{Random: true, Distinct: true, draw: drawWithoutReplacement}},
	{Name: "reshuffle", Is: Sampling{Random: true, Distinct: true, ByEpoch: true, draw: drawReshuffled}},
	{Name: "cyclic", Is: Sampling{Distinct: true, ByEpoch: true, draw: drawCyclic}},
}

// FreshSamplings returns the schemes that draw an unbiased batch each step.
func FreshSamplings() []field.Kind[Sampling] {
	return slices.DeleteFunc(slices.Clone(samplings), func(kind field.Kind[Sampling]) bool { return kind.Is.ByEpoch })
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
	s := &Sampler{scheme: r.Sampling.Is, n: r.Problem.Terms, batch: r.Batch}
	if s.scheme.Random && s.scheme.Distinct && !r.Full {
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
	if s.scheme.ByEpoch {
		left := s.n - s.dealt
		batch = min(batch, left)
		steps = min(steps, left/batch)
	}
	rows = buffer[:steps*batch]
	s.scheme.draw(s, rows, batch)
	if s.scheme.ByEpoch {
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

func drawWithReplacement(s *Sampler, rows []int32, _ int) {
	stream, n := s.stream, s.n
	// Four to a turn of the loop, which costs more than a draw.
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

func drawWithoutReplacement(s *Sampler, rows []int32, batch int) {
	for first := 0; first < len(rows); first += batch {
		s.deal(rows[first:first+batch], 0)
	}
}

func drawReshuffled(s *Sampler, rows []int32, _ int) { s.deal(rows, s.dealt) }

func drawCyclic(s *Sampler, rows []int32, _ int) {
	for i := range rows {
		rows[i] = int32(s.dealt + i)
	}
}
