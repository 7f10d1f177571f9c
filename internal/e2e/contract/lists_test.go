package contract

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/e2e/world"
	"dari/internal/fault"
)

func (op *operation) lists() bool {
	reply := op.Responses["200"].Content[jsonType].Schema.resolved()
	return op.method == http.MethodGet && reply != nil && reply.Properties["nextCursor"] != nil
}

func TestEveryListTakesLimitAndCursor(t *testing.T) {
	t.Parallel()
	for _, op := range doc().operations {
		for _, name := range []string{"limit", "cursor"} {
			takes := slices.ContainsFunc(op.Parameters, func(p parameter) bool { return p.In == "query" && p.Name == name })
			assert.True(t, takes || !op.lists(), "%s takes no %s", op.OperationID, name)
		}
	}
}

func TestAShortListHasPagesAndAQueryIsReadWhole(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.Partner()
	for range 3 {
		shop.Do("POST "+partner+"/webhook-endpoints", object{"url": w.Outside.WebhookURL(world.Key())}).Want(http.StatusCreated)
	}
	type page struct {
		Items      []json.RawMessage
		NextCursor *string
	}
	const endpoints = "GET " + partner + "/webhook-endpoints"
	whole, first := world.Decode[page](shop.Do(endpoints, nil)), world.Decode[page](shop.Do(endpoints+"?limit=2", nil))
	require.NotNil(t, first.NextCursor)
	last := world.Decode[page](shop.Do(endpoints+"?limit=2&cursor="+*first.NextCursor, nil))
	assert.Len(t, first.Items, 2)
	assert.Equal(t, whole.Items, append(first.Items, last.Items...))
	assert.Nil(t, last.NextCursor)
	shop.Do(endpoints+"?limit=0", nil).Invalid("limit")
	shop.Do(endpoints+"?cursor=x", nil).Refused(fault.InvalidCursor)

	const orders = "GET " + partner + "/p2p/deposit-orders?"
	for _, query := range []string{"partnerUserID=x", "partnerUserId=x&partnerUserId=y", "partnerUserId=", "partnerReference=%20"} {
		name, _, _ := strings.Cut(query, "=")
		shop.Do(orders+query, nil).Invalid(name)
	}
	for _, query := range []string{"partnerUserId=100%", "partnerUserId=x;limit=1"} {
		shop.Do(orders+query, nil).Refused(fault.BadRequest)
	}
}

func TestAnAmountWithTwoReadingsIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	w := world.New(t)
	shop := w.FundedPartner("1000")
	shop.Member("seller", "홍길동")
	sell := func(field, amount string) *world.Reply {
		return shop.Do("POST "+partner+"/p2p/withdraw-orders", object{"partnerUserId": "seller", field: amount}, keyHeader, world.Key())
	}
	for amount, cause := range map[string]string{"2 3만": "a space", "1.500만": "a dot", "15 000 0": "a space"} {
		assert.Contains(t, sell("amountKrw", amount).Invalid("amountKrw"), cause)
	}
	assert.Contains(t, sell("amountUsdt", "12 50").Invalid("amountUsdt"), "a space")
	for amount, krw := range map[string]int64{"15만 원": 150_000, "1.5만": 15_000, "１５０,０００": 150_000} {
		assert.Equal(t, krw, world.Decode[struct{ AmountKRW int64 }](sell("amountKrw", amount)).AmountKRW)
	}
}
