package trade

import (
	"bytes"
	"context"
	"slices"
	"time"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/input"
	"dari/internal/pg"
	"dari/internal/trade/bankrow"
	"dari/internal/view"
)

const mostPushedKRW = 1_000_000_000_000

// NewBankDeposit is a deposit that a partner's own bank feed has shown.
type NewBankDeposit struct {
	ID            string    `json:"id" doc:"The feed's own id for it. Sending it again changes nothing." example:"tx-20260302-0042"`
	BankCode      string    `json:"bankCode" example:"0090"`
	AccountNumber string    `json:"accountNumber" doc:"Yours, or one of your members'." example:"3333-01-1234567"`
	AmountKRW     view.Won  `json:"amountKrw"`
	PayerName     string    `json:"payerName" doc:"As the bank shows it."`
	At            time.Time `json:"at" doc:"When the bank took it."`
}

// PushBankDeposit matches a deposit to the cards that pay the partner or its members, as a look-up would.
func (s *Service) PushBankDeposit(ctx context.Context, who actor.Actor, in NewBankDeposit) (view.PushedDeposit, error) {
	var f form
	row := db.BankRowPushParams{
		PartnerID: who.PartnerID, FeedID: f.id("id", in.ID), PaidAt: in.At.Truncate(time.Microsecond),
		AmountKRW: f.amount(in.AmountKRW, 1, mostPushedKRW), Sender: f.name("payerName", in.PayerName),
		Fingerprint: s.vault.AccountFingerprint(f.Clean("bankCode", in.BankCode, input.BankCode), f.Clean("accountNumber", in.AccountNumber, input.AccountNumber)),
	}
	f.Require(time.Until(in.At) < bankrow.HandSlack, "at", "must not be in the future; check its time zone")
	if f.Err() != nil {
		return view.PushedDeposit{}, f.Err()
	}
	err := s.run(ctx, func(w *work) error {
		pg.RegisterKey(w.ctx, w.tx, row.FeedID)
		w.lockFeed(who.PartnerID, row.Fingerprint)
		added, err := w.tx.BankRowPush(w.ctx, row)
		if err != nil {
			return err
		}
		if added == 0 {
			return w.requireSame(row)
		}
		switch account, err := w.tx.BankFeedStanding(w.ctx, db.BankFeedStandingParams{PartnerID: who.PartnerID, Fingerprint: row.Fingerprint}); {
		case err != nil:
			return err
		case !account.Own:
			return fault.Field("accountNumber", "is neither your own account nor a member's")
		case account.Connected:
			return fault.Field("accountNumber", "is connected to CODEF, which reads its deposits; end that connection to push them")
		}
		return w.matchFeed(who.PartnerID, row.Fingerprint)
	})
	if err != nil {
		return view.PushedDeposit{}, err
	}
	return s.PushedDeposit(ctx, who, row.FeedID)
}

func (w *work) requireSame(again db.BankRowPushParams) error {
	found, err := w.tx.BankRowGetPushed(w.ctx, db.BankRowGetPushedParams{PartnerID: again.PartnerID, FeedID: again.FeedID})
	first := found.BankRow
	if err == nil && (!bytes.Equal(first.Fingerprint, again.Fingerprint) || !first.PaidAt.Equal(again.PaidAt) || first.AmountKRW != again.AmountKRW || first.Sender != again.Sender) {
		return fault.Field("id", "was used for a different deposit")
	}
	return err
}

// PushedDeposit reads one of a partner's pushed deposits by the feed's id.
func (s *Service) PushedDeposit(ctx context.Context, who actor.Actor, id string) (view.PushedDeposit, error) {
	found, err := s.pool.BankRowGetPushed(ctx, db.BankRowGetPushedParams{PartnerID: who.PartnerID, FeedID: id})
	r := found.BankRow
	return view.PushedDeposit{ID: id, AmountKRW: r.AmountKRW, PayerName: r.Sender, At: r.PaidAt, CardCode: orZero(found.CardCode)}, err
}

// MatchFeedJob matches a partner's unused deposits to an account again, after a card that they concern has moved on.
type MatchFeedJob struct {
	PartnerID int64 `json:"partnerId"`
	AccountID int64 `json:"accountId"`
}

// Kind names the job to River.
func (MatchFeedJob) Kind() string { return "bank_match_feed" }

// MatchFeed runs a [MatchFeedJob].
func (s *Service) MatchFeed(ctx context.Context, job MatchFeedJob) error {
	return s.run(ctx, func(w *work) error {
		fingerprint, err := w.tx.BankAccountGetFingerprint(w.ctx, job.AccountID)
		if err != nil {
			return err
		}
		w.lockFeed(job.PartnerID, fingerprint)
		return w.matchFeed(job.PartnerID, fingerprint)
	})
}

func (w *work) lockFeed(partnerID int64, fingerprint []byte) {
	pg.Queue(w.tx, (*db.Queries).BankFeedLock, db.BankFeedLockParams{PartnerID: partnerID, Fingerprint: fingerprint})
}

func (w *work) matchFeed(partnerID int64, fingerprint []byte) error {
	listed, err := w.tx.BankCardListByPayee(w.ctx, db.BankCardListByPayeeParams{PartnerID: partnerID, Fingerprint: fingerprint})
	if err != nil {
		return err
	}
	from := depositSource{fingerprint: fingerprint, pushed: true}
	rows, err := w.pushedRows(from, partnerID, listed)
	if err != nil {
		return err
	}
	cards, err := w.lockConcerned(listed, rows, func(db.BankCard) bool { return false })
	if err != nil {
		return err
	}
	cards = slices.DeleteFunc(cards, (*bankCard).checked)
	w.match(cards, rows)
	for _, b := range cards {
		if !b.concerned && !b.card.lead().BankFed {
			continue
		}
		from.readAt = b.order.now
		next, err := w.applyFindings(from, b)
		if err != nil {
			return err
		}
		next.BankFed = b.concerned && b.card.live()
		if err := w.setWatch(b, next); err != nil {
			return err
		}
	}
	return w.pauseClaimed(cards)
}

// pushedRows reads the partner's unused deposits since the first of these cards was shown.
func (w *work) pushedRows(from depositSource, partnerID int64, cards []db.BankCard) ([]bankrow.Row, error) {
	since := time.Now()
	for _, c := range cards {
		if c.StartedAt != nil {
			since = *earlier(since, *c.StartedAt)
		}
	}
	stored, err := w.tx.BankRowListPushed(w.ctx, db.BankRowListPushedParams{PartnerID: partnerID, Fingerprint: from.fingerprint, Since: since.Truncate(time.Second)})
	if err != nil {
		return nil, err
	}
	rows := make([]bankrow.Row, len(stored))
	for i, r := range stored {
		rows[i] = storedRow(r)
		rows[i].ID, rows[i].PushedAt, rows[i].Sender = r.ID, *r.PushedAt, r.Sender
	}
	return w.dropUsed(from, rows, cards)
}
