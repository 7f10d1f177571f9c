package api

import (
	"context"
	"reflect"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/view"
)

// A list is a [view.List] of anything.
type list interface{ Cut(view.Page) error }

// withPages gives limit and cursor to a route whose handler returns the whole of a list, which is then a short one.
func withPages[I, O any](rt route, run handler[I, O]) (route, handler[I, O]) {
	_, isList := any(new(O)).(list)
	if _, paged := reflect.TypeFor[I]().FieldByName("Limit"); paged || !isList {
		return rt, run
	}
	rt.faults = append(rt.faults, fault.InvalidCursor)
	rt.params = append(rt.params,
		&huma.Param{Name: "limit", In: "query", Description: "All of this short list, unless given.", Schema: &huma.Schema{
			Type: huma.TypeInteger, Format: "int32", Minimum: new(1.0), Maximum: new(float64(view.MaxLimit)),
		}},
		&huma.Param{Name: "cursor", In: "query", Description: "The nextCursor of the page before.", Schema: &huma.Schema{Type: huma.TypeString}})

	return rt, func(ctx context.Context, who actor.Actor, in *I) (whole O, err error) {
		query := callOf(ctx).r.URL.Query()
		page := view.Page{Cursor: query.Get("cursor")}
		if text := query.Get("limit"); text != "" {
			limit, err := strconv.ParseInt(text, 10, 32)
			if err != nil || limit < 1 || limit > view.MaxLimit {
				return whole, fault.Field("limit", "must be from 1 to %d", view.MaxLimit)
			}
			page.Limit = int32(limit)
		}
		if _, err := page.After(); err != nil { // before the handler, which may store what it fetches
			return whole, err
		}
		whole, err = run(ctx, who, in)
		if l, _ := any(&whole).(list); err == nil {
			err = l.Cut(page)
		}
		return whole, err
	}
}
