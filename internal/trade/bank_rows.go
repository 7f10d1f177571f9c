package trade

import (
	"cmp"
	"slices"
	"time"

	"dari/db"
	"dari/internal/pg"
	"dari/internal/trade/bankrow"
)

// clockSlack is how far apart a bank's statement and a partner's feed may date one deposit.
const clockSlack = 2 * time.Minute

// depositSource is one reading of an account's deposits: from the bank's statement, or from a partner's feed.
type depositSource struct {
	fingerprint []byte
	pushed      bool
	readAt      time.Time // by the database's clock
}

func (from depositSource) isDue(at *time.Time) bool { return at != nil && !at.After(from.readAt) }

func storedRow(r db.BankRow) bankrow.Row {
	return bankrow.Row{At: r.PaidAt, AmountKRW: r.AmountKRW, BalanceKRW: orZero(r.BalanceKRW), Ordinal: orZero(r.Ordinal)}
}

// dropUsed leaves out the rows that a card has used. A seller who has changed from a feed to CODEF, or
// back, may have one deposit shown by both. So a row of the other kind, if one of these cards has used
// it, stands for the row of its amount that is nearest in time.
func (w *work) dropUsed(from depositSource, rows []bankrow.Row, cards []db.BankCard) ([]bankrow.Row, error) {
	if len(rows) == 0 {
		return nil, nil
	}
	rows = slices.SortedFunc(slices.Values(rows), bankrow.Row.Compare)
	used, err := w.tx.BankRowListUsed(w.ctx, db.BankRowListUsedParams{Fingerprint: from.fingerprint, Since: rows[0].At.Add(-clockSlack)})
	var others []bankrow.Row
	for _, u := range used {
		row := storedRow(u.BankRow)
		if pushed := u.BankRow.PartnerID != nil; pushed != from.pushed {
			if slices.ContainsFunc(cards, func(c db.BankCard) bool { return c.Code == u.CardCode }) {
				others = append(others, row)
			}
		} else if i, found := slices.BinarySearchFunc(rows, row, bankrow.Row.Compare); found {
			rows = slices.Delete(rows, i, i+1)
		}
	}
	for _, other := range others {
		apart := func(r bankrow.Row) time.Duration { return r.At.Sub(other.At).Abs() }
		like := slices.DeleteFunc(slices.Clone(rows), func(r bankrow.Row) bool { return r.AmountKRW != other.AmountKRW || apart(r) > clockSlack })
		if len(like) > 0 {
			nearest := slices.MinFunc(like, func(a, b bankrow.Row) int { return cmp.Compare(apart(a), apart(b)) })
			rows = slices.DeleteFunc(rows, func(r bankrow.Row) bool { return r == nearest })
		}
	}
	return rows, err
}

// saveRow keeps a row of a statement, now that it bears on a card. A pushed one is kept already.
func (w *work) saveRow(from depositSource, r bankrow.Row) (id int64, err error) {
	if from.pushed {
		return r.ID, nil
	}
	source := db.NameSourceSENDERTEXT
	if r.SenderIsHolder {
		source = db.NameSourceHOLDER
	}
	return w.tx.BankRowSave(w.ctx, db.BankRowSaveParams{
		Fingerprint: from.fingerprint, PaidAt: r.At, AmountKRW: r.AmountKRW, BalanceKRW: r.BalanceKRW, Ordinal: r.Ordinal, Sender: r.Sender, NameSource: source,
	})
}

// logLook keeps a finding for the operator, with the row that it rests on, if any.
func (w *work) logLook(from depositSource, b *bankCard, outcome db.BankOutcome, detail string, rowID *int64) {
	pg.Queue(w.tx, (*db.Queries).BankLookRecord, db.BankLookRecordParams{
		LegID: b.card.lead().ID, Outcome: outcome, Detail: detail, BankRowID: rowID, BeganAt: from.readAt,
	})
}
