package server

// addPageRoutes adds the web page, and the endpoints that only it needs.
func (s *Server) addPageRoutes() {}
