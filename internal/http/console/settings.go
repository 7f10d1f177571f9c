package console

import (
	"encoding/json"
	"reflect"
	"strings"

	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/view"
)

// sections name the setting that starts each part of the page. The settings, their order and
// their help come from view.Settings, so a new one appears by itself.
var sections = map[string]string{
	"fixedRate": "Rates and fees", "minLegKrw": "Limits", "maxLegs": "Matching", "lpPaused": "Liquidity provider",
	"startGuard": "Clocks", "bankPollSeconds": "Bank checks", "keyRequestsPerSecond": "Service",
}

type section struct {
	Title  string
	Fields []field
}

func jsonName(f reflect.StructField) string {
	name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return name
}

func (s *server) settings(v *visit) (any, error) {
	stored, err := s.Operators.Settings(v.ctx, v.who)
	var page []section
	for f, value := range reflect.ValueOf(stored).Fields() {
		name, kind, shown := jsonName(f), "text", value.Interface()
		if name == "-" {
			continue
		}
		if title, ok := sections[name]; ok || page == nil {
			page = append(page, section{Title: title})
		}
		switch typed := shown.(type) {
		case bool:
			kind = "switch"
		case int64:
			shown = money.FormatKRW(typed)
		}
		last := &page[len(page)-1]
		last.Fields = append(last.Fields, v.Field(kind, name, name, shown, strings.Replace(f.Tag.Get("doc"), "Null", "Empty", 1)))
	}
	return page, err
}

// saveSettings reads each changed field as the API would read its JSON.
func (s *server) saveSettings(v *visit) error {
	var patch view.SettingsPatch
	r := v.read()
	for f, value := range reflect.ValueOf(&patch).Elem().Fields() {
		name := jsonName(f)
		if !v.changed(name) {
			continue
		}
		switch to := value.Addr().Interface().(type) {
		case **bool:
			*to = v.flipped(name)
		case **int32:
			*to = r.count(name)
		default:
			text, _ := json.Marshal(v.text(name)) // a string always encodes
			if err := json.Unmarshal(text, to); err != nil {
				r.Refuse(fault.Field(name, "%v", err))
			}
		}
	}
	if r.Err() != nil {
		return r.Err()
	}
	return only(s.Operators.UpdateSettings(v.ctx, v.who, patch))
}
