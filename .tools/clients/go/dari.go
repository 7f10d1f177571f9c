package dari

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
)

// New returns a client of the Dari at baseURL, which sends an API key or a token.
func New(baseURL, credential string, options ...ClientOption) (*Client, error) {
	authorize := WithRequestEditorFn(func(_ context.Context, r *http.Request) error {
		r.Header.Set("Authorization", "Bearer "+credential)
		return nil
	})
	return NewClient(baseURL, append([]ClientOption{authorize}, options...)...)
}

// Read takes what a method of [Client] returns, and gives the reply's object. A refusal is a *[Problem].
func Read[T any](response *http.Response, err error) (object T, _ error) {
	if err != nil {
		return object, err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		problem := new(Problem)
		if json.NewDecoder(response.Body).Decode(problem) != nil || problem.Code == "" {
			return object, fmt.Errorf("dari: %s", response.Status) // a proxy answered
		}
		return object, problem
	}
	if response.StatusCode != http.StatusNoContent {
		err = json.NewDecoder(response.Body).Decode(&object)
	}
	return object, err
}

func (p *Problem) Error() string {
	if p.Detail != nil {
		return p.Code + ": " + *p.Detail
	}
	return p.Code + ": " + p.Title
}
