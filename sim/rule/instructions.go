package rule

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/formula"
	"sgdlab/sim/kernel"
	"sgdlab/sim/problem"
)

func fill(out register, value float64) {
	for j := range out {
		out[j] = value
	}
}

func assign(out, u register) func() {
	if len(u) == 1 {
		return func() { fill(out, u[0]) }
	}
	return func() { copy(out, u) }
}

func unary(operator string, out, u register) func() {
	switch operator {
	case "negate":
		return func() { floats.ScaleTo(out, -1, u) }
	case "norm":
		return func() { out[0] = math.Sqrt(problem.SquaredNorm(u)) }
	case "sum":
		return func() { out[0] = floats.Sum(u) }
	case "mean":
		return func() { out[0] = floats.Sum(u) / float64(len(u)) }
	case "sqrt":
		return func() {
			for j, value := range u {
				out[j] = math.Sqrt(value)
			}
		}
	}
	function := formula.Function(operator)
	return func() {
		for j, value := range u {
			out[j] = function(value)
		}
	}
}

var byElement = map[string]func(a, b float64) float64{
	"^": math.Pow, "max": math.Max, "min": math.Min,
	"logaddexp": func(a, b float64) float64 { return max(a, b) + math.Log1p(math.Exp(-math.Abs(a-b))) },
}

// binary takes two registers of one width.
func binary(operator string, out, u, v register) func() {
	switch operator {
	case "dot":
		return func() { out[0] = floats.Dot(u, v) }
	case "+", "-":
		return combination(out, register{1}, u, operator == "-", register{1}, v)
	case "*":
		return func() {
			for j, value := range u {
				out[j] = value * v[j]
			}
		}
	case "/":
		return func() {
			for j, value := range u {
				out[j] = value / v[j]
			}
		}
	}
	function := byElement[operator]
	return func() {
		for j, value := range u {
			out[j] = function(value, v[j])
		}
	}
}

// combination is a·u ± b·v.
func combination(out, a, u register, subtracts bool, b, v register) func() {
	sign := 1.0
	if subtracts {
		sign = -1
	}
	if out.isLong() {
		return func() { kernel.Combine(out, a[0], u, sign*b[0], v) }
	}
	return func() {
		first, second := a[0], sign*b[0]
		for j, value := range u {
			out[j] = first*value + second*v[j]
		}
	}
}

// onNumbers has arithmetic on two single numbers, and is nil for anything else.
func onNumbers(operator string, u, v register, out *float64) func() {
	if len(u) > 1 || len(v) > 1 {
		return nil
	}
	a, b := &u[0], &v[0]
	return map[string]func(){
		"+": func() { *out = *a + *b }, "-": func() { *out = *a - *b }, "*": func() { *out = *a * *b }, "/": func() { *out = *a / *b },
	}[operator]
}

// withNumber has the common operations between a vector and one number, and is nil for all others.
func withNumber(operator string, out, u, v register) func() {
	if len(u) == 1 && (operator == "+" || operator == "*") {
		u, v = v, u
	}
	if len(u) == 1 || len(v) > 1 {
		return nil
	}
	switch operator {
	case "+":
		return func() {
			number := v[0]
			for j, value := range u {
				out[j] = value + number
			}
		}
	case "*":
		return func() {
			number := v[0]
			for j, value := range u {
				out[j] = value * number
			}
		}
	case "/":
		return func() {
			number := v[0]
			for j, value := range u {
				out[j] = value / number
			}
		}
	}
	return nil
}

// runningPower raises a fixed base. An exponent that grows by one at each step, as in βᵏ, costs one multiplication.
func runningPower(out, base, exponent register) func() {
	const smallest, largest = 1e-290, 1e290
	last := math.NaN()
	return func() {
		if size := math.Abs(out[0]); exponent[0] == last+1 && size < largest && (size > smallest || math.Abs(base[0]) < 1) {
			out[0] *= base[0]
		} else {
			out[0] = math.Pow(base[0], exponent[0])
		}
		last = exponent[0]
	}
}
