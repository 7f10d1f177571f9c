package api

import (
	"context"
	"mime"
	"net/http"
	"path"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

// export registers a route that answers with a file, named as the end of its path is.
func export[I any](s *server, rt route, contentType string, prepare func(context.Context, actor.Actor, I) (view.Export, error)) {
	rt.faults = append(rt.faults, fault.ValidationFailed)
	stream(s, rt, contentType, func(ctx context.Context, who actor.Actor, in *I, w http.ResponseWriter) error {
		write, err := prepare(ctx, who, *in)
		if err != nil {
			return err
		}
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": path.Base(rt.at)}))
		return write(w)
	})
}
