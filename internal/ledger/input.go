package ledger

import (
	"context"
	"strings"
	"time"

	"golang.org/x/text/width"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/money"
	"dari/internal/pg"
)

func tidy(text string) string { return strings.ToUpper(strings.TrimSpace(width.Fold.String(text))) }

// ParseNetwork reads the field "network". Empty means TRON.
func ParseNetwork(text string) (db.Network, error) {
	network := db.Network(tidy(text))
	switch {
	case network == "":
		return db.NetworkTRON, nil
	case !network.Valid():
		return "", fault.Field("network", "must be TRON, ETHEREUM, POLYGON or BSC")
	}
	return network, nil
}

// ParseNetworks reads the filter "network". Empty means all of them.
func ParseNetworks(text string) ([]db.Network, error) {
	if tidy(text) == "" {
		return db.AllNetworkValues(), nil
	}
	network, err := ParseNetwork(text)
	return []db.Network{network}, err
}

// ParseAmount reads the field "amount": signed USDT, and not zero.
func ParseAmount(text string) (money.USDT, error) {
	amount, err := money.ParseUSDT(text)
	switch {
	case err != nil:
		return 0, fault.Field("amount", "%v", err)
	case amount == 0:
		return 0, fault.Field("amount", "must not be zero")
	case amount > MaxAmount || amount < -MaxAmount:
		return 0, fault.AmountOutOfRange.Because("amount must be at most %s USDT", MaxAmount)
	}
	return amount, nil
}

// ParsePositiveAmount is [ParseAmount] for an amount that has no sign.
func ParsePositiveAmount(text string) (money.USDT, error) {
	amount, err := ParseAmount(text)
	if amount < 0 {
		return 0, fault.Field("amount", "%v", money.ErrNotPositive)
	}
	return amount, err
}

// ParsePartner reads the field "partnerCode", and returns the partner's id.
func ParsePartner(ctx context.Context, pool *pg.Pool, code string) (int64, error) {
	id, err := pool.PartnerIDOf(ctx, strings.TrimSpace(code))
	if pg.NoRows(err) {
		return 0, fault.Field("partnerCode", "is not a partner's code")
	}
	return id, err
}

var dateSeparators = strings.NewReplacer(" ", "", ".", "-", "/", "-", "년", "-", "월", "-", "일", "")

// parseKorean reads a date or a month, such as 2026-03-01, "2026. 3. 1." or 2026년 3월, in Korean time.
func parseKorean(text string, layouts ...string) (time.Time, bool) {
	text = strings.TrimSuffix(dateSeparators.Replace(tidy(text)), "-")
	for _, layout := range layouts {
		if t, err := time.ParseInLocation(layout, text, input.Seoul); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

var (
	earliestTime = time.Unix(0, 0)
	latestTime   = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)
)

// ParsePeriod reads the filters "from" and "to", of which either may be empty. The period ends just before to.
func ParsePeriod(fromText, toText string) (from, to time.Time, err error) {
	if from, err = parseBound("from", fromText, 0, earliestTime); err != nil {
		return from, to, err
	}
	if to, err = parseBound("to", toText, 1, latestTime); err == nil && to.Before(from) {
		err = fault.Field("to", "must not be before from")
	}
	return from, to, err
}

// parseBound reads an instant, or a date, which stands for the midnight that many days after it.
func parseBound(field, text string, days int, unset time.Time) (time.Time, error) {
	if text = tidy(text); text == "" {
		return unset, nil
	}
	// The plus of an offset arrives as a space unless the caller escaped it.
	if t, err := time.Parse(time.RFC3339, strings.ReplaceAll(text, " ", "+")); err == nil {
		return t, nil
	}
	if t, ok := parseKorean(text, "2006-1-2", "20060102"); ok {
		return t.AddDate(0, 0, days), nil
	}
	return time.Time{}, fault.Field(field, "must be a date such as 2026-03-01, or a time such as 2026-03-01T09:00:00+09:00")
}
