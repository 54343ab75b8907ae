package query

// The numbers of places, as people type them.

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// hasDigit is false of a header or a name.
func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// columnsOf splits a row at its tabs or, failing those, its semicolons. Only the
// empty columns at its ends are dropped, since a gap must not shift the rest.
func columnsOf(row string) []string {
	if row = strings.Trim(row, " \t;"); strings.Contains(row, "\t") {
		return strings.Split(row, "\t")
	}
	return strings.Split(row, ";")
}

func partsNumbers(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;()[]"`, r) }

// unclearNumbers matches a gap between two commas, and (4.5), which accountants write for -4.5.
var unclearNumbers = regexp.MustCompile(`[,;] *[,;].*\d|\( *[\d.]+ *\)`)

func isUnclear(text string) bool {
	return (strings.ContainsAny(text, "( ") || strings.Contains(text, ",,") || strings.Contains(text, ";;")) && unclearNumbers.MatchString(text)
}

// numbersOf returns the finite numbers that make up a row, or nil. Between tabs or semicolons, a comma is a decimal one.
func numbersOf(row string) (numbers []float64) {
	fields := columnsOf(row)
	if len(fields) < 2 {
		if isUnclear(row) {
			return nil
		}
		fields = strings.FieldsFunc(row, partsNumbers)
	}
	for _, field := range fields {
		number, err := strconv.ParseFloat(strings.Replace(strings.Trim(field, ` "`), ",", ".", 1), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// parseInts reports whether text is exactly as many integers as fit in into.
// They may be written 3.0 or 3.00e+00, as pandas and NumPy do.
func parseInts(text string, into []int) bool {
	count := 0
	for field := range strings.FieldsFuncSeq(text, partsNumbers) {
		n, err := strconv.Atoi(wholeNumber(field))
		if err != nil || count == len(into) {
			return false
		}
		into[count] = n
		count++
	}
	return count == len(into) && !isUnclear(text)
}

// wholeNumber returns "3" for 3.0 or 3.00e+00, and any other text as it is. That
// includes 3.000, which may be three thousand.
func wholeNumber(text string) string {
	if !strings.ContainsAny(text, ".eE") || strings.HasSuffix(text, ".000") {
		return text
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || number != float64(int32(number)) {
		return text
	}
	return strconv.Itoa(int(number))
}
