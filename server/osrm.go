package server

import (
	"cmp"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/server/internal/osrm"
)

// namedOSRM comes before an OSRM call that is for one extract of several.
const namedOSRM = "/osrm/{name}"

func (s *Server) addOSRMRoutes() {
	for _, service := range osrm.Services {
		for _, prefix := range []string{"", namedOSRM} {
			s.handleWith("GET "+prefix+"/"+service+"/v1/{profile}/{coordinates}", func(c *call) error { return s.answerOSRM(c, service) }, writeOSRMError)
		}
	}
}

func (s *Server) answerOSRM(c *call, service string) error {
	request, err := osrm.Parse(service+"/v1/"+c.request.PathValue("profile")+"/"+c.request.PathValue("coordinates"), c.request.URL.RawQuery)
	if err != nil {
		return err
	}
	places, entries := request.Size()
	network, err := s.networkFor(c.request.PathValue("name"), request.Profile)
	if err := cmp.Or(err, c.checkPlaces(places), c.checkItems(entries, "entries in a table")); err != nil {
		return err
	}
	c.out, err = request.Answer(c.ctx, c.out, network.Network, network.searchers.borrow(c, network.NewSearcher))
	return err
}

// networkFor returns the profile's network in the named extract or, without a name, in the only one that has it.
// OSRM snaps from any distance, so to guess among several would give a route in the wrong place.
func (s *Server) networkFor(name, profile string) (found *servedNetwork, err error) {
	var served []string
	for _, m := range s.maps {
		if name != "" && name != m.name {
			continue
		}
		switch network := m.roads.find(profile); {
		case network == nil:
			served = append(served, m.roads.profiles()...)
		case found != nil:
			return nil, osrm.Errorf(osrm.InvalidURL, "several extracts have the profile %q: begin the path with /osrm/NAME, such as /osrm/%s", profile, m.name)
		default:
			found = network
		}
	}
	switch {
	case found != nil:
		return found, nil
	case served == nil:
		return nil, osrm.Errorf(osrm.InvalidService, "no streets are served here: /api/maps lists what is")
	}
	return nil, osrm.Errorf(osrm.InvalidValue, "the profile %.40q is not served: use one of %q", profile, served)
}

// osrmShape matches a path that is meant for OSRM, from its service on.
var osrmShape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^/(?:osrm/[^/]+/)?((?:` + strings.Join(osrm.Services, "|") + `)(?:/.*)?|[^/]+/v\d+/[^/]+/.*)$`)
})

// refuseOSRM answers a call that no route takes, if it is meant for OSRM, and reports whether it is.
func refuseOSRM(w http.ResponseWriter, r *http.Request) bool {
	match := osrmShape().FindStringSubmatch(r.URL.Path)
	if match == nil {
		return false
	}
	_, err := osrm.Parse(match[1], "")
	if err == nil || r.Method == http.MethodPost {
		err = osrm.Errorf(osrm.NotImplemented, "only GET is supported")
	}
	writeOSRMError(w, err)
	return true
}

// writeOSRMError answers with OSRM's code. Its status is 400 as in OSRM, except at a limit of the server.
func writeOSRMError(w http.ResponseWriter, err error) {
	status, code := statusOf(err), osrm.CodeOf(err)
	switch {
	case status == http.StatusTooManyRequests:
		code = osrm.TooManyRequests
	case code == osrm.TooBig:
		status = http.StatusRequestEntityTooLarge
	}
	sendError(w, status, err, query.NewObject(nil).Text("code", string(code)).Text("message", err.Error()))
}
