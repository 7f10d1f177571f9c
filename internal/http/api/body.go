package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json/jsontext"

	"dari/internal/fault"
	"dari/internal/http/web"
)

const (
	jsonType     = "application/json"
	maxJSONBytes = 64 << 10
)

var jsonFormat = huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: unmarshal}

// prepareJSON leaves the request with a body that Huma can read, or refuses it.
func prepareJSON(w http.ResponseWriter, r *http.Request, takesFields bool) error {
	body, err := web.ReadBody(w, r, maxJSONBytes)
	if err != nil {
		return err
	}
	// Editors on Windows start a file with a byte order mark.
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF")))
	switch {
	case len(body) == 0:
		body = []byte("{}")
	case !readsAsJSON(r.Header.Get("Content-Type")):
		return fault.UnsupportedMediaType.Because("send %s", jsonType)
	case !utf8.Valid(body):
		return fault.BadRequest.Because("the body must be UTF-8")
	case bytes.Contains(body, []byte(`\u0000`)) && bytes.Contains(bytes.ReplaceAll(body, []byte(`\\`), nil), []byte(`\u0000`)):
		return fault.BadRequest.Because("text must not contain NUL")
	case repeatsAField(body):
		return fault.BadRequest.Because("the body gives a field twice")
	case !takesFields:
		return refuseFields(body)
	}
	r.Header.Set("Content-Type", jsonType)
	r.Body = io.NopCloser(bytes.NewReader(body))
	return nil
}

// repeatsAField matters because parsers differ on which value counts: a partner's own checks may
// have seen the other amount.
func repeatsAField(body jsontext.Value) bool {
	anyText := jsontext.AllowInvalidUTF8(true)
	return !body.IsValid(anyText) && body.IsValid(anyText, jsontext.AllowDuplicateNames(true))
}

// readsAsJSON includes the types that curl and fetch send when they are told none.
func readsAsJSON(contentType string) bool {
	mediaType := mediaTypeOf(contentType)
	return slices.Contains([]string{jsonType, "", "application/x-www-form-urlencoded", "text/plain"}, mediaType) ||
		strings.HasSuffix(mediaType, "+json")
}

func mediaTypeOf(contentType string) string {
	mediaType, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(mediaType))
}

func refuseFields(body []byte) error {
	var fields map[string]json.RawMessage
	if json.Unmarshal(body, &fields) != nil {
		return fault.BadRequest.Because("the body must be empty or a JSON object")
	}
	if len(fields) > 0 {
		return unknownField(slices.Min(slices.Collect(maps.Keys(fields))))
	}
	return nil
}

// fieldMark separates a field's name from its trouble, since Huma keeps only an error's text.
const fieldMark = "\x00"

// unmarshal is called twice for a body: into an any for validation, then into the input. The
// errors of encoding/json quote values and do not always name the field, so it words its own.
func unmarshal(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if err == nil {
		return nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the body is not valid JSON, at byte %d", syntax.Offset)
	}
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(data, &fields)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		alone, _ := json.Marshal(map[string]json.RawMessage{name: fields[name]})
		err := json.Unmarshal(alone, reflect.New(reflect.TypeOf(into).Elem()).Interface())
		if _, unfit := errors.AsType[*json.UnmarshalTypeError](err); unfit {
			return errors.New(name + fieldMark + "is too large, or not a plain value of its type")
		} else if err != nil {
			return errors.New(name + fieldMark + err.Error())
		}
	}
	return errors.New("the body must be a JSON object")
}
