package data_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sgdlab/sim/data"
	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
	"sgdlab/sim/internal/simtest"
)

// read takes further fields of "data" as JSON that starts with a comma.
func read(text string, kind dataset.Task, more string) (*data.Table, error) {
	quoted, _ := json.Marshal(text)
	o := field.Parse("data", fmt.Appendf(nil, `{"csv": %s%s}`, quoted, more))
	table := data.Read(o, kind)
	return table, o.Err()
}

func mustRead(t *testing.T, text string, kind dataset.Task, more string) *data.Table {
	t.Helper()
	table, err := read(text, kind, more)
	if err != nil {
		t.Fatalf("%.80q: %v", text, err)
	}
	return table
}

func eachLine(text string, change func(i int, line string) string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = change(i, line)
	}
	return strings.Join(lines, "\n") + "\n"
}

// resaved has the ways that people and spreadsheets write the same table.
var resaved = map[string]func(string) string{
	"Russian Excel": strings.NewReplacer(",", ";", ".", ",", "\n", "\r\n").Replace,
	"Excel UTF-8":   func(s string) string { return "\ufeffsep=,\r\n" + strings.ReplaceAll(s, "\n", "\r\n") },
	"pasted":        strings.NewReplacer(",", "\t", ".", ",").Replace,
	"old Mac":       strings.NewReplacer("\n", "\r").Replace,
	"spaced":        strings.NewReplacer(",", " , ", "\n", "\n\n").Replace,
	"aligned":       strings.NewReplacer(",", "   ").Replace,
	"tabs and spaces": func(s string) string {
		return eachLine(s, func(i int, line string) string {
			return strings.ReplaceAll(strings.Replace(line, ",", []string{"  ", "\t\t", " \t"}[i%3], 2), ",", "\t")
		})
	},
	"no header": func(s string) string { return s[strings.Index(s, "\n")+1:] },
	"titles":    func(s string) string { return "Results, 2024,,,\n,,,\nTable 1\n" + s + ",,,\n" },
	"quoted decimal commas": func(s string) string {
		return regexp.MustCompile(`[^,\n]+`).ReplaceAllStringFunc(s, func(cell string) string { return `"` + strings.ReplaceAll(cell, ".", ",") + `"` })
	},
	"thousands": func(s string) string {
		return regexp.MustCompile(`\b(\d)(\d{3}\.\d+)`).ReplaceAllString(s, `"$1,$2"`)
	},
	"pandas index": func(s string) string {
		return eachLine(s, func(i int, line string) string { return strings.TrimPrefix(fmt.Sprint(i-1), "-1") + "," + line })
	},
	"id and margin": func(s string) string {
		return eachLine(s, func(i int, line string) string {
			if i == 0 {
				return ",Patient ID," + line + ","
			}
			return fmt.Sprintf(",%d,%s,", 7919*i%1000, line)
		})
	},
}

func TestResavedFormsOfTheBundledSetsReadAlike(t *testing.T) {
	// The sizes and first values are scikit-learn's.
	for name, want := range map[string]struct {
		kind           dataset.Task
		rows, features int
		x, y           float64
	}{"breast-cancer": {dataset.TwoClasses, 569, 30, 17.99, 1}, "diabetes": {dataset.Regression, 442, 10, 59, 151}} {
		text, err := os.ReadFile("sets/" + name + ".csv")
		if err != nil {
			t.Fatal(err)
		}
		clean := data.Read(field.Parse("data", fmt.Appendf(nil, `{"dataset": %q}`, name)), want.kind)
		if len(clean.Y) != want.rows || clean.Features != want.features || clean.X[0] != want.x || clean.Y[0] != want.y || clean.Notes[0].Error() == "" {
			t.Errorf("%s has %d rows of %d, starting %v", name, len(clean.Y), clean.Features, clean.X[0])
		}
		for form, resave := range resaved {
			if table := mustRead(t, resave(string(text)), want.kind, ""); !slices.Equal(table.X, clean.X) || !slices.Equal(table.Y, clean.Y) {
				t.Errorf("%s as %s has other numbers", name, form)
			}
		}
	}
}

func TestNumbersAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string][]float64{
		"a;y\n1 234,5;1\n−2,5E-1;2\n12%;3":    {1234.5, -0.25, 0.12},
		"a;y\n1.234,5;1\n1.234;2\n0,5;3":      {1234.5, 1234, 0.5},
		"a;y\n1,234;1\n2,500;2":               {1.234, 2.5},
		"a,y\n\"1,234\",1\n１２．５,2\n+.5,3":     {1234, 12.5, 0.5},
		"a,y\n0.1234567890123456789,1\n1e3,2": {0.1234567890123456789, 1000},
	} {
		if got := mustRead(t, text, dataset.Regression, "").X; !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}

func TestFlawsAreNamedAndHaveAWayForward(t *testing.T) {
	const head = "Title\n\na,b,y\n1,5,no\n3,2,yes\n"
	for _, c := range []struct{ text, says, remedy, note string }{
		{head + "2,,no\n7,1,yes", "Row 6, column “b” has no value", `"dropRows": true`, "Rows dropped: 1, the first being row 6"},
		{head + "2,4,NA\n7,1,yes", "Row 6, column “y” has no value", `"dropRows": true`, "Rows dropped: 1"},
		{head + "2,4,no\n7,many,yes", "Row 7, column “b” holds “many”", `"features": ["a"]`, "taken for titles: 1"},
		{head + "2,4,no,9\n7,1,yes", "Row 6 has more cells", `"dropRows": true`, "Rows dropped: 1"},
		{head + "2,4,yse\n7,1,yes\n0,1,no", "Row 6, column “y” holds a third class, “yse”", `"classes": ["yes", "no"]`, "other classes left out: 1"},
		{"id,a,y\n1,5,0\n2,2,1\nTotal,7,1", "Row 4 is labelled “Total”", `"dropRows": true`, "“id” is taken for an id"},
		{"day,a,y\n1,5,0\n2,2,1\n3,7,1\n4,1,0", "“day” counts 1, 2, 3", `"features": ["a"]`, "“1” is +1"},
		{"a\ty\n1,234\t0\n2,500\t1", "“2,500” could have decimals or thousands", `"decimal": ","`, "“0” is −1"},
	} {
		if _, err := read(c.text, dataset.TwoClasses, ""); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.says)
		}
		if notes := fmt.Sprint(mustRead(t, c.text, dataset.TwoClasses, ", "+c.remedy).Notes); !strings.Contains(notes, c.note) {
			t.Errorf("%q with %s notes %s", c.text, c.remedy, notes)
		}
	}
}

func TestWhatIsNoTableIsRefusedByCause(t *testing.T) {
	for text, says := range map[string]string{
		"": "holds no table", "a,b\n": "holds no table", "PK\x03\x04": "workbook", "\ufffd\ufffd;y\n1;2": "another encoding",
		strings.Repeat("1,", 300) + "1\n": "too large", strings.Repeat("1,2,3,4,5,6,7,8\n", 900_000): "too large",
	} {
		if _, err := read(text, dataset.Regression, ""); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%.20q: got %v, want %q", text, err, says)
		}
	}
}

func TestConstantAndDuplicateColumnsAreExplained(t *testing.T) {
	table := mustRead(t, "a,flat,twin,y\n1,0.1,1,2\n5,0.1,5,3\n2,0.1,2,9", dataset.Regression, `, "standardize": true`)
	if notes := fmt.Sprint(table.Notes); !strings.Contains(notes, "“flat” is constant") || !strings.Contains(notes, "“twin” repeats “a”") || table.X[1] != 0 {
		t.Errorf("%v, with first row %v", notes, table.Row(0))
	}
}

func TestHeldOutRowsAreApartAndScaledByTheTrainingRows(t *testing.T) {
	text := "a,y\n"
	for i := range 100 {
		text += fmt.Sprintf("%d,%d\n", i*i, i)
	}
	table := mustRead(t, text, dataset.Regression, `, "holdOut": 0.2, "standardize": true`)
	all := slices.Sorted(slices.Values(slices.Concat(table.Y, table.HeldOut.Y)))
	if len(table.HeldOut.Y) != 20 || !slices.Equal(all, floats.Span(make([]float64, 100), 0, 99)) {
		t.Fatalf("held out %v", table.HeldOut.Y)
	}
	mean, deviation := stat.PopMeanStdDev(floats.MulTo(make([]float64, 80), table.Y, table.Y), nil)
	simtest.Near(t, "a held-out feature", table.HeldOut.X[7], (table.HeldOut.Y[7]*table.HeldOut.Y[7]-mean)/deviation, 1e-12)
}

func FuzzRead(f *testing.F) {
	for _, resave := range resaved {
		f.Add(resave("a,b,y\n1.5,2000.25,no\n3,NA,yes\n-4,5e2,no\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, kind := range []dataset.Task{dataset.Regression, dataset.TwoClasses} {
			table, err := read(text, kind, `, "dropRows": true, "standardize": true`)
			if err != nil {
				if err.Error() == "" {
					t.Errorf("a refusal without words: %#v", err)
				}
				continue
			}
			if sum := floats.Sum(table.X) + floats.Sum(table.Y); len(table.Y) == 0 || len(table.X) != len(table.Y)*table.Features || math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Errorf("%q gives %v and %v", text, table.X, table.Y)
			}
		}
	})
}

func TestWhatCouldBeReadTwoWaysIsSaid(t *testing.T) {
	var marks string
	for i := range 12 {
		marks += fmt.Sprintf("%d,%d,%d\n", 2000+i*i, i%3, i%5)
	}
	for _, c := range []struct {
		text, target, note string
		first              float64
	}{
		{"country,2019,2020,2021\nA,7.5,11,11.2\nB,3,4.5,6", "2021", "taken for the names", 7.5},
		{"\"a\" \"b\" \"y\"\n\"1\" 2.5 3 4\n\"2\" 1.5 7 2\n\"3\" 4.5 1 9", "y", "taken for an id", 2.5},
		{"5,1,2\n3,4,1", "#3", "No row of names", 5},
		{"x;y\n1.029;0,5\n1.441;11,5", "y", "“1.441” is read as 1441", 1029},
		{"roll,hours,score\n" + marks, "score", "“roll” has a different whole number", 2000},
		{"price,y\n\"$120,000.50\",1\n€7,2", "y", "", 120000.5},
	} {
		table := mustRead(t, c.text, dataset.Regression, "")
		if table.Target != c.target || table.X[0] != c.first || !strings.Contains(fmt.Sprint(table.Notes), c.note) {
			t.Errorf("%q: target %q, first value %v, notes %v", c.text, table.Target, table.X[0], table.Notes)
		}
	}
}
