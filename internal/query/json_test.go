package query

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/astar/astar/internal/printable"
)

func TestNumbersAreWrittenAsTheStandardLibraryDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{0, 9, 10, -1, math.MaxInt, math.MinInt} {
		if got := string(appendInt(nil, n)); got != strconv.Itoa(n) {
			t.Errorf("%d is written %s", n, got)
		}
	}
	for i := range 100_000 {
		value, decimals := random.NormFloat64()*math.Pow10(random.IntN(40)-12), 1+random.IntN(9)
		if i%4 == 0 {
			value = math.Trunc(value)
		}
		var back float64
		if text := appendFloat(nil, value); json.Unmarshal(text, &back) != nil || back != value {
			t.Fatalf("%v is written %s", value, text)
		}
		text := string(AppendFixed([]byte("x"), value, decimals)[1:])
		_, fraction, _ := strings.Cut(text, ".")
		if json.Unmarshal([]byte(text), &back) != nil || math.Abs(back-value) > 0.5*math.Pow10(-decimals)+1e-15*math.Abs(value) ||
			text == "-0" || math.Abs(value) < 1e6 && (len(fraction) > decimals || strings.HasSuffix(fraction, "0")) {
			t.Fatalf("%v to %d decimals is written %s", value, decimals, text)
		}
	}
}

func FuzzStringsAreWrittenAsTheStandardLibraryDoes(f *testing.F) {
	for _, text := range []string{"", "Äulestrasse", "세종대로", "<b>&", "\"\\\n\x7f", "\xff", "\u2028"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if want, _ := json.Marshal(text); string(appendString(nil, text)) != string(printable.JSON(want)) {
			t.Errorf("%q is written %s", text, appendString(nil, text))
		}
	})
}
