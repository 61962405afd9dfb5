// Command generate writes kernels_gen.go: the inner loops of the linear models, once for each width of row.
//
// In Go's WebAssembly an iteration of a loop costs more than the arithmetic on several numbers. So up to
// 16 coordinates are written out in full and kept in variables, and wider rows go by blocks of 8.
package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"strings"
	"text/template"
)

//go:embed kernels.tmpl
var source string

const block = 8

// shape is a width of row, or zero for any whole number of blocks.
type shape int

func (s shape) Name() string {
	if s == 0 {
		return "Wide"
	}
	return fmt.Sprint(int(s))
}

// each repeats a pattern for the coordinates of a row or a block, with # standing for the index.
func (s shape) each(pattern string) (parts []string) {
	count := int(s)
	if s == 0 {
		count = block
	}
	for j := range count {
		parts = append(parts, strings.ReplaceAll(pattern, "#", fmt.Sprint(j)))
	}
	return parts
}

// tree adds terms in pairs, which keeps the chain of dependent additions short.
func tree(terms []string) string {
	if len(terms) == 1 {
		return terms[0]
	}
	return "(" + tree(terms[:len(terms)/2]) + " + " + tree(terms[len(terms)/2:]) + ")"
}

func (s shape) blocks(vector, body string) string {
	return fmt.Sprintf("for j := 0; j < len(a); j += %[1]d {\nb, v := (*[%[1]d]float64)(a[j:]), (*[%[1]d]float64)(d.%[2]s[j:])\n%[3]s\n}", block, vector, body)
}

// Load takes one of the design's vectors into variables, and Store puts it back.
func (s shape) Load(vector string) string { return s.move("%s := %s", vector) }

func (s shape) Store(vector string) string { return s.move("%[2]s = %[1]s", vector) }

func (s shape) move(assignment, vector string) string {
	if s == 0 {
		return ""
	}
	return fmt.Sprintf(assignment, strings.Join(s.each(vector[:1]+"#"), ", "), strings.Join(s.each("d."+vector+"[#]"), ", "))
}

// Dot sets a to row i, and z to its product with the point.
func (s shape) Dot() string {
	if s == 0 {
		return "a, z := d.row(int(i)), 0.0\n" + s.blocks("point", "z += "+tree(s.each("b[#]*v[#]")))
	}
	return fmt.Sprintf("a := (*[%[1]d]float64)(values[int(i)*%[1]d:])\nz := %[2]s", s, tree(s.each("a[#]*p#")))
}

// Add sets a vector to keep times itself, plus w times the row.
func (s shape) Add(vector, keep string) string {
	if s == 0 {
		return s.blocks(vector, strings.Join(s.each("v[#] = "+keep+"v[#] + w*b[#]"), "\n"))
	}
	name := vector[:1] + "#"
	return strings.Join(s.each(name), ", ") + " = " + strings.Join(s.each(keep+name+" + w*a[#]"), ", ")
}

func kernels() ([]byte, error) {
	var text bytes.Buffer
	if err := template.Must(template.New("").Parse(source)).Execute(&text, []shape{2, 4, 6, 8, 10, 12, 16, 0}); err != nil {
		return nil, err
	}
	return format.Source(text.Bytes())
}

func main() {
	text, err := kernels()
	if err == nil {
		err = os.WriteFile("kernels_gen.go", text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
