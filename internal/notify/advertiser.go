package notify

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/input"
	"dari/internal/partner"
	"dari/internal/pg"
	"dari/internal/remote/telegram"
	"dari/internal/settings"
	"dari/internal/trade"
	"dari/internal/view"
)

const (
	usualWaitSeconds = 600
	maxWaitSeconds   = 7 * 24 * 60 * 60
)

// Advertisers post waiting sellers to partners' chats.
//
// An advertiser is serial, since a person confirms each payment: it posts nothing while its last
// link is live, or the order from that link is open. A sweep hands an advertiser that has something
// to do to a job, and only the latest such job may write.
type Advertisers struct {
	pool     *pg.Pool
	settings *settings.Cache
	partners *partner.Service
	market   *trade.Service
	bot      *telegram.Client
	log      *slog.Logger
}

// NewAdvertisers makes the service. bot is nil if the operator has none.
func NewAdvertisers(pool *pg.Pool, cfg *settings.Cache, partners *partner.Service, market *trade.Service, bot *telegram.Client, log *slog.Logger) *Advertisers {
	return &Advertisers{pool: pool, settings: cfg, partners: partners, market: market, bot: bot, log: log}
}

// AdvertiserTerms replace an advertiser's terms.
type AdvertiserTerms struct {
	Enabled       bool        `json:"enabled"`
	ChatID        view.ChatID `json:"chatId,omitempty" doc:"Needed while it is enabled. The bot must be allowed to post there."`
	WaitSeconds   *int32      `json:"waitSeconds,omitempty" minimum:"0" maximum:"604800" doc:"How long an order waits in the pool before it is posted. 600 unless given."`
	PartnerUserID string      `json:"partnerUserId,omitempty" doc:"One identity for all its buyers. Without it, each buyer needs a widget token."`
}

// Put sets a partner's advertiser. Switching it off, or changing its chat or its identity,
// withdraws the link that is posted.
func (s *Advertisers) Put(ctx context.Context, who actor.Actor, partnerCode string, in AdvertiserTerms) (view.Advertiser, error) {
	return s.Change(ctx, who, partnerCode, func(terms *AdvertiserTerms) error { *terms = in; return nil })
}

// Change has edit alter the stored terms under their lock, so that it undoes nobody else's change.
func (s *Advertisers) Change(ctx context.Context, who actor.Actor, partnerCode string, edit func(*AdvertiserTerms) error) (view.Advertiser, error) {
	id, err := s.partners.ID(ctx, who, partnerCode)
	if err = cmp.Or(who.MustOperate(), err); err != nil {
		return view.Advertiser{}, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		row, err := tx.AdvertiserLockForEdit(ctx, db.AdvertiserLockForEditParams{PartnerID: id, WaitSeconds: usualWaitSeconds})
		if err != nil {
			return err
		}
		before := AdvertiserTerms{Enabled: row.Enabled, ChatID: view.ChatID(row.ChatID), WaitSeconds: &row.WaitSeconds, PartnerUserID: row.PartnerUserID}
		after := before
		if err := edit(&after); err != nil {
			return err
		}
		if err := s.clean(&after); err != nil {
			return err
		}
		p := db.AdvertiserPutParams{
			PartnerID: id, Enabled: after.Enabled, ChatID: string(after.ChatID), WaitSeconds: *after.WaitSeconds, PartnerUserID: after.PartnerUserID,
		}
		pg.Queue(tx, (*db.Queries).AdvertiserPut, p)
		who.RecordChange(tx, "advertiser.put", partnerCode,
			fmt.Sprintf("enabled=%t chatId=%s waitSeconds=%d partnerUserId=%s", p.Enabled, p.ChatID, p.WaitSeconds, p.PartnerUserID), before, after)
		return nil
	})
	if err != nil {
		return view.Advertiser{}, err
	}
	return s.Get(ctx, who, partnerCode)
}

func (s *Advertisers) clean(t *AdvertiserTerms) error {
	var f input.Form
	t.ChatID = view.ChatID(f.Optional("chatId", string(t.ChatID), input.ChatID))
	t.PartnerUserID = f.Optional("partnerUserId", t.PartnerUserID, input.ID)
	t.WaitSeconds = cmp.Or(t.WaitSeconds, new(int32(usualWaitSeconds)))
	f.Require(*t.WaitSeconds >= 0 && *t.WaitSeconds <= maxWaitSeconds, "waitSeconds", fmt.Sprintf("must be from 0 to %d", maxWaitSeconds))
	f.Require(!t.Enabled || t.ChatID != "", "chatId", "is needed while the advertiser is enabled")
	f.Require(!t.Enabled || s.bot != nil, "enabled", "needs a Telegram bot: set DARI_TELEGRAM_TOKEN")
	return f.Err()
}

// Get shows a partner's advertiser to the operator or that partner. One never set is switched off.
func (s *Advertisers) Get(ctx context.Context, who actor.Actor, partnerCode string) (view.Advertiser, error) {
	id, err := s.partners.ID(ctx, who, partnerCode)
	if err != nil {
		return view.Advertiser{}, err
	}
	row, found, err := s.read(ctx, id)
	if err != nil || found {
		return show(row), err
	}
	profile, err := s.pool.PartnerProfile(ctx, id)
	return view.Advertiser{PartnerCode: profile.Partner.Code, PartnerName: profile.Partner.Name, WaitSeconds: usualWaitSeconds}, err
}

// List shows the operator every advertiser that has been set, oldest partner first.
func (s *Advertisers) List(ctx context.Context, who actor.Actor, page view.Page) (view.List[view.Advertiser], error) {
	after, err := page.After()
	if err == nil {
		err = who.MustOperate()
	}
	if err != nil {
		return view.List[view.Advertiser]{}, err
	}
	rows, err := s.pool.AdvertiserList(ctx, db.AdvertiserListParams{After: after, Last: math.MaxInt64, RowLimit: page.Rows()})
	return view.NewList(page, rows, func(row state) (int64, view.Advertiser) { return row.Advertiser.PartnerID, show(row) }), err
}

// state is an advertiser, and what it may do now.
type state = db.AdvertiserListRow

func (s *Advertisers) read(ctx context.Context, partnerID int64) (row state, found bool, err error) {
	rows, err := s.pool.AdvertiserList(ctx, db.AdvertiserListParams{After: partnerID - 1, Last: partnerID, RowLimit: 1})
	if len(rows) == 0 {
		return row, false, err
	}
	return rows[0], true, err
}

func show(row state) view.Advertiser {
	a := row.Advertiser
	shown := view.Advertiser{
		PartnerCode: row.PartnerCode, PartnerName: row.PartnerName, Enabled: a.Enabled, ChatID: a.ChatID,
		WaitSeconds: a.WaitSeconds, PartnerUserID: a.PartnerUserID, DepositOrderCode: row.OpenOrderCode, LastError: a.LastError,
		Reservations: view.ReservationCounts{Used: a.Used, Expired: a.Expired, Cancelled: a.Cancelled},
	}
	if row.LinkCode != nil {
		shown.LinkCode = *row.LinkCode
	}
	if a.Failures > 0 {
		shown.RetryAt = &a.DueAt
	}
	return shown
}
