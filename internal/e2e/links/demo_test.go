package links

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/dev/demo"
	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/pg/pgtest"
)

func TestTheDemoPostsItsSellersOneAfterAnother(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	d, err := demo.Start(ctx, demo.Options{DatabaseURL: pgtest.URL(t), Log: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, d.Stop()) })
	web := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	as := func(token string) *client.Client { return client.Bearer(d.URL, token, web) }
	into := func(object any) func(*http.Response, error) {
		return func(response *http.Response, err error) {
			require.NoError(t, err)
			defer response.Body.Close()
			require.Equal(t, 2, response.StatusCode/100, response.Request.URL.Path)
			require.NoError(t, json.NewDecoder(response.Body).Decode(object))
		}
	}
	post := func(n int) (text string) {
		require.Eventually(t, func() bool {
			messages, _ := sandbox.NewControl(d.SandboxURL).Messages(ctx, demo.Chat)
			if len(messages) == n {
				text = messages[n-1].PlainText
			}
			return text != ""
		}, 30*time.Second, 20*time.Millisecond)
		return text
	}

	assert.Contains(t, post(1), "320,000원")
	var split client.DepositOrder
	into(&split)(as(d.Samples.Shop.APIKey).CreateDepositOrder(ctx, &client.CreateDepositOrderParams{IdempotencyKey: world.Key()},
		client.NewDepositOrder{PartnerUserID: "buyer-1", PayerName: world.PayerName, AmountKRW: 1_000_001}))
	require.Len(t, split.Legs, 3)
	assert.Equal(t, demo.Sellers[0].AmountKRW, split.Legs[0].AmountKRW, "the advertiser leaves the exchange's sellers alone")

	var used client.UsedLink
	var leg client.Leg
	into(&used)(client.Bearer(d.URL, "", web).UseLink(ctx, linkCode.FindString(post(1)), nil, client.LinkUse{PayerName: new(world.PayerName)}))
	into(&used.Order)(as(used.Token).StartBuyerOrder(ctx, used.Order.Code, nil))
	card := used.Order.Cards[0]
	assert.Equal(t, demo.AdvertisedSellers[0].AccountNumber, card.Account.AccountNumber)
	into(&used.Order)(as(used.Token).ReportCard(ctx, used.Order.Code, card.Code, nil))
	into(&leg)(as(d.Samples.Market.APIKey).ConfirmTransfer(ctx, card.Code, nil))
	assert.EqualValues(t, "SETTLED", leg.Status)

	assert.Contains(t, post(2), "180,000원")
}
