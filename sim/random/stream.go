// Package random is the one source of randomness: SplitMix64, keyed by a seed
// and an index. Saved scenes depend on its exact output, so it never changes.
package random

import "math"

const increment = 0x9e3779b97f4a7c15

// Stream is the generator's state. Its methods are small enough to be inlined.
type Stream uint64

// The streams that generate data and that hold rows out. Repeats count up from zero.
const (
	DataIndex  = -1
	SplitIndex = -2
)

// StartIndex is the stream from which a repeat's start is drawn.
func StartIndex(repeat int) int { return -3 - repeat }

// StepIndex is the stream from which a repeat's transforms and estimator draw.
func StepIndex(repeat int) int { return 1<<40 + repeat }

// New returns the stream of one repeat under a seed.
func New(seed uint64, index int) Stream {
	return Stream(mix(mix(seed+increment) + uint64(index)*increment))
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns the next 64 bits.
func (s *Stream) Uint64() uint64 {
	*s += increment
	return mix(uint64(*s))
}

// Below returns a number in [0, n) for n up to 2²⁴. No value is favoured by more than n/2⁴⁰.
func (s *Stream) Below(n int) int {
	return int((s.Uint64() >> 24) * uint64(n) >> 40)
}

// Uniform returns a number in [0, 1).
func (s *Stream) Uniform() float64 {
	return float64(s.Uint64()>>11) / (1 << 53)
}

// Normal returns a standard normal number, by the Box–Muller transform.
func (s *Stream) Normal() float64 {
	radius := math.Sqrt(-2 * math.Log(1-s.Uniform()))
	return radius * math.Cos(2*math.Pi*s.Uniform())
}
