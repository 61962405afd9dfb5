package data_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"sgdlab/sim/data"
	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
)

const genotypes = "height,genotype\n0.2,TT\n1.1,Tt\n2.3,tt\n0.4,TT\n1.3,Tt\n1.9,tt\n5,xx\n"

func notesOf(table *data.Table) (all string) {
	for _, note := range table.Notes {
		all += note.Error() + " "
	}
	return all
}

func TestSoftmaxReadsClassesAsItIsTold(t *testing.T) {
	for _, c := range []struct {
		text, more, note string
		y                []float64
	}{
		{genotypes, `, "ignoreCase": false`, "TT (2), Tt (2), tt (2), xx (1)", []float64{0, 1, 2, 0, 1, 2, 3}},
		{genotypes, `, "ignoreCase": true`, "TT (6), xx (1). “Tt” counts as “TT”", []float64{0, 0, 0, 0, 0, 0, 1}},
		{genotypes, `, "ignoreCase": false, "classes": ["tt", "TT"]`, "left out: 3. Classes, with their numbers of rows: TT (2), tt (2)", []float64{0, 1, 0, 1}},
		{"a,y\n1,Virginica\n5,setosa\n2,versicolr\n3,setosa\n", "", "setosa (2), versicolr (1), Virginica (1)", []float64{2, 0, 1, 0}},
		{"a,y\n" + strings.Repeat("1,p\n5,q\n", 5) + "2,qq\n", "", "Only one row has the class “qq”", []float64{0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 2}},
		// The two ways of encoding é are one label, and nobody is asked.
		{"a,y\n1,caf\u00e9\n5,cafe\u0301\n2,tea\n", "", "(2), tea (1)", []float64{0, 0, 1}},
	} {
		if table := mustRead(t, c.text, dataset.ManyClasses, c.more); !slices.Equal(table.Y, c.y) || !strings.Contains(notesOf(table), c.note) {
			t.Errorf("%s: %v, with %s", c.more, table.Y, notesOf(table))
		}
	}
}

func TestAmbiguousClassesAreRefused(t *testing.T) {
	for _, c := range []struct {
		text       string
		task       dataset.Task
		more, want string
	}{
		{genotypes, dataset.ManyClasses, "", "“TT” and “Tt” differ only in case"},
		{"a,y\n1,A\n5,a\n", dataset.ManyClasses, "", "ignoreCase"},
		{genotypes, dataset.ManyClasses, `, "ignoreCase": false, "classes": ["tt", "TT", "yy"]`, "“yy”, which no row has"},
		{"a,y\n1,Yes\n5,yes\n2,No\n", dataset.TwoClasses, `, "ignoreCase": false`, "third class"},
	} {
		if _, err := read(c.text, c.task, c.more); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q%s: %v", c.text, c.more, err)
		}
	}
	inline := func(more string) (*data.Table, error) {
		o := field.Parse("data", []byte(`{"x": [[1], [2], [4]], "y": ["TT", "Tt", "tt"]`+more+`}`))
		return data.Read(o, dataset.ManyClasses), o.Err()
	}
	if _, err := inline(""); err == nil || !strings.Contains(err.Error(), "ignoreCase") {
		t.Errorf("a list of such labels: %v", err)
	}
	if table, err := inline(`, "ignoreCase": false`); err != nil || len(table.Classes) != 3 {
		t.Errorf("the same, kept apart: %v", err)
	}
}

func TestAFeatureSaysWhenItMergesCaseAndCanBeToldNotTo(t *testing.T) {
	const text = "kind,y\nAA,1\nAa,2\nbb,4\n"
	if table := mustRead(t, text, dataset.Regression, `, "features": ["kind"]`); table.Features != 1 || !strings.Contains(notesOf(table), "“Aa” counts as “AA”") {
		t.Errorf("%v, with %s", table.Names, notesOf(table))
	}
	if table := mustRead(t, text, dataset.Regression, `, "features": ["kind"], "ignoreCase": false`); !slices.Equal(table.Names, []string{"kind = Aa", "kind = bb"}) {
		t.Errorf("kept apart: %v", table.Names)
	}
	if table := mustRead(t, "kind,y\nTT,1\nTt,2\ntt,4\n", dataset.Regression, `, "features": ["kind"]`); table.Features != 2 {
		t.Errorf("with nothing but case to tell them apart: %v", table.Names)
	}
}

func column(cells string) string {
	return "rooms,y\n" + eachLine(strings.ReplaceAll(cells, " ", "\n"), func(i int, cell string) string { return fmt.Sprintf("%s,%d", cell, i*i) })
}

func TestAListedColumnOfFewNumbersAndRepeatedWordsIsACategory(t *testing.T) {
	const listed = `, "features": ["rooms"], "header": true`
	table := mustRead(t, column("10 many 2 2.0 Many"), dataset.Regression, listed)
	if !slices.Equal(table.Names, []string{"rooms = 10", "rooms = many"}) || !slices.Equal(table.X, []float64{1, 0, 0, 1, 0, 0, 0, 0, 0, 1}) || !strings.Contains(notesOf(table), "read as a category") {
		t.Errorf("%v is %v, with %s", table.Names, table.X, notesOf(table))
	}
	if table := mustRead(t, column("1 2 3 4 5 6 7 8 9 many many"), dataset.Regression, listed); table.Features != 9 {
		t.Errorf("ten values give %v", table.Names)
	}
	for cells, more := range map[string]string{
		"1 2 1 2 l": listed, "1 2 many many mnay": listed, "1 2 3 4 5 6 7 8 9 10 many many": listed,
		"1 2 2 many many": `, "header": true`, "1 2 1 many many": listed + `, "categories": []`,
	} {
		if _, err := read(column(cells), dataset.Regression, more); err == nil || !strings.Contains(err.Error(), "which is not a number") {
			t.Errorf("%s%s: %v", cells, more, err)
		}
	}
}

func TestATargetIsStandardisedByTheTrainingRows(t *testing.T) {
	const text = "a,price\n1,100000\n5,300000\n2,100000\n7,300000\n"
	table := mustRead(t, text, dataset.Regression, `, "standardizeTarget": true`)
	if !floats.EqualApprox(table.Y, []float64{-1, 1, -1, 1}, 1e-12) || table.RawTarget(0.5) != 250000 {
		t.Errorf("%v, and 0.5 stands for %v", table.Y, table.RawTarget(0.5))
	}
	const split = `, "holdOut": 0.25`
	raw, scaled := mustRead(t, text, dataset.Regression, split), mustRead(t, text, dataset.Regression, split+`, "standardizeTarget": true`)
	if back := scaled.RawTarget(scaled.HeldOut.Y[0]); !floats.EqualApprox([]float64{floats.Sum(scaled.Y), back}, []float64{0, raw.HeldOut.Y[0]}, 1e-9) {
		t.Errorf("%v, and the test row is back at %v", scaled.Y, back)
	}
}

func TestThePreviewTellsATargetOfClasses(t *testing.T) {
	for header, want := range map[string]bool{"class": true, "Wine class": true, "target": true, "price": false, "class size": false} {
		text, _ := json.Marshal("a," + header + "\n" + strings.Repeat("0.5,1\n1.5,2\n0.1,3\n", 3))
		if preview, err := data.PreviewOf(fmt.Appendf(nil, `{"data": {"csv": %s}}`, text), nil); err != nil || preview.Columns[1].HoldsClasses != want {
			t.Errorf("%s: %+v, %v", header, preview, err)
		}
	}
	text, _ := json.Marshal(strings.TrimSuffix(genotypes, "5,xx\n"))
	if preview, _ := data.PreviewOf(fmt.Appendf(nil, `{"data": {"csv": %s}}`, text), nil); preview.Target != "genotype" || !preview.Columns[1].HoldsClasses {
		t.Errorf("%+v", preview)
	}
}
