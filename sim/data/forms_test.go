package data_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sgdlab/sim/data"
	"sgdlab/sim/dataset"
	"sgdlab/sim/field"
)

func expectTable(t *testing.T, table *data.Table, x, y []float64, note string) {
	t.Helper()
	if !slices.Equal(table.X, x) || !slices.Equal(table.Y, y) || !strings.Contains(fmt.Sprint(table.Notes), note) {
		t.Errorf("got %v and %v with notes %v, want %v and %v with %q", table.X, table.Y, table.Notes, x, y, note)
	}
}

func expectRefusal(t *testing.T, text string, kind dataset.Task, more, says string) {
	t.Helper()
	if _, err := read(text, kind, more); err == nil || !strings.Contains(err.Error(), says) {
		t.Errorf("%.80q: got %v, want %q", text, err, says)
	}
}

func TestTotalsAreFoundWhereverTheirLabelStands(t *testing.T) {
	const head, body = "a,name,y\n", "2,p,3\n5,q,4\n1,r,1\n7,s,9\n"
	for text, says := range map[string]string{
		head + body + "15,Total,17": "Row 6 is labelled “Total”", head + body + "15,ИТОГО:,17": "ИТОГО", head + body + "15,Total (n = 4),17": "Total (n",
		head + body + "3.75,average,4.25": "average", head + "15,All total,17\n" + body: "Row 2", head + body + "15,,17": "Row 6 holds the sums",
		"id,a,name,y\n1,2,p,3\n2,5,q,4\n,7,Subtotal,7\n3,1,r,1\n4,7,s,9\n,8,Subtotal,10\n,15,Total,17": "Row 4 is labelled “Subtotal”",
	} {
		expectRefusal(t, text, dataset.Regression, "", says)
		expectTable(t, mustRead(t, text, dataset.Regression, `, "dropRows": true`), []float64{2, 5, 1, 7}, []float64{3, 4, 1, 9}, "Rows dropped")
	}
	for _, text := range []string{head + body + "6,average,2", head + body + "6,Total Recall,2", "name,a,y\naverage,2,3\ngood,5,4\npoor,1,1\ngood,7,9\naverage,6,2"} {
		expectTable(t, mustRead(t, text, dataset.Regression, ""), []float64{2, 5, 1, 7, 6}, []float64{3, 4, 1, 9, 2}, "")
	}
}

func TestLibSVMText(t *testing.T) {
	for _, text := range []string{
		"+1 1:0.5 3:2\n-1\n-1 2:-1e0\n", "\ufeff# made by hand\r\n2 qid:7 3:2\t1:.5 # first\r\n\r\n1 \r\n1 2:-1 ", "1 0:0.5 2:2\n0 0:0\n0 1:-1",
	} {
		expectTable(t, mustRead(t, text, dataset.TwoClasses, ""), []float64{0.5, 0, 2, 0, 0, 0, 0, -1, 0}, []float64{1, -1, -1}, "LIBSVM")
	}
	// A feature that counts the rows is no id here.
	expectTable(t, mustRead(t, "2.5 1:1 2:1\n3 1:2\n1 1:3\n0 1:4", dataset.Regression, `, "features": [1]`), []float64{1, 2, 3, 4}, []float64{2.5, 3, 1, 0}, "")
	if table := mustRead(t, "1 200:1\n0 1:1", dataset.TwoClasses, ""); table.Features != 200 {
		t.Errorf("%d features", table.Features)
	}
	for text, says := range map[string]string{
		"1 201:1\n0 1:1": "201 features", "1 1355191:1\n0 1:1": "too large", "1 1:1\n0 1:2\n1 2:one": "line 3 has “2:one”", "1 1:1\n0 1:2\n1 2:1 2:3": "“2:3”",
	} {
		expectRefusal(t, text, dataset.TwoClasses, "", says)
	}
}

func TestTabsMixedWithSpaces(t *testing.T) {
	for text, first := range map[string]string{
		"a\tb\tc\n1  2.5\t7\n4 0.5\t8": "a", "a b\tc\n1\t2.5\t7\n4\t0.5\t8": "a", "a b c\n1\t2.5\t7\n4\t0.5\t8": "a",
		"\"leaf size\" \"b b\"\tc\n1\t2.5  7\n4 0.5 8": "leaf size", "leaf size\tb\tc\n1  2.5\t7\n4\t\t0.5\t8": "leaf size", "1\t2.5\t\t7\n4\t0.5\t8\n": "#1",
		"Results of 2024\nleaf size\tb\tc\n1\t2.5\t7\n4\t0.5\t8": "leaf size", "a\tb\tphone\tc\n1\t2.5\t55 12 34\t7\n4\t0.5\t55 43 21\t8": "a",
		"a\tb\tcity\tc\n1\t2.5\tNew York\t7\n4\t0.5\t\t8": "a",
	} {
		table := mustRead(t, text, dataset.Regression, "")
		expectTable(t, table, []float64{1, 2.5, 4, 0.5}, []float64{7, 8}, "")
		if table.Names[0] != first {
			t.Errorf("%q: the names are %q", text, table.Names)
		}
	}
}

func TestMoneyAsAccountsWriteIt(t *testing.T) {
	text := "a;y\n-$32.50;1\n(11.25);2\n($1,200.50);3\n$ (4.00);4\n−€3;5\n+$2;6\n $-   ;7\n(12.5%);8\n$-6;9"
	if got, want := mustRead(t, text, dataset.Regression, "").X, []float64{-32.5, -11.25, -1200.5, -4, -3, 2, 0, -0.125, -6}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	expectRefusal(t, "a,y\n(-3),1\n2,2\n5,3", dataset.Regression, "", "“(-3)”")
	expectTable(t, mustRead(t, "a,y\n(1),(2)\n5,3\n6,1", dataset.Regression, ""), []float64{5, 6}, []float64{3, 1}, "titles")
}

func TestClassesAsPeopleNameThem(t *testing.T) {
	for _, c := range []struct {
		labels, more string
		want         []float64
	}{
		{"None Insomnia None Insomnia", "", []float64{1, -1, 1, -1}}, {"+ - - +", "", []float64{1, -1, -1, 1}},
		{"Yes no YES No", "", []float64{1, -1, 1, -1}}, {"caf\u00e9 tea cafe\u0301 tea", "", []float64{-1, 1, -1, 1}},
		{"a A A a", "", []float64{1, -1, -1, 1}}, {"none Apnea None apnea", "", []float64{1, -1, 1, -1}},
		{"None Apnea Insomnia None", `, "classes": ["None", "Apnea"]`, []float64{1, -1, 1}},
		{"None Apnea Insomnia Apnea", `, "dropRows": true`, []float64{-1, 1, -1}},
		{"yes no Yes maybe", `, "classes": ["yes", "no"]`, []float64{1, -1}},
		{"yes no Yes maybe", `, "classes": ["yes", "no"], "ignoreCase": true`, []float64{1, -1, 1}},
	} {
		text := "x,y\n"
		for i, label := range strings.Fields(c.labels) {
			text += fmt.Sprintf("%d,%s\n", i*i, label)
		}
		if got := mustRead(t, text, dataset.TwoClasses, c.more).Y; !slices.Equal(got, c.want) {
			t.Errorf("%s%s gives %v, want %v", c.labels, c.more, got, c.want)
		}
	}
	inline := data.Read(field.Parse("data", []byte(`{"x": [[1], [2], [3]], "y": ["Yes", "no", "yes"]}`)), dataset.TwoClasses)
	expectTable(t, inline, []float64{1, 2, 3}, []float64{1, -1, 1}, "")
}

func TestListedTextBecomesIndicators(t *testing.T) {
	const text, listed = "size,kind,y\n1,pine,3\n2,None,1\n4,Oak,7\n3,oak,3\n", `, "features": ["size", "kind"]`
	table := mustRead(t, text, dataset.Regression, listed)
	expectTable(t, table, []float64{1, 0, 1, 2, 0, 0, 4, 1, 0, 3, 1, 0}, []float64{3, 1, 7, 3}, "for “Oak”, “pine”; “None” is the baseline")
	if !slices.Equal(table.Names, []string{"size", "kind = Oak", "kind = pine"}) {
		t.Errorf("the names are %q", table.Names)
	}
	expectTable(t, mustRead(t, text, dataset.Regression, ""), []float64{1, 2, 4, 3}, []float64{3, 1, 7, 3}, "holds text, and is not a feature")
	expectRefusal(t, text+"5,NA,2", dataset.Regression, listed, "Row 6, column “kind” has no value")
	many := text
	for i := range 60 {
		many += fmt.Sprintf("%d,kind%d,1\n", i*i, i)
	}
	expectRefusal(t, many, dataset.Regression, listed, "2 to 50 different values")
}

// rowsLike makes 30 rows from patterns for the cells. A pattern's alternatives take turns, and %d is a number that does not repeat.
func rowsLike(header string, patterns ...string) string {
	for i := range 30 {
		var cells []string
		for _, pattern := range patterns {
			turns := strings.Split(pattern, "|")
			cells = append(cells, strings.ReplaceAll(turns[i%len(turns)], "%d", fmt.Sprint(100+i*i)))
		}
		header += "\n" + strings.Join(cells, ",")
	}
	return header
}

func TestFirstChoicesOnFamiliarTables(t *testing.T) {
	for text, want := range map[string]string{
		rowsLike("PassengerId,Survived,Name,Sex,Age,Ticket,Fare,Cabin,Embarked", "%d", "0|1", "P%d", "male|female", "22|38||26|35", "%d|PC %d|3%d", "7.%d", "|||C%d", "S|C|Q"): "Survived [Age Fare]",
		rowsLike("bill,mass,sex,year", "3.%d", "3750|3800|3250", "male|female", "2007|2008|2009"):                                                                              "sex [bill mass year]",
		rowsLike("hours,score,notes", "1.%d", "5.%d", "|||||||late||||ill"):                                                                                                    "score [hours]",
		rowsLike("ticket_number,age,wait,built", "9%d", "20|30|41", "1.%d", "1990|2004|2011"):                                                                                  "wait [age built]",
		rowsLike("rooms,median_house_value,ocean", "1.%d", "5.%d", "bay|inland|isle"):                                                                                          "median_house_value [rooms]",
		rowsLike("class,cap,odour", "e|p", "x|b|s", "a|n"):                                                                                                                     "class [cap odour]",
	} {
		quoted, _ := json.Marshal(text)
		preview, err := data.PreviewOf(fmt.Appendf(nil, `{"data": {"csv": %s}}`, quoted), nil)
		if err != nil {
			t.Fatal(err)
		}
		var features []string
		for _, column := range preview.Columns {
			if column.Suggested && column.Name != preview.Target {
				features = append(features, column.Name)
			}
		}
		if got := fmt.Sprint(preview.Target, " ", features); got != want {
			t.Errorf("%.40q: got %s, want %s", text, got, want)
		}
	}
	expectRefusal(t, "a,b,y\n1,,2\n,3,4\n5,,6", dataset.Regression, "", "No row can be used: row 2, for one, has no value in the column “b”")
}
