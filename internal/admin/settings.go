package admin

import (
	"context"
	"encoding/json"
	"reflect"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/view"
)

// Settings reads the settings as they are now stored.
func (s *Operators) Settings(ctx context.Context, who actor.Actor) (view.Settings, error) {
	if err := who.MustOperate(); err != nil {
		return view.Settings{}, err
	}
	row, err := s.pool.SettingsGet(ctx)
	return view.Settings(row.Setting), err
}

// UpdateSettings changes the settings that the patch names, all of them or none.
func (s *Operators) UpdateSettings(ctx context.Context, who actor.Actor, patch view.SettingsPatch) (view.Settings, error) {
	var form input.Form
	if chat := patch.OperatorChatID; chat != nil {
		patch.OperatorChatID = new(view.ChatID(form.Optional("operatorChatId", string(*chat), input.ID)))
	}
	if err := form.Err(); err != nil {
		return view.Settings{}, err
	}
	text, err := json.Marshal(patch)
	if err != nil {
		return view.Settings{}, err
	}
	var row db.Setting
	err = s.command(ctx, who, "settings.update", "", string(text), func(tx *pg.Tx) {
		pg.Into(tx, &row, tx.SettingsUpdate, db.SettingsUpdateParams{
			Patch: text, SetFixedRate: patch.FixedRate.Sent,
			FixedRate: (*int64)(patch.FixedRate.Value), WithdrawalFeeUSDT: (*int64)(patch.WithdrawalFeeUSDT),
		})
	})
	if err != nil {
		return view.Settings{}, nameSetting(err)
	}
	_ = s.settings.Reload(ctx) // the change has committed; if this fails, the next reload brings it
	return view.Settings(row), nil
}

// nameSetting turns a broken check, such as settings_max_legs_check, into a refusal of its field.
func nameSetting(err error) error {
	column, ok := strings.CutSuffix(strings.TrimPrefix(pg.Constraint(err), "settings_"), "_check")
	if !ok {
		return err
	}
	field, ok := reflect.TypeFor[view.SettingsPatch]().FieldByNameFunc(func(name string) bool {
		return strings.EqualFold(name, strings.ReplaceAll(column, "_", ""))
	})
	if !ok {
		return err
	}
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	if lowest := field.Tag.Get("minimum"); lowest != "" {
		return fault.Field(name, "must be from %s to %s", lowest, field.Tag.Get("maximum"))
	}
	return fault.Field(name, "%s", strings.TrimSpace("is outside its limits. "+field.Tag.Get("doc")))
}
