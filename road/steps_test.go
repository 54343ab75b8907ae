package road_test

import (
	"slices"
	"testing"

	"github.com/astar/astar/road"
)

func TestSteps(t *testing.T) {
	const roundabout = `
         n
         d     z
s  t  a     c  e
         b
         u`
	ring := []string{"sta name=High~Street", "abcda junction=roundabout", "ce name=Eastgate ref=B7", "dn", "ez name=언덕길"}
	const fork = `
                    y
s         a
                    z`
	const ramp = `
s         a                   y
                              z`
	const corner = `
s   a   y
    z`
	for name, c := range map[string]struct {
		sketch
		want []string // between setting out and arriving
	}{
		"roundabout":         {sketch{roundabout, append(ring, "bu")}, []string{"At the roundabout, take exit 2 onto Eastgate (B7)", "Turn left onto 언덕길"}},
		"exit for residents": {sketch{roundabout, append(ring, "bu access=destination")}, []string{"At the roundabout, take exit 2 onto Eastgate (B7)", "Turn left onto 언덕길"}},
		"private drive":      {sketch{roundabout, append(ring, "bu highway=service access=private")}, []string{"At the roundabout, take exit 1 onto Eastgate (B7)", "Turn left onto 언덕길"}},
		"unnamed fork":       {sketch{fork, []string{"sa", "ay", "az"}}, []string{"Keep right"}},
		"ramp":               {sketch{ramp, []string{"say highway=motorway ref=A9", "az highway=motorway_link"}}, []string{"Keep right"}},
		"street that turns":  {sketch{corner, []string{"saz name=Elm", "ay name=Oak"}}, []string{"Turn right onto Elm"}},
		"bend by a drive":    {sketch{corner, []string{"saz name=Elm", "ay highway=service"}}, nil},
		"ferry":              {sketch{corner, []string{"sa", "az route=ferry name=Gull"}}, []string{"Board Gull"}},
	} {
		steps := must(c.network(t, road.Car()).Find(t.Context(), c.at('s'), c.at('z'))).Legs[0].Steps
		var got []string
		for _, step := range steps[1 : len(steps)-1] {
			got = append(got, step.String())
		}
		if !slices.Equal(got, c.want) || steps[0].Turn != road.Depart || steps[len(steps)-1].Turn != road.Arrive {
			t.Errorf("%s: got %q", name, steps)
		}
	}
}
