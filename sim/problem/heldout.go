package problem

import "sgdlab/sim/data"

// HeldOut scores a linear model on rows that it was not trained on.
type HeldOut struct {
	*design
	// Classifies is set if the rows have classes, and so an accuracy.
	Classifies bool
}

func newHeldOut(model Model) *HeldOut {
	if model.Table = model.Table.HeldOut; model.Table == nil {
		return nil
	}
	return &HeldOut{newDesign(&model), model.Target == data.TwoClasses}
}

// Work is the cost of Score in units of package pace.
func (h *HeldOut) Work() float64 { return (2*h.rowWork() + 70) * float64(h.rows) }

// Score returns the mean loss without the ridge term, and the share of rows classed rightly. A tie counts as half.
func (h *HeldOut) Score(x []float64) (loss, accuracy float64) {
	for i, y := range h.y {
		value := h.at(i, x)
		if !h.Classifies {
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
	return loss / float64(h.rows), accuracy / float64(h.rows)
}
