package httpjson

import (
	"context"
	"net/http"
	"net/url"
	"time"
)

const (
	itemsPerPage = "500"
	maxPages     = 2000
)

// Since reads every page of a list from a moment on. check may complete an item.
func Since[T any](ctx context.Context, api API, path string, since time.Time, check func(*T) error) (all []T, _ error) {
	query := url.Values{"since": {since.UTC().Format(time.RFC3339)}, "limit": {itemsPerPage}}
	for range maxPages {
		var page struct {
			Items      []T    `json:"items"`
			NextCursor string `json:"nextCursor"`
			// A service that knows only the look-up by key would answer with an empty list, and so must confirm the filter.
			Since string `json:"since"`
		}
		if err := api.Call(ctx, http.MethodGet, path+"?"+query.Encode(), nil, &page); err != nil {
			return nil, err
		}
		if page.Since == "" {
			return nil, Malformed("the service does not list by time")
		}
		for i := range page.Items {
			if err := check(&page.Items[i]); err != nil {
				return nil, err
			}
		}
		if all = append(all, page.Items...); page.NextCursor == "" {
			return all, nil
		}
		query.Set("cursor", page.NextCursor)
	}
	return nil, Malformed("the list does not end")
}
