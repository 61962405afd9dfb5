package problem

// RowVariance returns the mean of ‖∇fᵢ(x) − ∇f(x)‖² over the rows, given grad = ∇f(x).
func (p *Problem) RowVariance(x, grad []float64) (variance float64) {
	if f, ok := p.Objective.(*logistic); ok {
		return f.rowVariance(x, grad)
	}
	rows, own := make([]int32, 1), make([]float64, p.Dim)
	for i := range p.Terms {
		rows[0] = int32(i)
		p.BatchGradient(x, rows, own)
		variance += SquaredDistance(own, grad)
	}
	return variance / float64(p.Terms)
}

// rowVariance needs no gradient of any one row: the ridge term is common to all, and the rest is a multiple of the row.
func (f *logistic) rowVariance(x, grad []float64) (variance float64) {
	for i := range f.rows {
		weight := pull(f.tailAt(i, x))
		variance += weight * weight * SquaredNorm(f.row(i)) / float64(f.rows)
	}
	for j, g := range grad {
		variance -= (g - f.l2*x[j]) * (g - f.l2*x[j])
	}
	return max(variance, 0)
}

// SquaredDistance returns ‖a − b‖². It is several times faster than floats.Distance, whose guard against overflow is not needed here.
func SquaredDistance(a, b []float64) (sum float64) {
	for j := range a {
		sum += (a[j] - b[j]) * (a[j] - b[j])
	}
	return sum
}
