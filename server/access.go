package server

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// access keeps other sites' pages out. They could call the server directly, or
// under a name of their own that they point at it (DNS rebinding).
type access struct{ hosts, origins []string }

const anyone = "*"

func newAccess(hosts, origins []string) (a access, err error) {
	for _, host := range hosts {
		u, err := url.Parse("//" + host)
		if err != nil || u.Host != host || u.Hostname() == "" || u.Port() != "" || host != anyone && strings.Contains(host, anyone) {
			return a, fmt.Errorf("%q is not a host: write a name without a port, such as routes.example.org, or *", host)
		}
		a.hosts = append(a.hosts, hostName(host))
	}
	for _, origin := range origins {
		given := strings.ToLower(strings.TrimSuffix(origin, "/"))
		u, err := url.Parse(given)
		if origin != anyone && (err != nil || u.Host == "" || u.Scheme+"://"+u.Host != given || strings.Contains(given, anyone)) {
			return a, fmt.Errorf("%q is not an origin: write a scheme and a host, such as https://example.org, or *", origin)
		}
		if usualPort, known := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]; known {
			given = strings.TrimSuffix(given, usualPort) // as browsers do
		}
		a.origins = append(a.origins, given)
	}
	return a, nil
}

// check refuses a foreign request, and gives an allowed site the headers that let it read the answer.
func (a access) check(answer http.Header, r *http.Request) error {
	if !a.allowsHost(r) {
		return refuse(http.StatusForbidden, "the host %q is not allowed: see --allow-host", hostName(r.Host))
	}
	if len(a.origins) > 0 {
		answer.Add("Vary", "Origin")
	}
	origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	_, originHost, _ := strings.Cut(origin, "://")
	switch {
	case site == "same-origin", site == "none", site == "" && (origin == "" || strings.EqualFold(originHost, r.Host)):
		return nil
	case origin == "" && r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document":
		return nil // someone followed a link
	case !listed(a.origins, origin):
		return refuse(http.StatusForbidden, "requests from another site (%q) are not allowed: see --allow-origin", origin)
	}
	answer.Set("Access-Control-Allow-Origin", origin)
	answer.Set("Access-Control-Expose-Headers", "Retry-After")
	return nil
}

// allowPreflight tells a browser that an allowed site may post JSON.
func allowPreflight(w http.ResponseWriter) {
	w.Header().Set("Access-Control-Allow-Methods", "GET, POST")
	w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
	w.Header().Set("Access-Control-Max-Age", "3600")
	w.WriteHeader(http.StatusNoContent)
}

func (a access) allowsHost(r *http.Request) bool {
	name := hostName(r.Host)
	if name == "localhost" || listed(a.hosts, name) {
		return true
	}
	address, err := netip.ParseAddr(name)
	if err != nil {
		return false
	}
	local, known := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return address.IsLoopback() || address.IsUnspecified() || known && local.AddrPort().Addr().Unmap() == address
}

func hostName(host string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."))
}

func listed(allowed []string, name string) bool {
	return slices.Contains(allowed, name) || slices.Contains(allowed, anyone)
}
