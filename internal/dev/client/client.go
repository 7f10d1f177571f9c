// Package client is the Go client that `make generate` makes from openapi.yaml. The demo and the
// end-to-end tests use it, which keeps the document true.
package client

import (
	"context"
	"net/http"
	"strings"
)

// Bearer returns a client of the Dari at baseURL that sends a key or token, unless that is empty.
func Bearer(baseURL, credential string, doer HttpRequestDoer) *Client {
	authorize := func(_ context.Context, r *http.Request) error {
		if credential != "" {
			r.Header.Set("Authorization", "Bearer "+credential)
		}
		return nil
	}
	return &Client{
		Server: strings.TrimRight(baseURL, "/") + "/", Client: doer, RequestEditors: []RequestEditorFn{authorize},
	}
}
