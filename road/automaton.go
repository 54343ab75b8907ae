package road

// automaton watches a route for forbidden runs of links, however they overlap
// (Aho and Corasick, 1975). Its state is the longest beginning of such a run with
// which the route ends, and 0 if there is none.
type automaton struct {
	first     []int32 // by link: the state after that link alone
	children  map[transition]int32
	fallbacks []int32 // by state: the next longest beginning
	forbidden []bool  // by state
}

type transition struct {
	state int32
	link  link
}

func newAutomaton(links int, forbidden [][]link) *automaton {
	a := &automaton{first: make([]int32, links), children: map[transition]int32{}, fallbacks: []int32{0}, forbidden: []bool{false}}
	type reading struct {
		state int32
		rest  []link
	}
	unread := make([]reading, len(forbidden))
	for i, run := range forbidden {
		unread[i].rest = run
	}
	// All runs advance together, so that a state's fallback, which is shorter, is finished before it.
	for len(unread) > 0 {
		going := unread[:0]
		for _, r := range unread {
			if r.state, r.rest = a.add(r.state, r.rest[0]), r.rest[1:]; len(r.rest) > 0 {
				going = append(going, r)
			} else {
				a.forbidden[r.state] = true
			}
		}
		unread = going
	}
	return a
}

func (a *automaton) add(parent int32, l link) int32 {
	if child, known := a.children[transition{parent, l}]; known {
		return child
	}
	child, fallback := int32(len(a.fallbacks)), int32(0)
	if parent == 0 {
		a.first[l] = child
	} else {
		fallback = a.next(a.fallbacks[parent], l)
	}
	a.children[transition{parent, l}] = child
	a.fallbacks, a.forbidden = append(a.fallbacks, fallback), append(a.forbidden, a.forbidden[fallback])
	return child
}

func (a *automaton) next(state int32, l link) int32 {
	for ; state != 0; state = a.fallbacks[state] {
		if child, known := a.children[transition{state, l}]; known {
			return child
		}
	}
	return a.first[l]
}
