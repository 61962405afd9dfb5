package ensemble

import "math"

// rankOf packs a value into 32 bits that sort as the values do. Unlike a float32
// it spans the whole range of a float64, to six digits. NaN counts as +Inf.
func rankOf(value float64) int32 {
	if math.IsNaN(value) {
		value = math.Inf(1)
	}
	rank := int32(math.Float64bits(math.Abs(value)) >> 32)
	if value < 0 {
		return -rank
	}
	return rank
}

func valueOf(rank int32) float64 {
	if rank < 0 {
		return -valueOf(-rank)
	}
	return math.Float64frombits(uint64(rank) << 32)
}

// quantile returns the smallest value with at least the given share of ranks at
// or below it. It reorders ranks. Quickselect, as a run needs thousands of these.
func quantile(ranks []int32, share float64) float64 {
	target := max(int(math.Ceil(share*float64(len(ranks))))-1, 0)
	for low, high := 0, len(ranks)-1; low < high; {
		pivot, left, right := ranks[target], low, high
		for left <= right {
			for ranks[left] < pivot {
				left++
			}
			for ranks[right] > pivot {
				right--
			}
			if left <= right {
				ranks[left], ranks[right] = ranks[right], ranks[left]
				left, right = left+1, right-1
			}
		}
		if right < target {
			low = left
		}
		if left > target {
			high = right
		}
	}
	return valueOf(ranks[target])
}
