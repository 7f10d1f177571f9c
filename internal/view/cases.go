package view

import (
	"time"

	"dari/db"
	"dari/internal/money"
)

// Case is a dispute over a live card, a claim on a closed one, or a fraud report on a paid leg, as any party sees it.
type Case struct {
	Code               string             `json:"code" example:"dsp_3g6h9j2k5l8z1x4c7v0b3n"`
	Version            int32              `json:"version" doc:"Rises with every change, until a claim is SETTLED."`
	Kind               db.CaseKind        `json:"kind" enum:"DISPUTE,CLAIM,FRAUD_REPORT"`
	LegCode            string             `json:"legCode" doc:"The first leg of the card. A fraud report is about this leg alone, and its amounts are what the leg paid."`
	AmountKRW          int64              `json:"amountKrw" doc:"The card's total. Once the case has ended as CONFIRM or SETTLED, the won that it settled." example:"150000"`
	USDT               money.USDT         `json:"usdt" doc:"What amountKrw buys. It moves only with CONFIRM or SETTLED, and back with RETURNED." example:"107.142857"`
	FeeUSDT            money.USDT         `json:"feeUsdt" doc:"The fee on that, for the buyer's partner. Zero for anyone who does not pay it." example:"0.321428"`
	ShortKRW           int64              `json:"shortKrw,omitempty" doc:"The rest of the card's total, if the case settled only a part."`
	PayerName          string             `json:"payerName"`
	Unread             int32              `json:"unread,omitempty" doc:"For the buyer's and the seller's own pages: others' messages that they have yet to read." example:"1"`
	Source             db.CaseSource      `json:"source" enum:"BUYER,SELLER,BANK_CHECK,CONFIRM_TIMEOUT,EXPIRY,LP,OPERATOR"`
	Status             string             `json:"status" enum:"OPEN,RESOLVED,SETTLED,REFUNDED,REJECTED,RETURNED,DISMISSED" doc:"A dispute ends as RESOLVED, any other case as its resolution."`
	Resolution         *db.CaseResolution `json:"resolution,omitempty" enum:"CONFIRM,CANCEL,SETTLED,REFUNDED,REJECTED,RETURNED,DISMISSED"`
	ReceivedKRW        *int64             `json:"receivedKrw,omitempty" doc:"The won that arrived, and that no earlier case of the card recorded."`
	RefundKRW          *int64             `json:"refundKrw,omitempty" doc:"What the payee owes the buyer."`
	RefundAccountGiven bool               `json:"refundAccountGiven,omitempty" doc:"The buyer's side has said whom to pay. The account is in the case's own reply."`
	RefundSentKRW      int64              `json:"refundSentKrw,omitempty" doc:"What the payee has said is sent. If the refund has grown since, only the rest is to be sent."`
	RefundSentAt       *time.Time         `json:"refundSentAt,omitempty" doc:"When the payee said that all of it was sent. It is owed until it is marked paid."`
	RefundPaidAt       *time.Time         `json:"refundPaidAt,omitempty"`

	DepositOrderCode  string       `json:"depositOrderCode,omitempty" doc:"For the buyer's side."`
	BuyerUserID       string       `json:"buyerUserId,omitempty" doc:"For the buyer's side."`
	HeldUSDT          money.USDT   `json:"heldUsdt,omitempty" doc:"For the buyer's partner: what an open fraud report holds of its balance." example:"107.142857"`
	ReleaseAfter      *time.Time   `json:"releaseAfter,omitempty" doc:"For the buyer's side of a SETTLED claim: as on a closed order."`
	WithdrawOrderCode string       `json:"withdrawOrderCode,omitempty" doc:"For the seller's side."`
	SellerUserID      string       `json:"sellerUserId,omitempty" doc:"For the seller's side. If two sellers paid a claim, each has a claim.resolved with their own share, and otherwise legs names them."`
	Legs              []ClaimedLeg `json:"legs,omitempty" doc:"For the seller's side of a SETTLED claim: who paid what."`

	DueAt      time.Time  `json:"dueAt"`
	ResolvedAt *time.Time `json:"resolvedAt"`
	CreatedAt  time.Time  `json:"createdAt"`
}

// CaseDetail is a case with its timeline.
type CaseDetail struct {
	Case
	AcceptsEntries bool          `json:"acceptsEntries" doc:"Messages and files can be added while it is open, or a refund is owed."`
	WritesAs       []db.CaseSide `json:"writesAs,omitempty" doc:"Your side: BUYER, SELLER, or for a partner both."`
	RefundAccount  *Account      `json:"refundAccount,omitempty" doc:"Whom to pay, while a refund is owed. Never in lists or events."`
	Timeline       []CaseEntry   `json:"timeline" doc:"Oldest first: every message, and your own side's files."`
}

// OperatorCase is a case as only the operator sees it.
type OperatorCase struct {
	CaseDetail
	Memo    string `json:"memo"`
	RuledBy string `json:"ruledBy" doc:"Empty unless an operator ended it."`
}

// CaseEntry is a message or a file on a case's timeline.
type CaseEntry struct {
	Side      db.CaseSide `json:"side" enum:"BUYER,SELLER,OPERATOR,SYSTEM"`
	Text      string      `json:"text,omitempty" example:"14:55에 보냈어요."`
	Note      *CaseNote   `json:"note,omitempty" doc:"On an entry of Dari's own, to be worded in the reader's language. Its text is English."`
	Evidence  *Evidence   `json:"evidence,omitempty"`
	CreatedAt time.Time   `json:"createdAt"`
}

// Evidence is an uploaded file.
type Evidence struct {
	ID          string `json:"id" example:"evd_6w9e2r5t8y1u4i7o0p3a6s"`
	Name        string `json:"name" example:"이체확인증.pdf"`
	ContentType string `json:"contentType" doc:"As judged from the content." example:"application/pdf"`
	SizeBytes   int64  `json:"sizeBytes" example:"48213"`
}
