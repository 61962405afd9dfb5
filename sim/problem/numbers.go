package problem

import (
	"math"

	"sgdlab/sim/kernel"
)

// SquaredNorm returns ‖x‖².
func SquaredNorm(x []float64) float64 { return kernel.Dot(x, x) }

// SquaredDistance returns ‖a − b‖². It is several times faster than floats.Distance, whose guard against overflow is not needed here.
func SquaredDistance(a, b []float64) (sum float64) {
	for j := range a {
		sum += (a[j] - b[j]) * (a[j] - b[j])
	}
	return sum
}

// IsFinite reports whether v is neither infinite nor NaN.
func IsFinite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }

// AllRows returns 0 to n − 1.
func AllRows(n int) []int32 {
	rows := make([]int32, n)
	for i := range rows {
		rows[i] = int32(i)
	}
	return rows
}
