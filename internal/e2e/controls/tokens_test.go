package controls

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
)

// follow opens a stream, reads its first event, and returns a function that requires its end.
func follow(t *testing.T, at *world.Process, token, path string) (requireEnd func()) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, at.URL+path, nil)
	require.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewReader(response.Body)
	first, err := lines.ReadString('\n')
	require.NoError(t, err)
	require.True(t, strings.HasPrefix(first, "data:"), first)
	return func() {
		_, err := io.Copy(io.Discard, lines)
		require.NoError(t, err, "the stream outlived its token")
	}
}

func TestAPartnerEndsAllOfAUsersTokens(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	other := w.NewProcess()
	shop, _ := selling(w)
	shop.Member("user", "김민수")
	order := shop.Buy("user", 100_000)
	orderToken := func() *world.Caller {
		_, token, _ := strings.Cut(*shop.DepositOrder(order.Code).WidgetURL, "#")
		return w.As(token)
	}
	tokens := func() map[*world.Caller]string {
		path := "/widgets/api/p2p/order/" + order.Code
		return map[*world.Caller]string{shop.AsBuyer("user", "김민수"): path, orderToken(): path, shop.AsSeller("user"): "/seller/api/overview"}
	}
	old := tokens()
	bystanders := []*world.Caller{shop.AsBuyer("neighbour", "김민수"), w.Partner().AsBuyer("user", "김민수")}
	buyerEnds := follow(t, other, orderToken().Token, "/widgets/api/p2p/order/"+order.Code+"/events")
	sellerEnds := follow(t, other, shop.AsSeller("user").Token, "/seller/api/events")

	shop.Do("POST "+partnerAPI+"/people/user/revoke-tokens", nil).Want(http.StatusOK)
	for who, path := range old {
		who.Do("GET "+path, nil).Refused(fault.Unauthorized)
	}
	buyerEnds()
	sellerEnds()
	for who, path := range tokens() {
		who.Via(other).Do("GET "+path, nil).Want(http.StatusOK)
	}
	for _, who := range bystanders {
		who.Do("GET /widgets/api/session", nil).Want(http.StatusOK)
	}
}

func TestATokenAndItsStreamEndWithItsLife(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, _ := selling(w)
	brief := world.Decode[client.PageToken](shop.Do("POST "+partnerAPI+"/members/seller/page-link", object{"expiresSeconds": 3}))
	follow(t, w.Process, brief.Token, "/seller/api/events")()
	assert.True(t, time.Now().After(brief.ExpiresAt))
	w.As(brief.Token).Do("GET /seller/api/overview", nil).Refused(fault.Unauthorized)
	shop.Do("POST "+partnerAPI+"/widget-tokens", object{"partnerUserId": "user", "payerName": "김민수", "expiresSeconds": 86_401}).Invalid("expiresSeconds")
}

func TestAWidgetTokenOrdersNoMoreThanItsCap(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop, _ := selling(w)
	buyer := w.As(world.Decode[client.PageToken](shop.Do("POST "+partnerAPI+"/widget-tokens",
		object{"partnerUserId": "user", "payerName": "김민수", "maxAmountKrw": "15만 원"})).Token)
	order := func(krw int) *world.Reply {
		return buyer.Do("POST /widgets/api/p2p/order", object{"amountKrw": krw}, "Idempotency-Key", world.Key())
	}
	order(150_001).Refused(fault.AmountOutOfRange)
	unpaid := world.Decode[client.BuyerOrder](order(150_000))
	buyer.Do("POST /widgets/api/p2p/order/"+unpaid.Code+"/cancel", nil).Want(http.StatusOK)

	paid := world.Decode[client.BuyerOrder](order(100_000))
	buyer.Do("POST /widgets/api/p2p/order/"+paid.Code+"/start", nil).Want(http.StatusOK)
	shop.Confirm(shop.DepositOrder(paid.Code).Legs[0].Code)
	assert.Equal(t, new(int64(50_000)), order(50_001).Refused(fault.AmountOutOfRange).MaxKRW)
	link := world.Decode[client.Link](shop.Do("POST "+partnerAPI+"/matching-links", object{"amountKrw": 60_000}))
	buyer.Do("POST /widgets/api/matching-links/"+link.Code+"/use", nil).Refused(fault.AmountOutOfRange)
	order(50_000).Want(http.StatusCreated)
}
