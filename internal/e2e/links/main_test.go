package links

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/view"
)

func TestMain(m *testing.M) { world.Main(m) }

type object = map[string]any

// market is a shop whose users buy, and an exchange whose users sell.
type market struct {
	*world.World
	shop, exchange *world.Partner
}

func newMarket(t testing.TB, env ...string) market {
	w := world.New(t, env...)
	return market{w, w.Partner(), w.FundedPartner("100000")}
}

func (m market) createLink(terms object) view.Link {
	return world.Decode[view.Link](m.shop.Do("POST /api/partner/matching-links", terms).Want(http.StatusCreated))
}

func tryReserve(p *world.Partner, withdrawOrderCode, buyer string) *world.Reply {
	return p.Do("POST /api/partner/matching-links/reserve", object{"withdrawOrderCode": withdrawOrderCode, "partnerUserId": buyer})
}

func (m market) reserve(withdrawOrderCode, buyer string) view.Link {
	return world.Decode[view.Link](tryReserve(m.shop, withdrawOrderCode, buyer).Want(http.StatusCreated))
}

func (m market) link(code string) view.Link {
	return world.Decode[view.Link](m.shop.Do("GET /api/partner/matching-links/"+code, nil))
}

func (m market) cancelLink(code string) *world.Reply {
	return m.shop.Do("POST /api/partner/matching-links/"+code+"/cancel", nil)
}

func useAs(buyer *world.Caller, code string, body object, headers ...string) *world.Reply {
	return buyer.Do("POST /widgets/api/matching-links/"+code+"/use", body, headers...)
}

func (m market) tryUse(code string) *world.Reply {
	return useAs(m.As(""), code, object{"payerName": world.PayerName})
}

func (m market) use(code string) view.UsedLink { return world.Decode[view.UsedLink](m.tryUse(code)) }

// step is something that the buyer of a link does to their order, such as "start".
func (m market) step(used view.UsedLink, step string) view.BuyerOrder {
	return world.Decode[view.BuyerOrder](m.As(used.Token).Do("POST /widgets/api/p2p/order/"+used.Order.Code+"/"+step, nil))
}

func (m market) settle(used view.UsedLink) {
	card := m.step(used, "start").Cards[0].Code
	m.step(used, "cards/"+card+"/transfer-done")
	m.exchange.Confirm(card)
}

func (m market) runOut(linkCode string) {
	m.Exec(`UPDATE matching_links SET expires_at = now() WHERE code = $1`, linkCode)
}

func (m market) awaitAvailable(withdrawOrderCode string, krw int64) {
	m.T.Helper()
	m.Eventually(fmt.Sprint(krw, " won are on sale"), func() bool { return m.exchange.WithdrawOrder(withdrawOrderCode).AvailableKRW == krw })
}

func (m market) messages(chatID string) []sandbox.Message {
	messages, err := m.Outside.Messages(m.Ctx, chatID)
	require.NoError(m.T, err)
	return messages
}

// awaitMessages waits for a chat's nth message, which must be its last.
func (m market) awaitMessages(chatID string, n int) sandbox.Message {
	m.T.Helper()
	m.Eventually(fmt.Sprint("the chat has message ", n), func() bool { return len(m.messages(chatID)) >= n })
	messages := m.messages(chatID)
	require.Len(m.T, messages, n)
	return messages[n-1]
}

// rest sweeps and publishes, and waits for the jobs that this starts. What has not
// been posted by then is not going to be.
func (m market) rest() {
	m.T.Helper()
	require.NoError(m.T, m.App.Advertisers.Sweep(m.Ctx))
	_, err := m.App.Events.Publish(m.Ctx)
	require.NoError(m.T, err)
	m.Eventually("no Telegram job is left", func() bool {
		return world.Query[bool](m.World, `SELECT NOT EXISTS (SELECT FROM river_job WHERE queue = 'telegram' AND finalized_at IS NULL)`)
	})
}
