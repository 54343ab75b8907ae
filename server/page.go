package server

// The web page: its files, and the routes that only it needs. Those are under
// /page/, and are no part of the API: they change along with the page.

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"time"
)

//go:embed page
var pageFiles embed.FS

// pagePolicy lets the page load its own files and call this server, and nothing
// else. Trusted Types make the browser refuse any text as markup.
const pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// pageTypes are spelt out because Windows may have others in its registry, and
// a browser runs no module of the wrong type.
var pageTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

func (s *Server) addPageRoutes() {
	s.handleLight("GET /{$}", http.HandlerFunc(servePageFile))
	s.handleLight("GET /page/{file...}", http.HandlerFunc(servePageFile))
	s.handle("GET /page/grids/{name}", s.sendServedGrid)
	s.handle("GET /page/roads/{name}", s.sendStreets)
	s.handle("POST /page/read", s.readUpload)
	s.handle("POST /page/trace", s.traceGrid)
	s.handle("POST /page/graph", s.traceGraph)
}

func servePageFile(w http.ResponseWriter, r *http.Request) {
	name := "page/" + r.PathValue("file")
	if r.URL.Path == "/" {
		name += "index.html"
	}
	content, err := pageFiles.ReadFile(name)
	if err != nil {
		writeError(w, refuse(http.StatusNotFound, "the page has no file %q", name))
		return
	}
	header := w.Header()
	header.Set("Content-Type", pageTypes[path.Ext(name)])
	header.Set("Content-Security-Policy", pagePolicy)
	// A browser asks each time whether its copy stands, so it never mixes two releases.
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
