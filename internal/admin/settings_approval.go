package admin

import (
	"dari/internal/admin/approval"
	"dari/internal/money"
	"dari/internal/view"
)

// farRateBps is how far from the market one admin may fix the rate. It is no setting, which they could raise first.
const farRateBps = 300

// settingsRequest describes a change of settings. It waits if it touches a field that is tagged
// guarded, or fixes the rate far from the market.
func settingsRequest(patch view.SettingsPatch, before, after view.Settings, market money.Rate) approval.Request {
	var guarded []string
	for _, setting := range view.AllSettings() {
		if setting.Tag.Get("guarded") != "" || (setting.Column == "fixed_rate" && farFrom(market, after.FixedRate)) {
			guarded = append(guarded, setting.Key)
		}
	}
	r := approval.Request{Kind: view.ApprovalSettings, Args: patch}
	r.Changed(before, after, guarded...)
	return r
}

// farFrom counts any fixed rate as far if no exchange has ever given a price.
func farFrom(market money.Rate, fixed *money.Rate) bool {
	return fixed != nil && max(*fixed-market, market-*fixed)*10_000 > market*farRateBps
}
