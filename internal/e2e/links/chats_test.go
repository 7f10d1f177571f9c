package links

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/sandbox"
	"dari/internal/e2e/world"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/view"
)

func (m market) sellerNow() view.Member {
	return world.Decode[view.Member](m.exchange.Do("GET /api/partner/members/seller", nil))
}

func (m market) putSeller(chatID any) *world.Reply {
	return m.exchange.Do("PUT /api/partner/members/seller", object{"name": "홍길동", "bankCode": "0088", "accountNumber": sellerAccount, "telegramChatId": chatID})
}

// startText is what Telegram sends the bot when somebody opens the seller's new link.
func (m market) startText() string {
	link, err := url.Parse(world.Decode[view.TelegramLink](m.exchange.AsSeller("seller").Do("POST /seller/api/telegram-link", nil)).URL)
	require.NoError(m.T, err)
	require.Regexp(m.T, `^https://t\.me/\w+\?start=[\w-]{20,64}$`, link.String())
	return "/start " + link.Query().Get("start")
}

func (m market) write(chatID, text string) {
	require.NoError(m.T, m.Outside.UpdateChat(m.Ctx, sandbox.ChatUpdate{ChatID: sandbox.Text(chatID), Text: text}))
}

func TestASellerLinksTheirChat(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	require.NoError(t, m.Outside.SetTelegram(m.Ctx, sandbox.TelegramSettings{Strict: true}))
	m.putSeller("").Want(http.StatusOK)
	expired := m.startText()
	m.Exec(`UPDATE telegram_links SET expires_at = now()`)
	m.write("1", expired)
	replaced, live := m.startText(), m.startText()
	m.write("2", replaced)
	m.write(sellerChat, live)
	m.write("3", live)
	assert.Contains(t, m.awaitMessages(sellerChat, 1).PlainText, "알림이 연결됐어요")
	m.rest()
	assert.Equal(t, sellerChat, m.sellerNow().TelegramChatID, "a link works once")

	assert.Equal(t, sellerChat, world.Decode[view.Member](m.putSeller("")).TelegramChatID, "the partner's next PUT keeps it")
	m.exchange.AsSeller("seller").Do("DELETE /seller/api/telegram-link", nil).Want(http.StatusOK)
	assert.Empty(t, m.sellerNow().TelegramChatID)

	m.putSeller(5).Want(http.StatusOK)
	assert.Empty(t, world.Decode[view.Member](m.putSeller("")).TelegramChatID, "the partner can take back its own")
}

func TestChatIDsThatCannotWorkAreRefused(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	for _, chatID := range []string{"@hong_gildong", "010-1234-5678", "hong"} {
		m.putSeller(chatID).Invalid("telegramChatId")
	}
	m.putAdvertiser(object{"enabled": true, "chatId": "our group"}).Invalid("chatId")
	m.Operator.Do("PATCH /api/admin/settings", object{"operatorChatId": "our group"}).Invalid("operatorChatId")
	m.putAdvertiser(object{"enabled": true, "chatId": "@dari_shop"}).Want(http.StatusOK)
}

func TestRefusedNoticesAreShownUntilOneArrives(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	require.NoError(t, m.Outside.SetTelegram(m.Ctx, sandbox.TelegramSettings{Strict: true}))
	m.memberWithChat()
	pause := func() {
		m.exchange.Do("POST /api/partner/members/seller/resume", nil).Want(http.StatusOK)
		m.exchange.Do("POST /api/partner/members/seller/pause", nil).Want(http.StatusOK)
		m.rest()
	}
	pause()
	pause()
	m.rest()
	assert.NotNil(t, m.sellerNow().NoticesRefusedAt)
	assert.Equal(t, 1, world.Query[int](m.World, `SELECT count(*) FROM events WHERE type = $1`, view.MemberNoticesRefused))

	m.write(sellerChat, "/start")
	pause()
	m.awaitMessages(sellerChat, 1)
	assert.Nil(t, m.sellerNow().NoticesRefusedAt)
}

func TestASellerHearsThatAPaymentIsCancelled(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.memberWithChat()
	m.exchange.Sell("seller", 100_000)
	order := m.shop.Buy("buyer", 100_000)
	m.awaitMessages(sellerChat, 1)
	m.shop.Do("POST /api/partner/p2p/deposit-orders/"+order.Code+"/cancel", nil).Want(http.StatusOK)
	assert.Contains(t, m.awaitMessages(sellerChat, 2).PlainText, "거래가 취소됐어요\n금액: 100,000원")
}

func TestAGroupIsSentNoMoreThanTelegramTakes(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.NewProcess()
	m.Set("operatorChatId", operatorChat)
	require.NoError(t, m.DB.Tx(m.Ctx, func(tx *pg.Tx) error {
		for i := range 24 {
			event.Raise(tx, event.Alert{Kind: view.AlertLPDown, Subject: fmt.Sprint(i), Message: "down"})
		}
		return nil
	}))
	m.Eventually("the rest wait", func() bool {
		return world.Query[bool](m.World, `SELECT count(*) = 4 AND bool_and(state = 'scheduled') FROM river_job WHERE kind = 'notice' AND finalized_at IS NULL`)
	})
	assert.Equal(t, 20, m.Outside.Called(t, sandbox.Telegram, "send"))

	m.Exec(`DELETE FROM telegram_paces; UPDATE river_job SET state = 'available', scheduled_at = now() WHERE kind = 'notice' AND state = 'scheduled'`)
	m.awaitMessages(operatorChat, 24)
}

func TestAnAlertGoesAheadOfABacklogOfCases(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.Set("operatorChatId", operatorChat)
	m.Exec(`INSERT INTO telegram_paces (chat, sent_at, held_until) VALUES ($1, '{}', now() + interval '1 minute')`, operatorChat)
	m.Exec(`INSERT INTO event_outbox (type, data, created_at) VALUES ('dispute.opened', '{}', now() - interval '1 hour')`)
	m.raise("down")

	const minutes = `
		SELECT coalesce(string_agg(ceil(extract(epoch FROM j.scheduled_at - now()) / 600) * 10 || ' ' || e.type, ', ' ORDER BY j.scheduled_at), '')
		FROM river_job j JOIN events e ON e.id = (j.args->>'eventId')::bigint WHERE j.kind = 'notice' AND j.state = 'scheduled'`
	m.Eventually("both wait", func() bool { return world.Query[string](m.World, minutes) == "10 alert.raised, 70 dispute.opened" })
}

func TestAnEditFollowsAChatThatHasMoved(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("seller", 100_000)
	m.putAdvertiser(object{"enabled": true, "chatId": "-55", "waitSeconds": 0, "partnerUserId": "guest"}).Want(http.StatusOK)
	m.awaitMessages("-55", 1)
	m.rest()
	m.Outside.Break(t, sandbox.Fault{Service: sandbox.Telegram, MigrateTo: -10055})
	m.putAdvertiser(object{"enabled": false, "chatId": "-55"}).Want(http.StatusOK)
	m.rest()
	assert.True(t, m.awaitMessages("-55", 1).Edited)
	assert.Equal(t, "-10055", m.advertiser().ChatID)
}
