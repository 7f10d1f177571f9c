package codef

import (
	"bytes"
	"encoding/json"
	"net/url"
	"unicode/utf8"

	"dari/internal/remote/httpjson"
)

type envelope struct {
	Result Error           `json:"result"`
	Data   json.RawMessage `json:"data"`
}

// readEnvelope reads a reply, which is JSON percent-encoded as a whole.
func readEnvelope(body []byte) (envelope, error) {
	text, err := url.QueryUnescape(string(body))
	// JSON decoding would turn bad UTF-8 into replacement marks, and the right payer into a wrong one.
	if err != nil || !utf8.ValidString(text) {
		return envelope{}, httpjson.Malformed("the reply is not percent-encoded UTF-8")
	}
	var env envelope
	if err := httpjson.Unmarshal([]byte(text), &env); err != nil {
		return envelope{}, err
	}
	if env.Result.Code == "" {
		return envelope{}, httpjson.Malformed("the reply has no result code")
	}
	return env, nil
}

// readData reads the one object in an envelope's data.
func readData[T any](env envelope) (T, error) {
	var data oneOrMany[T]
	err := httpjson.Unmarshal(env.Data, &data)
	if err == nil && len(data) != 1 {
		err = httpjson.Malformed("the reply's data holds %d objects, not one", len(data))
	}
	if err != nil {
		var none T
		return none, err
	}
	return data[0], nil
}

// oneOrMany is a list that CODEF may send as a bare object when it has one item.
// It stays nil if the list is missing or null.
type oneOrMany[T any] []T

func (list *oneOrMany[T]) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte("{")) {
		*list = make([]T, 1)
		return json.Unmarshal(data, &(*list)[0])
	}
	return json.Unmarshal(data, (*[]T)(list))
}
