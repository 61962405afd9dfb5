package lesson

import (
	"hash/fnv"
	"math"
	"slices"

	"github.com/tidwall/gjson"

	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/problem"
	"sgdlab/sim/random"
	"sgdlab/sim/theory"
)

// drawnFor returns the seeds and the start that a personal task has for one student. Marks depend on them, so they are the same in every release.
func (t *Task) drawnFor(student string) ([]theory.Change, error) {
	if !t.personal {
		return nil, nil
	}
	if student == "" {
		return nil, message.New("task.noStudent", nil)
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(student))
	stream := random.New(hash.Sum64(), 0)
	seed := stream.Uint64() >> 34
	changes := []theory.Change{{Path: "seed", Value: seed}}
	switch data := field.At(t.opening.Text, "problem.data"); {
	case data.Get("generator").Exists():
		changes = append(changes, theory.Change{Path: "problem.data.seed", Value: seed})
	case data.Get("holdOut").Float() > 0:
		changes = append(changes, theory.Change{Path: "problem.data.splitSeed", Value: seed})
	}
	// A network's start that is drawn follows the seed already.
	if gjson.Get(t.opening.Text, "start").IsArray() {
		changes = append(changes, theory.Change{Path: "start", Value: moved(t.opening.Scene.Problem, t.opening.Scene.Start, &stream)})
	}
	return changes, nil
}

// moved shifts each coordinate of a start by up to a quarter of the largest one, or of 1 if that is more.
// It draws again with half the reach if the loss is undefined there.
func moved(p *problem.Problem, start []float64, stream *random.Stream) []float64 {
	const tries, perUnit = 12, 1000
	reach := max(slices.Max(start), -slices.Min(start), 1) / 4
	for range tries {
		point := make([]float64, len(start))
		for j := range point {
			// The conversion keeps a compiler from fusing the product with the sum.
			shift := float64(reach * (2*stream.Uniform() - 1))
			point[j] = math.Round(perUnit*(start[j]+shift)) / perUnit
		}
		if p.Evaluator().Defined(point) {
			return point
		}
		reach /= 2
	}
	return start
}
