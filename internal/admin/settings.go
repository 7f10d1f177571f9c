package admin

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin/approval"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/pg"
	"dari/internal/view"
)

// Settings reads the settings as they are now stored.
func (s *Operators) Settings(ctx context.Context, who actor.Actor) (view.Settings, error) {
	if err := who.MustOperate(); err != nil {
		return view.Settings{}, err
	}
	row, err := s.pool.SettingsGet(ctx)
	return view.NewSettings(row.Setting), err
}

// UpdateSettings changes the settings that the patch names, all of them or none.
func (s *Operators) UpdateSettings(ctx context.Context, who actor.Actor, patch view.SettingsPatch) (view.Settings, error) {
	if err := who.MustOperate(); err != nil {
		return view.Settings{}, err
	}
	var row db.SettingsGetRow
	err := s.pool.Tx(ctx, func(tx *pg.Tx) (err error) {
		pg.RegisterKey(ctx, tx, "")
		if err := changeSettings(ctx, tx, who, patch); err != nil {
			return err
		}
		row, err = tx.SettingsGet(ctx)
		return err
	})
	if err != nil {
		return view.Settings{}, err
	}
	_ = s.settings.Reload(ctx) // the change has committed; if this fails, the next reload brings it
	return view.NewSettings(row.Setting), nil
}

func changeSettings(ctx context.Context, tx *pg.Tx, who actor.Actor, patch view.SettingsPatch) error {
	values := patch.Columns()
	var form input.Form
	if chat, sent := values["operator_chat_id"].(view.ChatID); sent {
		values["operator_chat_id"] = form.Optional("operatorChatId", string(chat), input.ChatID)
	}
	columns, columnsErr := json.Marshal(values)
	detail, detailErr := json.Marshal(patch)
	if err := errors.Join(form.Err(), columnsErr, detailErr); err != nil {
		return err
	}
	if err := tx.SettingsLockForEdit(ctx); err != nil {
		return err
	}
	before, err := tx.SettingsGet(ctx)
	if err != nil {
		return err
	}
	if err := tx.SettingsChange(ctx, columns); err != nil {
		return nameSetting(err)
	}
	after, err := tx.SettingsGet(ctx)
	if err != nil {
		return err
	}
	was, is := view.NewSettings(before.Setting), view.NewSettings(after.Setting)
	who.RecordChange(tx, "settings.update", "", string(detail), was, is)
	return approval.Require(ctx, tx, who, settingsRequest(patch, was, is, money.Rate(before.MarketRate)))
}

// nameSetting turns a broken check, such as settings_max_legs_check, into a refusal of its field.
func nameSetting(err error) error {
	for _, setting := range view.AllSettings() {
		if pg.Constraint(err) != "settings_"+setting.Column+"_check" {
			continue
		}
		if lowest := setting.Tag.Get("minimum"); lowest != "" {
			return fault.Field(setting.Key, "must be from %s to %s", lowest, setting.Tag.Get("maximum"))
		}
		return fault.Field(setting.Key, "%s", strings.TrimSpace("is outside its limits. "+setting.Tag.Get("limits")))
	}
	return err
}
