package bench

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"dari/internal/dev/sandbox"
)

// bankSellers is how many connected sellers the trades are spread over.
const bankSellers = 500

// tradeBank has each card paid at the sandbox's bank and reported. The time runs until the last has been
// settled by a look-up.
func tradeBank(ctx context.Context, l *lab) (t tally, err error) {
	m, err := l.newMarket(ctx, partners, `"crossMatching":false`)
	if err == nil {
		err = l.addSellers(ctx, m, bankSellers, func(*caller) int64 { return 1000 * l.BuyerKRW })
	}
	if err == nil {
		err = l.configure(ctx, `{"bankPollSeconds":1}`)
	}
	if err == nil {
		err = l.eachConnection(ctx, m, http.MethodPost, `{"loginId":"hong","password":"secret"}`)
	}
	if err != nil {
		return t, err
	}
	// The look-ups that follow each settlement would run on under later measurements.
	defer func() { err = errors.Join(err, l.eachConnection(ctx, m, http.MethodDelete, "")) }()

	settle := func(d time.Duration) (tally, error) {
		began := time.Now()
		t, err := l.repeat(ctx, lasting(d), func(ctx context.Context, c *caller) error { return l.payAtBank(ctx, c, m.pick(c)) })
		if err == nil {
			err = until(ctx, time.Minute, "the bank checks", func() (done bool, err error) {
				err = l.DB.Conns().QueryRow(ctx, "SELECT NOT EXISTS (SELECT FROM legs WHERE bank_watch AND closed_at IS NULL)").Scan(&done)
				return done, err
			})
		}
		t.took = time.Since(began)
		return t, err
	}
	if _, err = settle(warmUp); err != nil {
		return t, err
	}
	return settle(l.Duration)
}

func (l *lab) eachConnection(ctx context.Context, m *market, method, body string) error {
	var userIDs, keys []string
	for _, p := range m.partners {
		var own []string
		const members = "SELECT array(SELECT m.partner_user_id FROM members m JOIN partners p ON p.id = m.partner_id WHERE p.code = $1)"
		if err := l.DB.Conns().QueryRow(ctx, members, p.Code).Scan(&own); err != nil {
			return err
		}
		userIDs, keys = append(userIDs, own...), append(keys, slices.Repeat([]string{p.APIKey}, len(own))...)
	}
	var next atomic.Int64
	_, err := l.repeat(ctx, times(len(userIDs)), func(ctx context.Context, c *caller) error {
		i := next.Add(1) - 1
		return c.call(ctx, method, "/api/partner/members/"+userIDs[i]+"/bank-connection", keys[i], body, nil)
	})
	return err
}

// payAtBank is a unit: one order, paid and reported. Its payer has a name of their own, or like amounts would be ambiguous.
func (l *lab) payAtBank(ctx context.Context, c *caller, buyer *partner) error {
	var o order
	payer, krw := "김"+c.unique(), c.between(l.BuyerKRW)
	body := fmt.Sprintf(`{"partnerUserId":%q,"payerName":%q,"amountKrw":%d}`, c.unique(), payer, krw)
	if err := c.post(ctx, "/api/partner/p2p/deposit-orders", buyer.APIKey, body, &o); err != nil {
		return err
	}
	if len(o.Legs) != 1 {
		return fmt.Errorf("an order of %d won is %s, with %d legs", krw, o.Status, len(o.Legs))
	}
	err := l.Outside.BankDeposit(ctx, sandbox.BankDeposit{BankCode: "0088", AccountNumber: o.Legs[0].Account.AccountNumber, AmountKRW: krw, PayerName: payer})
	if err != nil {
		return err
	}
	return report(ctx, c, buyer, o.Legs[0].Code)
}
