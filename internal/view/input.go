package view

import (
	"encoding/json"
	"errors"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"dari/internal/money"
)

// Won is an amount in a request: a JSON integer, or text as people type it, like "150,000원".
// It is never negative.
type Won int64

// UnmarshalJSON implements json.Unmarshaler.
func (w *Won) UnmarshalJSON(data []byte) error {
	text, sent, err := numberOrText(data)
	if !sent {
		return err
	}
	krw, err := money.ParseKRW(text)
	*w = Won(krw)
	return err
}

// Schema implements huma.SchemaProvider.
func (Won) Schema(huma.Registry) *huma.Schema {
	return integerOrText("int64", `Whole won: an integer, or text such as "150,000원".`)
}

// ChatID is a Telegram chat in a request. Telegram itself gives it as a number.
type ChatID string

// UnmarshalJSON implements json.Unmarshaler.
func (c *ChatID) UnmarshalJSON(data []byte) error {
	text, _, err := numberOrText(data)
	*c = ChatID(text)
	return err
}

// Schema implements huma.SchemaProvider.
func (ChatID) Schema(huma.Registry) *huma.Schema {
	return integerOrText("string", "A Telegram chat's id, or a channel's @name.")
}

func numberOrText(data []byte) (text string, sent bool, err error) {
	switch data[0] {
	case 'n':
		return "", false, nil
	case '"':
		err = json.Unmarshal(data, &text)
		return text, err == nil, err
	case '{', '[', 't', 'f':
		return "", false, errors.New("must be a number or text")
	default:
		return string(data), true, nil
	}
}

func integerOrText(goType, description string) *huma.Schema {
	return &huma.Schema{
		AnyOf:       []*huma.Schema{{Type: huma.TypeInteger, Format: "int64"}, {Type: huma.TypeString}},
		Description: description,
		Extensions:  map[string]any{"x-go-type": goType},
	}
}

// Clearable is a field of a patch that may be left out, set, or cleared with null or "".
// Tag it omitzero.
type Clearable[T any] struct {
	Sent  bool
	Value *T
}

// UnmarshalJSON implements json.Unmarshaler.
func (c *Clearable[T]) UnmarshalJSON(data []byte) error {
	*c = Clearable[T]{Sent: true}
	if string(data) == `""` {
		return nil
	}
	return json.Unmarshal(data, &c.Value)
}

// MarshalJSON implements json.Marshaler.
func (c Clearable[T]) MarshalJSON() ([]byte, error) { return json.Marshal(c.Value) }

// Schema implements huma.SchemaProvider.
func (Clearable[T]) Schema(registry huma.Registry) *huma.Schema {
	value := reflect.TypeFor[T]()
	schema := *registry.Schema(value, false, "")
	schema.Nullable = true
	schema.Extensions = map[string]any{"x-omitempty": true}
	if schema.Type == huma.TypeObject {
		schema.Extensions["x-go-type"] = value.Name()
	}
	return &schema
}
