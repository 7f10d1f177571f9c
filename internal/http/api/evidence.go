package api

import (
	"context"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/http/upload"
	"dari/internal/http/web"
	"dari/internal/view"
)

const binaryType = "application/octet-stream"

type newEvidence struct {
	Code string      `path:"code"`
	Name string      `query:"name" doc:"The file's name."`
	Side db.CaseSide `query:"side" enum:"BUYER,SELLER" doc:"For a partner that is on both sides. BUYER unless given."`
}

// uploadRoute reads the body itself, since Huma would hold it all in memory.
func (s *server) uploadRoute(rt route) {
	op := keyedOperation[newEvidence](s, rt)
	op.Middlewares = huma.Middlewares{s.admit(rt.who, rt.neededScope(), reflect.TypeFor[struct{ RawBody []byte }]())}
	handleAs(s, rt, op, func(ctx context.Context, who actor.Actor, in *newEvidence) (none view.CaseDetail, err error) {
		c := callOf(ctx)
		var file *upload.File
		release, err := s.Guard.Uploads.Take(who)
		if err == nil {
			defer release()
			_, err = s.Trade.Case(ctx, who, in.Code)
		}
		if err == nil { // a stranger's bytes are not read
			file, err = upload.FromRequest(c.r, in.Name)
		}
		if err != nil {
			c.w.Header().Set("Connection", "close") // or the refusal would wait for the rest of a short or chunked body
			return none, err
		}
		defer file.Close()
		identity := struct{ Body any }{[]any{in.Side, file.SHA256}}
		return once(ctx, s, rt, &identity, func(ctx context.Context) (view.CaseDetail, error) {
			return s.Trade.AddEvidence(web.Share(ctx, c.r, who, true), who, in.Code, in.Side, file)
		}, s.Trade.CaseDetail)
	})

	// Huma reads any body that its own copy of the operation describes, so the document gets another.
	path := s.huma.OpenAPI().Paths[op.Path]
	described := *path.Post
	file := &huma.Schema{Type: huma.TypeString, Format: "binary"}
	described.RequestBody = &huma.RequestBody{Content: map[string]*huma.MediaType{
		binaryType:            {Schema: file},
		"multipart/form-data": {Schema: &huma.Schema{Type: huma.TypeObject, Properties: map[string]*huma.Schema{"file": file}}},
	}}
	path.Post = &described
}

type byEvidence struct {
	Code string `path:"code"`
	ID   string `path:"id"`
}

func (s *server) download(ctx context.Context, who actor.Actor, in *byEvidence, w http.ResponseWriter) error {
	file, err := s.Trade.Evidence(ctx, who, in.Code, in.ID)
	if err != nil {
		return err
	}
	upload.SetDownload(w.Header(), file.Name, file.ContentType, file.SizeBytes)
	if err = file.Copy(ctx, w); err != nil {
		w.Header().Del("Content-Length")
	}
	return err
}
