package render

// Slots is how many runs a stage holds. A run keeps its slot while others come and go.
const Slots = 12

// Colour is red, green and blue, each from 0 to 1.
type Colour [3]float32

// Window is a rectangle of the plane: the intervals of u and v.
type Window [2][2]float64

// Frame says what to show of the data that the stage holds.
type Frame struct {
	Window Window `json:"window"`
	// Moving says that another window is likely to follow at once, so this one need not be drawn finely.
	Moving bool `json:"moving,omitempty"`
	// Scale is the number of device pixels in a unit of line width.
	Scale   float64 `json:"scale"`
	Palette Palette `json:"palette"`
	// Pose is nil for the flat map.
	Pose *Pose `json:"pose"`
	// Runs are painted from last to first, so that the first lies on top.
	Runs []RunFrame `json:"runs"`
}

// Pose is how the surface is seen. A point (a, b, h) has the shares of the window from its lower left, and a relief's height.
type Pose struct {
	// Across and Down give its place as shares of the screen: the factors of a, b and h, and then a constant.
	Across [4]float64 `json:"across"`
	Down   [4]float64 `json:"down"`
	// Toward leads from it to the viewer, and Light, in lengths, to the lamp.
	Toward [3]float64 `json:"toward"`
	Light  [3]float64 `json:"light"`
	// Size holds the lengths that one of a, b and h has, and Lit how much the light shows, from 0 to 1.
	Size [3]float64 `json:"size"`
	Lit  float64    `json:"lit"`
}

// Relief is heights on a grid over a window, upwards row by row. The ground's lie from 0 to 1.
type Relief struct {
	Window  Window    `json:"window"`
	Columns int       `json:"columns"`
	Rows    int       `json:"rows"`
	Heights []float32 `json:"heights"`
}

// Net is a second loss, drawn as a net.
type Net struct {
	Relief Relief `json:"relief"`
	Colour Colour `json:"colour"`
}

// Palette colours the landscape.
type Palette struct {
	// Paper is the colour of the halos around paths and dots.
	Paper Colour `json:"paper"`
	// Ramp goes evenly from the lowest ground to the highest.
	Ramp     [4]Colour `json:"ramp"`
	Hairline Colour    `json:"hairline"`
}

// RunFrame is one run at the playhead.
type RunFrame struct {
	Slot   int    `json:"slot"`
	Colour Colour `json:"colour"`
	// Marker is 0 for a circle, 1 for a square, 2 for a triangle and 3 for a diamond.
	Marker int `json:"marker"`
	// Points is how many points of the trail are behind the playhead.
	Points int        `json:"points"`
	Head   [2]float64 `json:"head"`
	// Cloud is the measured step, by index, at which to show the repeats; a fraction is on the
	// way to the next. It is negative for no cloud.
	Cloud float64 `json:"cloud"`
}

// Contours is a grid over a window, upwards row by row, where each whole number is a contour line.
type Contours struct {
	Window  Window    `json:"window"`
	Columns int       `json:"columns"`
	Rows    int       `json:"rows"`
	Levels  []float32 `json:"levels"`
	Bands   int       `json:"bands"`
}

// Trail is a run's first repeat: u and v for each point.
type Trail struct {
	Slot   int       `json:"slot"`
	Points []float64 `json:"points"`
}

// Cloud is some of a run's repeats: u and v at each of Steps measured steps, repeat by repeat.
type Cloud struct {
	Slot  int `json:"slot"`
	Steps int `json:"steps"`
	// Fresh drops the repeats that the slot held.
	Fresh  bool      `json:"fresh"`
	Points []float32 `json:"points"`
}
