package data

import (
	"math"

	"sgdlab/sim/field"
	"sgdlab/sim/random"
)

// shaped makes a generator of two classes in the plane from where a point of a class lies before any noise.
func shaped(usualNoise float64, read func(*field.Object) placer) generator {
	return func(o *field.Object) (int, drawRow) {
		place := read(o)
		noise := o.Field("noise").Or(usualNoise).Sliding(field.EvenSlider(0, 0.5)).Number(0, largestParameter)
		flipped := o.Field("flipped").Or(0).Sliding(field.EvenSlider(0, 0.5)).Number(0, 1)
		return 2, func(stream *random.Stream, row []float64) float64 {
			sign := float64(2*stream.Below(2) - 1)
			row[0], row[1] = place(stream, sign)
			row[0] += noise * stream.Normal()
			row[1] += noise * stream.Normal()
			if stream.Uniform() < flipped {
				return -sign
			}
			return sign
		}
	}
}

// placer draws where a point of a class lies.
type placer func(stream *random.Stream, sign float64) (p, q float64)

func moons(*field.Object) placer {
	return func(stream *random.Stream, sign float64) (float64, float64) {
		sin, cos := math.Sincos(math.Pi * stream.Uniform())
		return sign * (cos - 0.5), sign * (sin - 0.25)
	}
}

func spirals(o *field.Object) placer {
	turns := o.Field("turns").Or(1).Sliding(field.EvenSlider(0, 2.5)).Number(0, 100)
	return func(stream *random.Stream, sign float64) (float64, float64) {
		t := math.Sqrt(0.02 + 0.98*stream.Uniform())
		sin, cos := math.Sincos(2 * math.Pi * t * turns)
		return sign * 2 * t * cos, sign * 2 * t * sin
	}
}

// circles has +1 on the radius ½, and −1 on the radius 1½.
func circles(*field.Object) placer {
	return func(stream *random.Stream, sign float64) (float64, float64) {
		sin, cos := math.Sincos(2 * math.Pi * stream.Uniform())
		return (1 - sign/2) * cos, (1 - sign/2) * sin
	}
}

// xor has +1 around (1, 1) and (−1, −1), and −1 around the other two corners.
func xor(*field.Object) placer {
	return func(stream *random.Stream, sign float64) (float64, float64) {
		side := float64(2*stream.Below(2) - 1)
		return side, side * sign
	}
}

// wave draws t ~ U(−1, 1) and y = sin πt + noise·N(0, 1).
func wave(o *field.Object) (int, drawRow) {
	noise := readNoise(o)
	return 1, func(stream *random.Stream, row []float64) float64 {
		row[0] = 2*stream.Uniform() - 1
		return math.Sin(math.Pi*row[0]) + noise*stream.Normal()
	}
}
