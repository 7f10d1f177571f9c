package trade

import (
	"dari/db"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/ledger"
	"dari/internal/money"
	"dari/internal/view"
)

const (
	maxWaitSeconds = 600
	maxReasonRunes = 2000
	maxTitleRunes  = 100
)

// form cleans a command's input field by field, and keeps the first fault.
type form struct{ input.Form }

func (f *form) id(field, value string) string         { return f.Clean(field, value, input.ID) }
func (f *form) optionalID(field, value string) string { return f.Optional(field, value, input.ID) }
func (f *form) name(field, value string) string       { return f.Clean(field, value, input.Name) }

func (f *form) network(value db.Network) db.Network {
	network, err := ledger.ParseNetwork(string(value))
	f.Refuse(err)
	return network
}

func (f *form) amount(value view.Won, least, most int64) int64 {
	krw := int64(value)
	if krw < least || krw > most {
		refusal := fault.AmountOutOfRange.Because("amountKrw must be from %s to %s won", money.FormatKRW(least), money.FormatKRW(most))
		refusal.Field = "amountKrw"
		f.Refuse(refusal.With("minKrw", least).With("maxKrw", most))
	}
	return krw
}

func (f *form) wait(value *int32, usual int32) int32 {
	if value == nil {
		return usual
	}
	if *value < 0 || *value > maxWaitSeconds {
		f.Refuse(fault.Field("matchWaitSeconds", "must be from 0 to %d", maxWaitSeconds))
	}
	return *value
}
