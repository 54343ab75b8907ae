package shared

import "testing"

// Rounds returns n, or a tenth of it under -short, which is for the race detector's sake.
func Rounds[N int | uint64](n N) N {
	if testing.Short() {
		return (n + 9) / 10
	}
	return n
}
