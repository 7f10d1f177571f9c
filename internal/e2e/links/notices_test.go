package links

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/view"
)

const (
	sellerChat    = "777"
	operatorChat  = "-100900"
	sellerAccount = "110987654321"
)

func (m market) memberWithChat() {
	m.exchange.Do("PUT /api/partner/members/seller",
		object{"name": "홍길동", "bankCode": "0088", "accountNumber": sellerAccount, "telegramChatId": sellerChat}).Want(http.StatusOK)
}

func (m market) raise(message string) {
	require.NoError(m.T, m.DB.Tx(m.Ctx, func(tx *pg.Tx) error {
		event.Raise(tx, event.Alert{Kind: view.AlertLPDown, Message: message})
		return nil
	}))
}

func TestASellerHearsOfEachStepOncePerCard(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.NewProcess()
	m.memberWithChat()
	m.exchange.Sell("seller", 100_000)
	m.exchange.Sell("seller", 50_000)
	heard := 0
	hears := func(parts ...string) {
		t.Helper()
		heard++
		m.awaitMessages(sellerChat, heard)
		m.rest()
		for _, part := range parts {
			assert.Contains(t, m.awaitMessages(sellerChat, heard).PlainText, part)
		}
	}

	order := world.Decode[view.DepositOrder](m.shop.Do("POST /api/partner/p2p/deposit-orders",
		object{"partnerUserId": "buyer", "payerName": "<b>김&수", "amountKrw": 150_000}, "Idempotency-Key", world.Key()))
	require.Len(t, order.Legs, 2)
	hears("구매자가 정해졌어요", "150,000원", "<b>김&수")
	m.Exec(`UPDATE deposit_orders SET transfer_due_at = now() + interval '110 seconds', wake_at = now()`)
	hears("2분 남았어요")
	m.shop.Report(order.Legs[1].Code)
	hears("보냈다고 알렸어요", "150,000원")
	m.Exec(`WITH due AS (UPDATE legs SET remind_at = now()) UPDATE deposit_orders SET wake_at = now()`)
	hears("입금 확인을 기다리고 있어요")
	m.shop.Do("POST /api/partner/p2p/legs/"+order.Legs[0].Code+"/disputes", object{"reason": "test"}).Want(http.StatusOK)
	hears("분쟁이 열렸어요")
	m.exchange.Do("POST /api/partner/members/seller/pause", nil).Want(http.StatusOK)
	hears("일시 중지")

	args := world.Query[[]string](m.World, `SELECT array_agg(DISTINCT key) FROM river_job, jsonb_object_keys(args) key WHERE kind = 'notice'`)
	assert.Equal(t, []string{"eventId"}, args)
}

func TestASellerHearsWhenTheBankCannotBeChecked(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.Set("bankPollSeconds", 1)
	m.memberWithChat()
	m.exchange.Do("POST /api/partner/members/seller/bank-connection", object{"loginId": "hong", "password": "secret"}).Want(http.StatusOK)
	m.exchange.Sell("seller", 100_000)
	hears := func(headline string) {
		t.Helper()
		m.Eventually("the seller hears "+headline, func() bool {
			return slices.ContainsFunc(m.messages(sellerChat), func(sent sandbox.Message) bool { return strings.HasPrefix(sent.PlainText, headline) })
		})
	}

	require.NoError(t, m.Outside.SetBank(m.Ctx, sandbox.ModeDown))
	m.shop.Report(m.shop.Buy("buyer", 100_000).Legs[0].Code)
	hears("입금을 직접 확인해 주세요")
	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Bank, ResultCode: "CF-12801"})
	require.NoError(t, m.Outside.SetBank(m.Ctx, sandbox.ModeOK))
	hears("은행 연결이 끊겼어요")
}

func TestASellerWithNoChatCostsNoJob(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("seller", 100_000)
	m.shop.Report(m.shop.Buy("buyer", 100_000).Legs[0].Code)
	m.raise("nobody's chat is set")
	m.rest()
	assert.Zero(t, world.Query[int](m.World, `SELECT count(*) FROM river_job WHERE kind = 'notice'`))
}

func TestANoticeOutlastsTelegramsFaults(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault        sandbox.Fault
		chat         string
		calls, heard int
	}{
		"too fast": {sandbox.Fault{RetryAfter: 1, Times: 1}, sellerChat, 2, 1},
		"dead":     {sandbox.Fault{Mode: sandbox.ModeDead, Times: 1}, sellerChat, 2, 1},
		"moved":    {sandbox.Fault{MigrateTo: -100777}, "-100777", 2, 1},
		"blocked":  {sandbox.Fault{Forbidden: true}, sellerChat, 1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := newMarket(t)
			m.memberWithChat()
			c.fault.Service = sandbox.Telegram
			m.Outside.Break(t, c.fault)
			m.exchange.Do("POST /api/partner/members/seller/pause", nil).Want(http.StatusOK)
			m.rest()
			assert.Len(t, m.messages(c.chat), c.heard)
			assert.Equal(t, c.calls, m.Outside.Called(t, sandbox.Telegram, "send"))
			assert.Equal(t, c.chat, world.Query[string](m.World, `SELECT telegram_chat_id FROM members`))
		})
	}
}

func TestTheOperatorHearsOnceWithALinkIntoTheConsole(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.Set("operatorChatId", operatorChat)
	m.Operator.Do("POST /api/admin/webhook-endpoints", object{"url": m.Outside.WebhookURL("operator")}).Want(http.StatusCreated)
	m.exchange.Seller("seller", 500_000)
	caseURL := func(kind string) string {
		return m.URL + "/console/cases/" + world.Query[string](m.World, `SELECT code FROM cases WHERE kind::text = $1`, kind)
	}

	m.raise("a < b & c")
	m.raise("a < b & c")
	assert.Equal(t, "경보: LP_DOWN\na < b & c\n\n"+m.URL+"/console/alerts", m.awaitMessages(operatorChat, 1).PlainText)

	leg := m.shop.Buy("disputer", 100_000).Legs[0].Code
	m.shop.Do("POST /api/partner/p2p/legs/"+leg+"/disputes", object{"reason": "test"}).Want(http.StatusOK)
	assert.True(t, strings.HasSuffix(m.awaitMessages(operatorChat, 2).PlainText, caseURL("DISPUTE")))

	order := "POST /api/partner/p2p/deposit-orders/" + m.shop.Buy("claimant", 50_000).Code
	m.shop.Do(order+"/cancel", nil).Want(http.StatusOK)
	m.shop.Do(order+"/claims", object{}).Want(http.StatusOK)
	m.rest()
	assert.True(t, strings.HasSuffix(m.awaitMessages(operatorChat, 3).PlainText, caseURL("CLAIM")))

	var urls []string
	m.Eventually("the webhooks arrive", func() bool {
		deliveries, err := m.Outside.Deliveries(m.Ctx, "operator")
		require.NoError(t, err)
		urls = nil
		for _, d := range deliveries {
			var e view.Event
			require.NoError(t, json.Unmarshal([]byte(d.Body), &e))
			urls = append(urls, e.ConsoleURL)
		}
		return len(urls) >= 3
	})
	assert.ElementsMatch(t, []string{m.URL + "/console/alerts", caseURL("DISPUTE"), caseURL("CLAIM")}, urls)
}

func TestTheOperatorsChatIsFollowedAndItsLossIsAnAlert(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.Set("operatorChatId", "-9")
	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Telegram, MigrateTo: -100900})
	m.raise("first")
	m.rest()
	m.awaitMessages(operatorChat, 1)
	assert.Equal(t, operatorChat, world.Query[string](m.World, `SELECT operator_chat_id FROM settings`))

	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Telegram, Forbidden: true})
	m.Exec(`UPDATE alerts SET resolved_at = now()`)
	m.raise("second")
	for range 3 {
		m.rest()
	}
	assert.Equal(t, []string{"LP_DOWN", "OPERATOR_CHAT_FAILING"}, m.OpenAlerts())
	assert.Equal(t, 4, m.Outside.Called(t, sandbox.Telegram, "send"), "the alert about the chat does not feed on itself")
}
