package console

import (
	"cmp"
	"reflect"
	"strings"

	"dari/internal/fault"
	"dari/internal/money"
	"dari/internal/view"
)

// sections name the setting that starts each part of the page. The settings, their order and
// their help come from view.Settings, so a new one appears by itself.
var sections = map[string]string{
	"fixedRate": "Rates and fees", "withdrawalReviewUsdt": "Chain transfers", "minLegKrw": "Limits",
	"maxLegs": "Matching", "lpPaused": "Liquidity provider",
	"startGuard": "Clocks", "bankPollSeconds": "Bank checks", "approvalUsdt": "Approvals", "keyRequestsPerSecond": "Service",
}

type section struct {
	Title  string
	Fields []field
}

func (s *server) settings(v *visit) (any, error) {
	stored, err := s.Operators.Settings(v.ctx, v.who)
	var page []section
	for _, setting := range view.AllSettings() {
		name, kind, shown := setting.Key, "text", reflect.ValueOf(stored).FieldByName(setting.Name).Interface()
		if title, ok := sections[name]; ok || page == nil {
			page = append(page, section{Title: title})
		}
		switch typed := shown.(type) {
		case bool:
			kind = "switch"
		case int64:
			shown = money.FormatKRW(typed)
		case money.USDT:
			shown = strings.TrimSuffix(typed.String(), ".000000")
		}
		help := cmp.Or(v.settings[name], strings.Replace(setting.Tag.Get("doc"), "Null", "Empty", 1))
		last := &page[len(page)-1]
		last.Fields = append(last.Fields, v.Field(kind, name, name, shown, help))
	}
	return page, err
}

// saveSettings reads each changed field as the API would read its JSON.
func (s *server) saveSettings(v *visit) error {
	var patch view.SettingsPatch
	r := v.read()
	for _, setting := range view.AllSettings() {
		name := setting.Key
		if !v.changed(name) {
			continue
		}
		var value any = v.text(name)
		switch kind := setting.Type; {
		case kind == reflect.TypeFor[bool]():
			value = v.flipped(name)
		case kind == reflect.TypeFor[int32](), kind == reflect.TypeFor[*int32]() && value != "":
			value = r.count(name)
		}
		if err := patch.Set(name, value); err != nil {
			r.Refuse(fault.Field(name, "%v", err))
		}
	}
	if r.Err() != nil {
		return r.Err()
	}
	return only(s.Operators.UpdateSettings(v.ctx, v.who, patch))
}
