package console

import "strings"

// Routes lists every pattern below /console, as a method and a path.
func Routes() (routes []string) {
	for _, p := range pages() {
		routes = append(routes, "GET "+p.path)
		for _, f := range p.forms {
			routes = append(routes, "POST "+p.path+f.path)
		}
	}
	for _, e := range endpoints() {
		routes = append(routes, strings.TrimSpace(e.method+" "+e.path))
	}
	return routes
}
