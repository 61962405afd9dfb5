package linear

import "sgdlab/sim/dataset"

// Score implements [problem.Scorer].
func (d *design) Score(x []float64) (loss, accuracy float64) {
	test := d.heldOut
	for i, y := range test.y {
		value := test.at(i, x)
		if d.task == dataset.Regression {
			loss += (value - y) * (value - y) / 2
			continue
		}
		loss += softplus(value)
		if value > 0 {
			accuracy++
		} else if value == 0 {
			accuracy += 0.5
		}
	}
	return loss / float64(test.rows), accuracy / float64(test.rows)
}
