package chaos

import (
	"bytes"
	"context"
	"net/http"
	"strings"

	"golang.org/x/sync/errgroup"

	"dari/internal/dev/sandbox"
	"dari/internal/remote/lp"
	"dari/internal/view"
)

const (
	// memo is in every ruling, and must be in nothing that a partner is sent.
	memo = "memo-for-operators-only"
	plea = "이체확인증을 올려요."
)

// each works through a backlog a few at a time.
func each[T any](items []T, do func(T)) {
	var group errgroup.Group
	group.SetLimit(4)
	for _, item := range items {
		group.Go(func() error { do(item); return nil })
	}
	_ = group.Wait()
}

// fileClaims is each buyer who has paid a card, and then hears that it closed unpaid.
func (r *run) fileClaims(ctx context.Context) {
	var unpaid []*card
	r.note(func() {
		for code, c := range r.owed {
			switch {
			case r.seen[fact{c.partner, view.LegSettled, code}] > 0:
				if c.arrivedKRW <= c.AmountKRW || r.refunded[code] { // only the bank can find a second payment
					delete(r.owed, code)
				}
			case r.seen[fact{c.partner, view.LegFailed, code}]+r.seen[fact{c.partner, view.LegCancelled, code}] > 0:
				unpaid = append(unpaid, c)
			}
		}
	})
	each(unpaid, func(c *card) {
		claimed := r.claim(ctx, c)
		r.expect(claimed || ctx.Err() != nil, "payments", "card %s was paid, closed unpaid, and cannot be claimed", c.Code)
		r.note(func() { delete(r.owed, c.Code) })
	})
}

func (r *run) claim(ctx context.Context, c *card) bool {
	claimed := r.do(ctx, c.partner.key, "POST /api/partner/p2p/deposit-orders/"+c.order+"/claims", object{"cardCode": c.Code, "reason": "이미 보냈어요."})
	if claimed {
		r.note(func() { r.opened(r.operator, c.Code, view.ClaimOpened) })
	}
	return claimed
}

func casePath(k view.Case) string { return "/" + strings.ToLower(string(k.Kind)) + "s/" + k.Code }

// argue has the buyer's side add a message and a receipt to a case, once.
func (r *run) argue(ctx context.Context, k view.Case, c *card) {
	var argued bool
	r.note(func() { argued, r.argued[k.Code] = r.argued[k.Code], true })
	if argued {
		return
	}
	path, said := "/api/partner"+casePath(k), saying{partner: c.partner, receipt: []byte("%PDF-1.7\n" + strings.Repeat(k.Code, 500))}
	said.wrote = r.do(ctx, c.partner.key, "POST "+path+"/messages", object{"text": plea})
	_, said.uploaded = send[struct{}](ctx, r, request{
		token: c.partner.key, route: "POST " + path + "/evidence?name=receipt.pdf", body: said.receipt,
		header: http.Header{"Content-Type": {"application/octet-stream"}},
	})
	r.note(func() { r.sayings[path] = said })
}

// saying is what was acknowledged of a buyer's say in a case.
type saying struct {
	partner         *partner
	receipt         []byte
	wrote, uploaded bool
}

// checkTimelines holds that each acknowledged message and file is there, once.
func (r *run) checkTimelines(ctx context.Context) {
	for path, said := range r.sayings {
		detail, _ := ask[view.CaseDetail](ctx, r, said.partner.key, "GET "+path, nil)
		var messages, files int
		for _, entry := range detail.Timeline {
			if entry.Text == plea {
				messages++
			}
			if entry.Evidence != nil {
				files++
				r.count("files of evidence")
				file, _ := ask[[]byte](ctx, r, said.partner.key, "GET "+path+"/evidence/"+entry.Evidence.ID, nil)
				r.expect(bytes.Equal(file, said.receipt), "acknowledged", "the file in %s is not the one that was sent", detail.Code)
			}
		}
		r.expect(messages <= 1 && files <= 1 && (messages == 1) == said.wrote && (files == 1) == said.uploaded,
			"acknowledged", "%s has %d messages and %d files", path, messages, files)
	}
}

func (r *run) ruleAtDesk(ctx context.Context, legCode string, paid bool) {
	end := r.Outside.CancelTrade
	if paid {
		end = r.completeTrade
	}
	for _, trade := range r.tradesOf(ctx, legCode) {
		if trade.Status == lp.StatusDisputed {
			_ = end(ctx, trade.EscrowID) // if the callback is lost, Dari has to ask
		}
	}
}

func (r *run) completeTrade(ctx context.Context, escrowID string) error {
	return r.Outside.CompleteTrade(ctx, escrowID, sandbox.Completion{})
}

// tradesOf lists a leg's trades at the desk. No leg has its escrow replaced more than once.
func (r *run) tradesOf(ctx context.Context, legCode string) (all []lp.Trade) {
	for _, suffix := range []string{"", "-2"} {
		trades, err := r.Outside.Trades(ctx, "cm-"+legCode+suffix)
		r.expect(err == nil || ctx.Err() != nil, "sandbox", "%v", err)
		all = append(all, trades...)
	}
	return all
}
