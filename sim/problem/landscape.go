package problem

// Landscape is what a search has found out about a problem in one or two variables.
type Landscape struct {
	// Domain is where the search was made, and Frame is the part of it that is worth showing.
	Domain, Frame Box
	// Resizable is set if the user chose the domain, and can choose another.
	Resizable bool
	// TooSteep is set if there is no L only because f overflows in the domain.
	TooSteep bool
	// Basin returns the index of the minimum that x would roll into, or NoBasin. It is nil without several minima.
	Basin func(x []float64) int
	// TestShift moves the training loss onto the test loss: test(x) = f(x − TestShift).
	TestShift []float64
}

// NoBasin is the basin of a point that lies outside the domain or rolls out of it.
const NoBasin = -1

// HasBasins reports whether points can be assigned to one of several minima.
func (p *Problem) HasBasins() bool { return p.Landscape != nil && p.Landscape.Basin != nil }

// Box is an interval for each coordinate.
type Box [][2]float64

// Contains reports whether x lies in the box.
func (b Box) Contains(x []float64) bool {
	for j, side := range b {
		if inside := x[j] >= side[0] && x[j] <= side[1]; !inside {
			return false
		}
	}
	return true
}
