package road

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// speeds returns the km/h forwards and backwards.
func (r *rules) speeds(kind Kind, tags Tags) (speeds [2]float32) {
	top := cmp.Or(r.TopSpeed, maxSpeed)
	for _, tag := range tags {
		if speed, slowed := r.slowedBy[tag]; slowed {
			top = min(top, speed)
		}
	}
	for direction, key := range [2]string{"maxspeed:forward", "maxspeed:backward"} {
		limit := cmp.Or(speedLimit(tags.Get(key)), speedLimit(tags.Get("maxspeed")), kind.Speed)
		speeds[direction] = float32(min(limit, kind.Speed+float64(kind.Gain*max(limit-kind.Speed, 0)), top))
	}
	return speeds
}

// speedLimit returns the km/h of the lowest in a list of maxspeed values, or 0 if none can be read.
func speedLimit(list string) (limit float64) {
	if list == "" {
		return 0
	}
	for value := range strings.SplitSeq(list, ";") {
		if speed := parseSpeed(strings.TrimSpace(value)); validSpeed(speed) && (limit == 0 || speed < limit) {
			limit = speed
		}
	}
	return limit
}

// parseSpeed reads a number with its unit, or a country's rule such as DE:urban or DE:zone30.
func parseSpeed(value string) float64 {
	if _, rule, ok := strings.Cut(value, ":"); ok {
		value = strings.TrimLeft(strings.TrimPrefix(rule, "zone"), ":")
	}
	unit := strings.TrimLeft(value, "0123456789.")
	number, _ := strconv.ParseFloat(value[:len(value)-len(unit)], 64) // 0 if there is none
	switch strings.ToLower(strings.TrimSpace(unit)) {
	case "", "km/h", "kmh", "kph":
		return number
	case "mph":
		return number * 1.609344
	case "knots":
		return number * 1.852
	case "walk", "living_street":
		return 7
	case "urban":
		return 50
	case "none":
		return 150 // what fast traffic does
	}
	return 0 // what "rural" or "motorway" allows differs by country
}

var isoDuration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?$`)
})

// parseDuration returns the seconds in mm, hh:mm, hh:mm:ss or ISO 8601, or 0.
func parseDuration(value string) (seconds float64) {
	parts, units := strings.Split(value, ":"), []float64{3600, 60, 1}
	if match := isoDuration().FindStringSubmatch(value); match != nil {
		parts, units = match[1:], []float64{86400, 3600, 60, 1}
	} else if len(parts) == 1 {
		units = units[1:]
	}
	for i, part := range parts {
		number, err := strconv.ParseFloat(cmp.Or(strings.TrimSpace(part), "0"), 64)
		if err != nil || i >= len(units) || !(number >= 0) || math.IsInf(number, 1) {
			return 0
		}
		seconds += number * units[i]
	}
	return seconds
}
