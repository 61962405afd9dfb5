package scene

import (
	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
	"sgdlab/sim/message"
	"sgdlab/sim/problem"
	"sgdlab/sim/problem/network"
)

// Limits on a network.
const (
	MaxParameters = 5000
	MaxHidden     = 4
)

var (
	activations = []field.Option[network.Activation]{{Name: "tanh", Value: network.Tanh}, {Name: "relu", Value: network.ReLU}}
	losses      = []field.Option[dataset.Task]{
		{Name: "logistic", Value: dataset.TwoClasses}, {Name: "squared", Value: dataset.Regression}, {Name: "softmax", Value: dataset.ManyClasses},
	}
)

func readNetwork(o *field.Object, built *Built) *problem.Problem {
	hidden := o.Field("hidden").Or([]any{16, 16})
	options := network.Options{Activation: field.Pick(o.Field("activation").Or("tanh"), activations).Value}
	task := field.Pick(o.Field("loss").Or("logistic"), losses).Value
	options.L2 = readRidge(o)
	for _, width := range hidden.List(0, MaxHidden) {
		options.Hidden = append(options.Hidden, width.Int(1, MaxParameters))
	}
	fits := func(table *dataset.Table, key string) bool {
		if count := network.Parameters(table, options); count > MaxParameters {
			hidden.Refuse(key, message.Args{"count": count, "max": MaxParameters})
		}
		return o.Err() == nil
	}
	// A table may take long to read, so a network that is too large for any is refused first.
	if !fits(&dataset.Table{Features: 1}, "refuse.parametersAtLeast") {
		return nil
	}
	table := built.readTable(o, task)
	if table == nil || !fits(table, "refuse.parameters") {
		return nil
	}
	return network.New(table, options)
}
