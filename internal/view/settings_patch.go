package view

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/casing"

	"dari/db"
	"dari/internal/money"
)

// A Setting describes one field of [Settings].
type Setting struct {
	reflect.StructField
	Key    string // in JSON
	Column string
}

// AllSettings lists the fields of [Settings], in order.
func AllSettings() (all []Setting) {
	for field := range reflect.TypeFor[Settings]().Fields() {
		all = append(all, Setting{field, field.Tag.Get("json"), casing.Snake(field.Name)})
	}
	return all
}

// NewSettings shows the stored row.
func NewSettings(row db.Setting) (shown Settings) {
	for field, value := range reflect.ValueOf(&shown).Elem().Fields() {
		value.Set(reflect.ValueOf(row).FieldByName(field.Name).Convert(field.Type))
	}
	return shown
}

// requestType is the type that a request gives the setting in. Its zero value means "not sent".
func (s Setting) requestType() reflect.Type {
	switch reflect.Zero(s.Type).Interface().(type) {
	case int64:
		return reflect.TypeFor[*Won]()
	case *int64:
		return reflect.TypeFor[Clearable[Won]]()
	case *int32:
		return reflect.TypeFor[Clearable[int32]]()
	case *money.USDT:
		return reflect.TypeFor[Clearable[money.USDT]]()
	case *money.Rate:
		return reflect.TypeFor[Clearable[money.Rate]]()
	}
	if strings.HasSuffix(s.Name, "ChatID") {
		return reflect.TypeFor[*ChatID]()
	}
	return reflect.PointerTo(s.Type)
}

// patchType is a struct with the fields of [Settings], each of them optional.
var patchType = sync.OnceValue(func() reflect.Type {
	var fields []reflect.StructField
	for _, s := range AllSettings() {
		omit := "omitempty" // which also tells Huma that a pointer does not take null
		if s.Type.Kind() == reflect.Pointer {
			omit = "omitzero"
		}
		// Of two tags with one name, the first counts.
		tag := fmt.Sprintf(`json:"%s,%s" doc:%q %s`, s.Key, omit, strings.TrimSpace(s.Tag.Get("doc")+" "+s.Tag.Get("limits")), s.Tag)
		fields = append(fields, reflect.StructField{Name: s.Name, Type: s.requestType(), Tag: reflect.StructTag(tag)})
	}
	return reflect.StructOf(fields)
})

// SettingsPatch names the settings to change. Its zero value changes nothing.
type SettingsPatch struct{ fields any } // a pointer to a patchType

func (p SettingsPatch) orEmpty() any {
	if p.fields == nil {
		return reflect.New(patchType()).Interface()
	}
	return p.fields
}

// Schema implements huma.SchemaProvider.
func (SettingsPatch) Schema(registry huma.Registry) *huma.Schema {
	return registry.Schema(patchType(), true, "SettingsPatch")
}

// MarshalJSON implements json.Marshaler.
func (p SettingsPatch) MarshalJSON() ([]byte, error) { return json.Marshal(p.orEmpty()) }

// UnmarshalJSON adds to what the patch has.
func (p *SettingsPatch) UnmarshalJSON(data []byte) error {
	p.fields = p.orEmpty()
	return json.Unmarshal(data, p.fields)
}

// Set adds one setting, as a request would give it.
func (p *SettingsPatch) Set(key string, value any) error {
	data, err := json.Marshal(map[string]any{key: value})
	if err != nil {
		return err
	}
	return p.UnmarshalJSON(data)
}

// Columns gives the new value of each column that changes: nil to clear it, and an int64 for any number.
func (p SettingsPatch) Columns() map[string]any {
	columns := map[string]any{}
	for _, s := range AllSettings() {
		value := reflect.ValueOf(p.orEmpty()).Elem().FieldByName(s.Name)
		if value.IsZero() {
			continue
		}
		if value.Kind() == reflect.Struct { // a Clearable
			value = value.FieldByName("Value")
		}
		switch {
		case value.IsNil():
			columns[s.Column] = nil
		case value.Elem().CanInt():
			columns[s.Column] = value.Elem().Int()
		default:
			columns[s.Column] = value.Elem().Interface()
		}
	}
	return columns
}
