// Package message holds what the engine has to say, as a catalogue key and
// its arguments, so that the page can say it in the reader's language.
package message

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

//go:embed en.json
var englishJSON []byte

var english = sync.OnceValue(func() map[string]string {
	var catalogue map[string]string
	if err := json.Unmarshal(englishJSON, &catalogue); err != nil {
		panic(err)
	}
	return catalogue
})

// Args fills a message's {placeholders} with strings and numbers.
type Args map[string]any

// Message is one sentence of the catalogue. It is also the engine's error type.
type Message struct {
	Key  string `json:"key"`
	Args Args   `json:"args"`
}

// New returns the message that the catalogue holds under key.
func New(key string, args Args) *Message {
	return &Message{Key: key, Args: args}
}

// Of returns the message that an error holds. Any other error becomes a failure of the engine, and nil stays nil.
func Of(err error) *Message {
	var m *Message
	if err == nil || errors.As(err, &m) {
		return m
	}
	return New("engine.failed", Args{"cause": err.Error()})
}

// Err returns the message as an error. A nil message is no error, which a plain conversion would get wrong.
func (m *Message) Err() error {
	if m == nil {
		return nil
	}
	return m
}

// Error returns the message in English.
func (m *Message) Error() string {
	pairs := make([]string, 0, 2*len(m.Args))
	for name, value := range m.Args {
		text := fmt.Sprint(value)
		if number, ok := value.(float64); ok {
			text = strconv.FormatFloat(number, 'g', 6, 64)
		}
		pairs = append(pairs, "{"+name+"}", text)
	}
	return strings.NewReplacer(pairs...).Replace(english()[m.Key])
}
