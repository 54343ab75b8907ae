package road

// The defaults follow the OpenStreetMap wiki's worldwide table of access restrictions,
// except that walkers may use a cycleway, as they may in most countries.

// Car returns the profile of a private car.
func Car() Profile {
	return Profile{
		Name:    "car",
		Modes:   []string{"motorcar", "motor_vehicle", "vehicle", "access"},
		Vehicle: true,
		Values:  accessValues(),
		Ways: map[string]Kind{
			"highway=motorway":       {Speed: 110, Gain: 1},
			"highway=motorway_link":  {Speed: 50, Gain: 0.5},
			"highway=trunk":          {Speed: 85, Gain: 1},
			"highway=trunk_link":     {Speed: 45, Gain: 0.5},
			"highway=primary":        {Speed: 65, Gain: 1},
			"highway=primary_link":   {Speed: 35, Gain: 0.5},
			"highway=secondary":      {Speed: 55, Gain: 0.8},
			"highway=secondary_link": {Speed: 30, Gain: 0.5},
			"highway=tertiary":       {Speed: 45, Gain: 0.6},
			"highway=tertiary_link":  {Speed: 25, Gain: 0.5},
			"highway=unclassified":   {Speed: 30, Gain: 0.4},
			"highway=residential":    {Speed: 25, Gain: 0.2},
			"highway=road":           {Speed: 20, Gain: 0.2},
			"highway=service":        {Speed: 15, Gain: 0.1},
			"highway=living_street":  {Speed: 10},
			"highway=track":          {Speed: 12, Access: EndsOnly},
			"highway=pedestrian":     {Speed: 7, Access: Closed},
			"route=shuttle_train":    {Speed: 40},
			// A ferry that lists other passengers, and not cars, takes no cars.
			"route=ferry": {Speed: 10, ClosedBy: []string{"foot=yes", "foot=designated", "bicycle=yes", "ferry=footway"}},
		},
		ClosedBy:   []string{"locked=yes", "service=emergency_access", "smoothness=very_horrible"},
		Impassable: append(impassable(), "smoothness=impassable"),
		Barriers: map[string]Access{
			"gate": Open, "lift_gate": Open, "swing_gate": Open, "sliding_gate": Open, "bump_gate": Open, "hampshire_gate": Open,
			"entrance": Open, "toll_booth": Open, "border_control": Open, "cattle_grid": Open, "sally_port": Open, "arch": Open,
			"height_restrictor": Open, "kerb": Open, "checkpoint": Open, "no": Open, "": Closed,
		},
		SlowedBy: map[string]float64{
			"surface=compacted": 50, "surface=unpaved": 40, "surface=gravel": 40, "surface=fine_gravel": 40, "surface=sett": 40,
			"surface=cobblestone": 30, "surface=dirt": 25, "surface=ground": 25, "surface=grass": 20, "surface=sand": 15,
			"service=parking_aisle": 10, "service=driveway": 10,
		},
		TopSpeed: 130,
		UTurn:    UTurnCost{Seconds: 60, Meters: 500},
	}
}

// Bike returns the profile of a bicycle that is ridden, or pushed where a sign says so.
func Bike() Profile {
	p := Profile{
		Name:    "bike",
		Modes:   []string{"bicycle", "vehicle", "access"},
		Vehicle: true,
		Values:  accessValues(),
		Ways: map[string]Kind{
			"highway=cycleway":      {Speed: 18},
			"highway=living_street": {Speed: 12},
			"highway=track":         {Speed: 13},
			"highway=path":          {Speed: 11},
			"highway=footway":       {Speed: 10, Access: Closed},
			"highway=pedestrian":    {Speed: 10, Access: Closed},
			"highway=bridleway":     {Speed: 8, Access: Closed},
			"highway=steps":         {Speed: 2, Access: Closed},
			"highway=motorway":      {Speed: 16, Access: Closed},
			"highway=motorway_link": {Speed: 16, Access: Closed},
			"highway=busway":        {Speed: 16, Access: Closed},
			"route=ferry":           {Speed: 10},
		},
		ClosedBy:   []string{"locked=yes", "motorroad=yes", "sac_scale=demanding_mountain_hiking", "sac_scale=alpine_hiking"},
		Impassable: append(impassable(), "smoothness=impassable"),
		Contraflow: []string{
			"cycleway=opposite", "cycleway=opposite_lane", "cycleway=opposite_track", "cycleway=opposite_share_busway",
			"cycleway:left=opposite", "cycleway:left=opposite_lane", "cycleway:left=opposite_track",
			"cycleway:right=opposite", "cycleway:right=opposite_lane", "cycleway:right=opposite_track",
			"cycleway:left:oneway=-1", "cycleway:right:oneway=-1", "cycleway:left:oneway=no", "cycleway:right:oneway=no",
		},
		Barriers: map[string]Access{
			"wall": Closed, "fence": Closed, "hedge": Closed, "ditch": Closed, "retaining_wall": Closed, "yes": Closed,
			"stile": Closed, "turnstile": Closed, "full-height_turnstile": Closed, "kissing_gate": Closed, "": Open,
		},
		SlowedBy: map[string]float64{
			"bicycle=dismount": 5, "sac_scale=mountain_hiking": 4,
			"surface=gravel": 12, "surface=unpaved": 12, "surface=sett": 12, "surface=cobblestone": 8,
			"surface=dirt": 9, "surface=ground": 9, "surface=grass": 7, "surface=sand": 4,
		},
		UTurn: UTurnCost{Seconds: 20, Meters: 100},
	}
	for _, street := range publicStreets() {
		p.Ways[street] = Kind{Speed: 16}
	}
	return p
}

// Foot returns the profile of a walker.
func Foot() Profile {
	p := Profile{
		Name:   "foot",
		Modes:  []string{"foot", "access"},
		Values: accessValues(),
		Ways: map[string]Kind{
			"highway=steps":         {Speed: 2.5},
			"highway=elevator":      {Speed: 2.5},
			"highway=cycleway":      {Speed: 4.5},
			"highway=bridleway":     {Speed: 5, Access: Closed},
			"highway=motorway":      {Speed: 5, Access: Closed},
			"highway=motorway_link": {Speed: 5, Access: Closed},
			"highway=busway":        {Speed: 5, Access: Closed},
			"route=ferry":           {Speed: 10},
		},
		ClosedBy:   []string{"locked=yes", "motorroad=yes"},
		Impassable: impassable(),
		Barriers: map[string]Access{
			"wall": Closed, "fence": Closed, "hedge": Closed, "ditch": Closed, "retaining_wall": Closed, "yes": Closed, "": Open,
		},
		SlowedBy: map[string]float64{
			"sac_scale=mountain_hiking": 3.5, "sac_scale=demanding_mountain_hiking": 2.5, "sac_scale=alpine_hiking": 2, "surface=sand": 3.5,
		},
	}
	for _, street := range append(publicStreets(), "highway=footway", "highway=pedestrian", "highway=path", "highway=track",
		"highway=living_street", "highway=corridor", "highway=platform", "railway=platform", "man_made=pier") {
		p.Ways[street] = Kind{Speed: 5}
	}
	return p
}

func publicStreets() []string {
	return []string{
		"highway=trunk", "highway=trunk_link", "highway=primary", "highway=primary_link", "highway=secondary", "highway=secondary_link",
		"highway=tertiary", "highway=tertiary_link", "highway=unclassified", "highway=residential", "highway=road", "highway=service",
	}
}

func accessValues() map[string]Access {
	return map[string]Access{
		"yes": Open, "designated": Open, "permissive": Open, "official": Open, "public": Open, "discouraged": Open, "dismount": Open,

		"destination": EndsOnly, "private": EndsOnly, "customers": EndsOnly, "delivery": EndsOnly, "residents": EndsOnly,
		"employees": EndsOnly, "permit": EndsOnly, "use_sidepath": EndsOnly,

		"no": Closed, "agricultural": Closed, "forestry": Closed, "emergency": Closed, "military": Closed, "restricted": Closed,
		"psv": Closed, "bus": Closed,
	}
}

func impassable() []string {
	return []string{"construction=yes", "impassable=yes", "disused=yes", "sac_scale=demanding_alpine_hiking", "sac_scale=difficult_alpine_hiking"}
}
