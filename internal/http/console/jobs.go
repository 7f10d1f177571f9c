package console

import (
	"net/http"

	"riverqueue.com/riverui"
)

// The dashboard styles elements from its script, and has small images and fonts inline.
const dashboardPolicy = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// newDashboard never starts the handler. All that would start is a count of the jobs on a timer,
// and without it the handler counts when it is asked.
func newDashboard(deps Deps) (http.Handler, error) {
	return riverui.NewHandler(&riverui.HandlerOpts{
		Endpoints: riverui.NewEndpoints(deps.Jobs, nil), Logger: deps.Log, Prefix: root + "/jobs",
	})
}

func (s *server) jobs(v *visit) error {
	if v.r.Method != http.MethodGet && v.r.Method != http.MethodHead {
		if err := s.Operators.RecordJobChange(v.ctx, v.who, v.r.Method+" "+v.r.URL.EscapedPath()); err != nil {
			return err
		}
	}
	v.w.Header().Set("Content-Security-Policy", dashboardPolicy)
	s.dashboard.ServeHTTP(v.w, v.r)
	return nil
}
