package view

import (
	"cmp"
	"time"

	"dari/db"
	"dari/internal/money"
)

// WithdrawOrder is a seller's order: USDT out, won in.
type WithdrawOrder struct {
	Code             string            `json:"code" example:"wo_4k2m9x7q1c8v5b3n6h0j2d"`
	Version          int32             `json:"version" doc:"Rises with every change."`
	Status           db.WithdrawStatus `json:"status" enum:"PENDING,PARTIALLY_MATCHED,MATCHED,COMPLETED,CANCELLED"`
	PartnerUserID    string            `json:"partnerUserId" example:"user-1001"`
	PartnerReference string            `json:"partnerReference"`
	Network          db.Network        `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	AmountKRW        int64             `json:"amountKrw" example:"500000"`
	AvailableKRW     int64             `json:"availableKrw" doc:"On sale."`
	LockedKRW        int64             `json:"lockedKrw" doc:"In live legs or a reservation."`
	SettledKRW       int64             `json:"settledKrw" doc:"Paid to the seller."`
	ReleasedKRW      int64             `json:"releasedKrw" doc:"Taken off sale for good."`
	Rate             money.Rate        `json:"rate" doc:"Won per USDT, for the free won. Each leg has its own." example:"1400"`
	HeldUSDT         money.USDT        `json:"heldUsdt" example:"357.142857"`
	SettledUSDT      money.USDT        `json:"settledUsdt" example:"0.000000"`
	ClaimedKRW       int64             `json:"claimedKrw" doc:"Paid to the seller for legs that had closed, as claims found. What the order still had on sale is in settledKrw too."`
	ClaimedUSDT      money.USDT        `json:"claimedUsdt" doc:"What those claims took." example:"0.000000"`
	DebitedUSDT      money.USDT        `json:"debitedUsdt" doc:"All that the seller has given: for settled legs and for claims, each counted once." example:"0.000000"`
	AwaitingPrice    bool              `json:"awaitingPrice" doc:"Off sale until the partner has the funds to hold it at the current rate."`
	AmountUSDT       *money.USDT       `json:"amountUsdt,omitempty" doc:"On an order placed in USDT: the most that it debits. Its amountKrw then changes with its rate."`
	MinRate          *money.Rate       `json:"minRate,omitempty" doc:"The order is off sale while the rate is below this."`
	OffSale          OffSale           `json:"offSale,omitempty" enum:"NO_RATE,BELOW_MIN_RATE,AWAITING_FUNDS" doc:"Why the price keeps buyers from the free won, if it does. Left out of events."`
	CancelledAt      *time.Time        `json:"cancelledAt"`
	CreatedAt        time.Time         `json:"createdAt"`
	Legs             []Leg             `json:"legs" doc:"The latest 500, oldest first. Empty in lists and events."`
}

// NewWithdrawOrder shows an order to its own partner or seller, without its legs.
func NewWithdrawOrder(w db.WithdrawOrder) WithdrawOrder {
	return WithdrawOrder{
		Code: w.Code, Version: w.Version, Status: w.Status, PartnerUserID: w.PartnerUserID,
		PartnerReference: w.PartnerReference, Network: w.Network, AmountKRW: w.AmountKRW,
		AvailableKRW: w.AvailableKRW, LockedKRW: w.LockedKRW, SettledKRW: w.SettledKRW, ReleasedKRW: w.ReleasedKRW,
		Rate: w.Rate, HeldUSDT: w.HeldUSDT, SettledUSDT: w.SettledUSDT, AwaitingPrice: w.AwaitingPrice,
		AmountUSDT: w.AmountUSDT, MinRate: w.MinRate,
		ClaimedKRW: w.ClaimedKRW, ClaimedUSDT: w.ClaimedUSDT, DebitedUSDT: w.SettledUSDT + w.ClaimedFromFundsUSDT,
		CancelledAt: w.CancelledAt, CreatedAt: w.CreatedAt, Legs: []Leg{},
	}
}

// NewReservableOrder shows another partner's order: what is on sale, and nothing of whose it is.
func NewReservableOrder(w db.WithdrawOrder) WithdrawOrder {
	return WithdrawOrder{
		Code: w.Code, Status: db.WithdrawStatusPENDING, Network: w.Network, AmountKRW: w.AvailableKRW,
		AvailableKRW: w.AvailableKRW, Rate: w.Rate, CreatedAt: w.CreatedAt, Legs: []Leg{},
	}
}

// JournalEntry is one line of a withdraw order's won journal.
type JournalEntry struct {
	Type       db.JournalType `json:"type" enum:"CHARGE,LOCK,UNLOCK,SETTLE,RELEASE"`
	AmountKRW  int64          `json:"amountKrw" doc:"The signed change to availableKrw, so the journal sums to it. Zero for SETTLE."`
	SettledKRW int64          `json:"settledKrw,omitempty" doc:"The locked won that a SETTLE makes final."`
	LegCode    *string        `json:"legCode,omitempty"`
	CreatedAt  time.Time      `json:"createdAt"`
}

// NewJournalEntry shows an entry. attachedLeg is the leg that took over a reservation's LOCK, if any.
func NewJournalEntry(j db.JournalEntry, attachedLeg *string) JournalEntry {
	entry := JournalEntry{Type: j.Type, LegCode: cmp.Or(j.LegCode, attachedLeg), CreatedAt: j.CreatedAt}
	switch j.Type {
	case db.JournalTypeCHARGE, db.JournalTypeUNLOCK:
		entry.AmountKRW = j.AmountKRW
	case db.JournalTypeLOCK, db.JournalTypeRELEASE:
		entry.AmountKRW = -j.AmountKRW
	case db.JournalTypeSETTLE:
		entry.SettledKRW = j.AmountKRW
	}
	return entry
}

// ActiveOrder names the one open order that stands in the way of another.
type ActiveOrder struct {
	Code      string `json:"code"`
	AmountKRW int64  `json:"amountKrw"`
}

// DepositOrder is a buyer's order: won out, USDT in.
type DepositOrder struct {
	Code             string           `json:"code" example:"do_8f3k1m6q9w2e5r7t4y0u1p"`
	Version          int32            `json:"version" doc:"Rises with every change, so a stale event can be dropped."`
	Status           db.DepositStatus `json:"status" enum:"PENDING,MATCHING,MATCHED,COMPLETED,PARTIALLY_COMPLETED,CANCELLED,EXPIRED,FAILED"`
	CloseReason      *db.CloseReason  `json:"closeReason" enum:"ALL_SETTLED,PARTIAL_EXPIRE,PARTIAL_LATE_SETTLE,BUYER_CANCEL,ADMIN_CANCEL,START_TIMEOUT,ALL_CANCELLED,NO_SETTLEMENT_EXPIRE,UNFILLED_NO_LIQUIDITY,MATCH_FAILED" doc:"Null until the order has closed."`
	Cancelling       bool             `json:"cancelling" doc:"Cancelled, but open until the liquidity provider agrees."`
	PartnerUserID    string           `json:"partnerUserId" example:"user-2001"`
	PayerName        string           `json:"payerName" example:"김민수"`
	PartnerReference string           `json:"partnerReference"`
	Network          db.Network       `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	AmountKRW        int64            `json:"amountKrw" example:"150000"`
	MatchWaitSeconds int32            `json:"matchWaitSeconds"`
	SettledKRW       int64            `json:"settledKrw" doc:"The won of all settled legs."`
	CreditedUSDT     money.USDT       `json:"creditedUsdt" doc:"Credited to the partner, before the fee." example:"107.142857"`
	FeeUSDT          money.USDT       `json:"feeUsdt" example:"0.321428"`
	PartnerLegKRW    int64            `json:"partnerLegKrw" doc:"The part of settledKrw that went to the partner's own account, for which no USDT moved."`
	ClaimedKRW       int64            `json:"claimedKrw" doc:"The won that claims settled, for legs that had closed. It is not in settledKrw."`
	ClaimedUSDT      money.USDT       `json:"claimedUsdt" doc:"Credited for those, before the fee. It is not in creditedUsdt." example:"0.000000"`
	ClaimedFeeUSDT   money.USDT       `json:"claimedFeeUsdt" doc:"Their fee. It is not in feeUsdt." example:"0.000000"`
	SellerChanged    bool             `json:"sellerChanged" doc:"The link's seller could no longer sell, so the order was matched from the pool."`
	WidgetURL        string           `json:"widgetUrl,omitempty" doc:"The buyer's page for this order. Left out of lists and events."`
	MatchedAt        *time.Time       `json:"matchedAt"`
	StartedAt        *time.Time       `json:"startedAt"`
	TransferDueAt    *time.Time       `json:"transferDueAt"`
	ClosedAt         *time.Time       `json:"closedAt"`
	ReleaseAfter     *time.Time       `json:"releaseAfter" doc:"Until then, do not let the user withdraw what this order credited. Null until something has been."`
	CreatedAt        time.Time        `json:"createdAt"`
	Legs             []Leg            `json:"legs" doc:"Empty until the order is matched."`
}

// Leg is one bank transfer's worth of a deposit order. Each side sees only its own order's fields.
type Leg struct {
	Code          string        `json:"code" example:"leg_2n7b4v9c1x6z3l8k5j0h4g"`
	CardCode      string        `json:"cardCode" doc:"Legs with the same cardCode are paid by one transfer, and are reported, confirmed and disputed together."`
	Version       int32         `json:"version" doc:"Rises as the leg changes, and never once it has settled."`
	Type          db.LegType    `json:"type" enum:"P2P,LP,PARTNER"`
	Status        db.LegStatus  `json:"status" enum:"CREATED,BANK_PENDING,DISPUTED,SETTLED,CANCELLED,FAILED"`
	AmountKRW     int64         `json:"amountKrw" doc:"What it asks for. Once it has settled, what was paid." example:"150000"`
	ShortKRW      int64         `json:"shortKrw,omitempty" doc:"The rest of what it asked for, if a ruling settled only a part."`
	CardAmountKRW int64         `json:"cardAmountKrw" doc:"The total of the card: what the bank transfer should be." example:"150000"`
	USDT          money.USDT    `json:"usdt" doc:"What amountKrw buys. Zero on a PARTNER leg." example:"107.142857"`
	ClaimedKRW    int64         `json:"claimedKrw,omitempty" doc:"What a claim settled, after the leg had closed."`
	ClaimedUSDT   money.USDT    `json:"claimedUsdt,omitempty" example:"107.142857"`
	Rate          money.Rate    `json:"rate" doc:"Won per USDT. Zero on a PARTNER leg." example:"1400"`
	PayerName     string        `json:"payerName" example:"김민수"`
	Account       *Account      `json:"account,omitempty" doc:"Where to pay. Only in a started deposit order, never in lists or events."`
	AmountNote    string        `json:"amountNote,omitempty" enum:"AMOUNT_SHORT,AMOUNT_OVER" doc:"The bank shows a deposit in the payer's name, of another amount."`
	NotedKRW      *int64        `json:"notedKrw,omitempty" doc:"That deposit's amount."`
	SettledBy     *db.SettledBy `json:"settledBy,omitempty" enum:"PAYEE,BANK,LP,RULING"`

	DepositOrderCode  string `json:"depositOrderCode,omitempty" doc:"For the buyer's side."`
	WithdrawOrderCode string `json:"withdrawOrderCode,omitempty" doc:"For the seller's side."`
	SellerUserID      string `json:"sellerUserId,omitempty" doc:"For the seller's side."`
	CheckByHand       string `json:"checkByHand,omitempty" doc:"For the seller's side: why the payee was asked to check by hand, while that holds: AMBIGUOUS, BANK_UNAVAILABLE or NOT_CONNECTED." example:"AMBIGUOUS"`

	TransferDueAt      *time.Time `json:"transferDueAt"`
	TransferReportedAt *time.Time `json:"transferReportedAt"`
	ConfirmDueAt       *time.Time `json:"confirmDueAt"`
	ClosedAt           *time.Time `json:"closedAt"`
	CreatedAt          time.Time  `json:"createdAt"`
}

// BuyerOrder is a deposit order as its buyer sees it.
type BuyerOrder struct {
	Code             string           `json:"code"`
	Version          int32            `json:"version"`
	Status           db.DepositStatus `json:"status" enum:"PENDING,MATCHING,MATCHED,COMPLETED,PARTIALLY_COMPLETED,CANCELLED,EXPIRED,FAILED"`
	CloseReason      *db.CloseReason  `json:"closeReason" enum:"ALL_SETTLED,PARTIAL_EXPIRE,PARTIAL_LATE_SETTLE,BUYER_CANCEL,ADMIN_CANCEL,START_TIMEOUT,ALL_CANCELLED,NO_SETTLEMENT_EXPIRE,UNFILLED_NO_LIQUIDITY,MATCH_FAILED"`
	AmountKRW        int64            `json:"amountKrw" example:"150000"`
	PayerName        string           `json:"payerName" doc:"The name to send under." example:"김민수"`
	Network          db.Network       `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	USDT             money.USDT       `json:"usdt" doc:"What all the cards buy." example:"107.142857"`
	SettledKRW       int64            `json:"settledKrw"`
	CreditedUSDT     money.USDT       `json:"creditedUsdt" example:"0.000000"`
	PartnerLegKRW    int64            `json:"partnerLegKrw"`
	ClaimedKRW       int64            `json:"claimedKrw" doc:"Settled by claims, apart from settledKrw."`
	ClaimedUSDT      money.USDT       `json:"claimedUsdt" example:"0.000000"`
	Started          bool             `json:"started"`
	PlacedByPartner  bool             `json:"placedByPartner" doc:"It counts as started although the buyer has pressed nothing."`
	Cancellable      bool             `json:"cancellable"`
	Cancelling       bool             `json:"cancelling" doc:"Cancelled, but open until the liquidity provider agrees."`
	SellerChanged    bool             `json:"sellerChanged" doc:"The link's seller could no longer sell, so the order was matched from the pool."`
	StoppedBy        string           `json:"stoppedBy,omitempty" enum:"HALTED,RATE_STALE" doc:"Why an order that is waiting cannot be matched for now. It waits on, past its time too, until that ends or it is cancelled."`
	RemainingSeconds int64            `json:"remainingSeconds" doc:"Left on the clock that is running, by the server: to wait, to start, or to transfer."`
	ExtendSeconds    int32            `json:"extendSeconds" doc:"What extending would add. Zero if the order cannot be extended."`
	CreatedAt        time.Time        `json:"createdAt"`
	Outcome          Outcome          `json:"outcome"`
	ReleaseAfter     *time.Time       `json:"releaseAfter,omitempty" doc:"Until when the partner is asked to keep the USDT from leaving."`
	Cards            []Card           `json:"cards" doc:"Empty until the order is matched."`
}

// Card is one transfer that the buyer makes.
type Card struct {
	Code                   string        `json:"code"`
	Type                   db.LegType    `json:"type" enum:"P2P,LP,PARTNER"`
	Status                 db.LegStatus  `json:"status" enum:"CREATED,BANK_PENDING,DISPUTED,SETTLED,CANCELLED,FAILED"`
	AmountKRW              int64         `json:"amountKrw" example:"150000"`
	AmountKorean           string        `json:"amountKorean" doc:"The same amount in Korean units." example:"15만 원"`
	USDT                   money.USDT    `json:"usdt" example:"107.142857"`
	Account                *Account      `json:"account,omitempty" doc:"Once the order is started."`
	TransferReportedAt     *time.Time    `json:"transferReportedAt"`
	TransferElapsedSeconds *int64        `json:"transferElapsedSeconds" doc:"Since the report, by the server's clock."`
	SellerRecord           *SellerRecord `json:"sellerRecord,omitempty" doc:"On a seller's card that is still to be paid."`
	DisputeCode            string        `json:"disputeCode,omitempty"`
	ClaimCode              string        `json:"claimCode,omitempty" doc:"The latest claim on this card."`
	Cases                  []Case        `json:"cases" doc:"Every dispute and claim on this card, oldest first."`
	Claimable              bool          `json:"claimable" doc:"It closed unpaid, and a claim would open a case."`
	Outcome                Outcome       `json:"outcome"`
}
