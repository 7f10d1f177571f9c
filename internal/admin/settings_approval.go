package admin

import (
	"fmt"
	"reflect"

	"dari/internal/admin/approval"
	"dari/internal/money"
	"dari/internal/view"
)

// farRateBps is how far from the market one admin may fix the rate. It is no setting, which they could raise first.
const farRateBps = 300

// settingsRequest describes a change of settings. It waits if it touches a field that is tagged
// guarded, or fixes the rate far from the market.
func settingsRequest(patch view.SettingsPatch, before, after view.Settings, market money.Rate) approval.Request {
	r := approval.Request{Kind: view.ApprovalSettings, Args: patch, Waived: true}
	for _, setting := range view.AllSettings() {
		was, is := settingText(before, setting), settingText(after, setting)
		if was == is {
			continue
		}
		r.Details = append(r.Details, view.Detail{Name: setting.Key, Value: was + " → " + is})
		if setting.Tag.Get("guarded") != "" || (setting.Column == "fixed_rate" && farFrom(market, after.FixedRate)) {
			r.Waived = false
		}
	}
	return r
}

// farFrom counts any fixed rate as far if no exchange has ever given a price.
func farFrom(market money.Rate, fixed *money.Rate) bool {
	return fixed != nil && max(*fixed-market, market-*fixed)*10_000 > market*farRateBps
}

func settingText(all view.Settings, setting view.Setting) string {
	value := reflect.Indirect(reflect.ValueOf(all).FieldByName(setting.Name))
	if !value.IsValid() {
		return "null"
	}
	return fmt.Sprint(value.Interface())
}
