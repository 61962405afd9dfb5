package formula

import (
	"math"
	"testing"
)

// Far out, each form equals its asymptote to the last digit. Near zero the plain way of computing it is exact enough.
func TestLogisticFormsHoldFarOutAndNearZero(t *testing.T) {
	tiny := math.Exp(-100)
	for _, c := range []struct {
		texts []string
		plain func(u float64) float64
		// far holds the value and the slope at u = −1000, −100, 100 and 1000.
		far [4][2]float64
	}{
		{
			[]string{"1/(1+exp(-x))", "e^x/(e^x+1)", "(1+e^(-x))^-1", "1-1/(1+exp(x))", "2/(2+2exp(-x))", "exp(2x)/(exp(x)+exp(2x))", "exp(x)*(1/(1+exp(x)))"},
			func(u float64) float64 { return 1 / (1 + math.Exp(-u)) }, [4][2]float64{{0, 0}, {tiny, tiny}, {1, tiny}, {1, 0}},
		},
		{
			[]string{"ln(1+exp(x))", "log1p(e^x)", "-ln(1/(1+exp(x)))", "-log(1-sigmoid(x))", "-ln(1-exp(x)/(1+exp(x)))", "log2(1+2^(x/ln 2))ln(2)"},
			func(u float64) float64 { return math.Log(1 + math.Exp(u)) }, [4][2]float64{{0, 0}, {tiny, tiny}, {100, 1}, {1000, 1}},
		},
		{
			[]string{"ln(exp(x)+exp(-x))", "ln(2cosh x)", "x-ln(exp(x)/(exp(x)+exp(-x)))"},
			func(u float64) float64 { return math.Log(math.Exp(u) + math.Exp(-u)) }, [4][2]float64{{1000, -1}, {100, -1}, {100, 1}, {1000, 1}},
		},
		{
			[]string{"(e^x-e^-x)/(e^x+e^-x)", "(exp(2x)-1)/(exp(2x)+1)"},
			math.Tanh, [4][2]float64{{-1, 0}, {-1, 4 * tiny * tiny}, {1, 4 * tiny * tiny}, {1, 0}},
		},
		{
			[]string{"x/(1+exp(-x))", "x exp(x)/(1+exp(x))"},
			func(u float64) float64 { return u / (1 + math.Exp(-u)) }, [4][2]float64{{0, 0}, {-100 * tiny, -99 * tiny}, {100, 1}, {1000, 1}},
		},
		{
			[]string{"exp(x)/(1+exp(x))^2", "sigmoid(x)(1-sigmoid(x))"},
			func(u float64) float64 { return math.Exp(u) / math.Pow(1+math.Exp(u), 2) }, [4][2]float64{{0, 0}, {tiny, tiny}, {tiny, -tiny}, {0, 0}},
		},
	} {
		for _, text := range c.texts {
			f := mustParse(t, text)
			check := func(what string, u, got, want, slack float64) {
				if near := math.Abs(got-want) <= 1e-12*math.Abs(want)+slack; !near {
					t.Errorf("the %s of %s at %v is %v, want %v", what, text, u, got, want)
				}
			}
			for i, u := range []float64{-1000, -100, 100, 1000} {
				check("value", u, f.At(u, 0).V, c.far[i][0], 0)
				check("slope", u, f.At(u, 0).DX, c.far[i][1], 1e-15*math.Abs(c.far[i][0]))
			}
			for _, u := range []float64{-2, 0, 0.3} {
				check("value", u, f.At(u, 0).V, c.plain(u), 1e-15)
				check("slope", u, f.At(u, 0).DX, (c.plain(u+1e-5)-c.plain(u-1e-5))/2e-5, 1e-9)
			}
			if f.Partial {
				t.Errorf("%s is said to be undefined somewhere", text)
			}
		}
	}
}

func TestOverflowIsToldFromHavingNoValue(t *testing.T) {
	for text, overflows := range map[string]bool{
		"exp(100x)": true, "ln(x^2+exp(100x))": true, "atan(exp(100x))": true, "x^400": true, "ln(x^2 exp(-100x))": true, "1/(x-8+exp(-100x))": true,
		"ln(-x)": false, "ln(x-8)": false, "1/(x-8)": false, "sqrt(x-8)": false, "(-x)^0.5": false, "asin(x)": false, "x^2": false,
	} {
		if got := mustParse(t, text).Overflows(8, 0); got != overflows {
			t.Errorf("%s: overflow at 8 is %v", text, got)
		}
	}
}
