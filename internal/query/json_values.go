package query

// Numbers and strings in JSON. Writing them is most of the work of a quick query's answer.

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/astar/astar/internal/printable"
)

// exactIntegers is where a float64 stops having fractions.
const exactIntegers = 1 << 52

func appendFloat(buffer []byte, value float64) []byte {
	switch size := math.Abs(value); {
	case size < exactIntegers && value == math.Trunc(value):
		return appendInt(buffer, int(value))
	case size >= 1e21 || size < 1e-6:
		return strconv.AppendFloat(buffer, value, 'e', -1, 64)
	}
	return strconv.AppendFloat(buffer, value, 'f', -1, 64)
}

// AppendFixed appends a finite number, rounded to at most so many decimals, from 1 to 15.
func AppendFixed(buffer []byte, value float64, decimals int) []byte {
	scaled := float64(math.Abs(value) * math.Pow10(decimals))
	if scaled >= exactIntegers {
		return appendFloat(buffer, value)
	}
	units := uint64(int64(scaled + 0.5))
	if value < 0 && units > 0 {
		buffer = append(buffer, '-')
	}
	for ; decimals > 0 && units%10 == 0; decimals-- {
		units /= 10
	}
	return appendDigits(buffer, units, decimals)
}

func appendInt(buffer []byte, n int) []byte {
	if n < 0 {
		return strconv.AppendInt(buffer, int64(n), 10)
	}
	return appendDigits(buffer, uint64(n), 0)
}

var powersOfTen = [...]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19}

// appendDigits puts a point before the last so many. It writes in place, where strconv would copy.
func appendDigits(buffer []byte, units uint64, decimals int) []byte {
	size := decimals + 1
	for units >= powersOfTen[size] {
		size++
	}
	size += min(decimals, 1)
	start := len(buffer)
	buffer = slices.Grow(buffer, size)[:start+size]
	digits := buffer[start:]
	i := len(digits) - 1
	if decimals > 0 {
		for ; decimals > 0; decimals, i = decimals-1, i-1 {
			digits[i], units = '0'+byte(units%10), units/10
		}
		digits[i], i = '.', i-1
	}
	for ; i >= 0; i-- {
		digits[i], units = '0'+byte(units%10), units/10
	}
	return buffer
}

// appendString escapes what encoding/json does, markup included, and what could steer a terminal.
func appendString(buffer []byte, text string) []byte {
	for _, r := range text {
		if r == '"' || r == '\\' || r == '<' || r == '>' || r == '&' || r == utf8.RuneError || printable.Steers(r) {
			quoted, _ := json.Marshal(text) // every string can be written
			return append(buffer, printable.JSON(quoted)...)
		}
	}
	return append(append(append(buffer, '"'), text...), '"')
}
