package links

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/view"
)

const chat = "-100123"

var linkCode = regexp.MustCompile(`lnk_\w+`)

func (m market) putAdvertiser(terms object) *world.Reply {
	return m.Operator.Do("PUT /api/admin/partners/"+m.shop.Code+"/advertiser", terms)
}

func (m market) advertise(identity string) {
	m.putAdvertiser(object{"enabled": true, "chatId": chat, "waitSeconds": 0, "partnerUserId": identity}).Want(http.StatusOK)
}

func (m market) advertiser() view.Advertiser {
	return world.Decode[view.Advertiser](m.Operator.Do("GET /api/admin/partners/"+m.shop.Code+"/advertiser", nil))
}

// awaitPost waits for the chat's nth post, and returns its link.
func (m market) awaitPost(n int) view.Link {
	m.T.Helper()
	return m.link(linkCode.FindString(m.awaitMessages(chat, n).Text))
}

func (m market) awaitEdit(n int, says string) {
	m.T.Helper()
	m.Eventually("the post is edited", func() bool { return m.messages(chat)[n-1].Edited })
	assert.Contains(m.T, m.messages(chat)[n-1].PlainText, says)
	assert.NotContains(m.T, m.messages(chat)[n-1].Text, "lnk_")
}

func TestAnAdvertisersTerms(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	want := view.Advertiser{PartnerCode: m.shop.Code, PartnerName: "한빛상점", WaitSeconds: 600}
	assert.Equal(t, want, m.advertiser())

	m.putAdvertiser(object{"enabled": true}).Invalid("chatId")
	m.putAdvertiser(object{"enabled": true, "chatId": chat, "waitSeconds": -1}).Invalid("waitSeconds")
	m.Operator.Do("PUT /api/admin/partners/ptn_unknown/advertiser", object{"enabled": false}).Refused(fault.NotFound)

	want.Enabled, want.ChatID = true, chat
	assert.Equal(t, want, world.Decode[view.Advertiser](m.putAdvertiser(object{"enabled": true, "chatId": -100123})))
	assert.Equal(t, []view.Advertiser{want}, world.Decode[view.List[view.Advertiser]](m.Operator.Do("GET /api/admin/advertisers", nil)).Items)

	delete(m.Env, "DARI_TELEGRAM_TOKEN")
	delete(m.Env, "DARI_TELEGRAM_URL")
	m.Restart()
	assert.Contains(t, m.putAdvertiser(object{"enabled": true, "chatId": chat}).Invalid("enabled"), "DARI_TELEGRAM_TOKEN")
}

func TestTheAdvertiserPostsOneSellerAtATimeOverSeveralProcesses(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.NewProcess()
	m.exchange.Member("first", "<김민수&")
	first, second := m.exchange.Sell("first", 470_000), m.exchange.Seller("second", 900_000)
	m.advertise("guest")
	world.AtOnce(8, func(int) error { return m.App.Advertisers.Sweep(m.Ctx) })

	link := m.awaitPost(1)
	assert.Equal(t, first.Code, link.WithdrawOrderCode)
	for _, part := range []string{"470,000원", "<***&", "/widgets/matching-links/" + link.Code} {
		assert.Contains(t, m.messages(chat)[0].PlainText, part)
	}
	m.rest()
	assert.Equal(t, 1, world.Query[int](m.World, `SELECT count(*) FROM matching_links`))

	used := m.use(link.Code)
	m.awaitEdit(1, "마감")
	m.rest()
	assert.Len(t, m.messages(chat), 1, "the order is open")
	assert.Equal(t, used.Order.Code, m.advertiser().DepositOrderCode)

	m.settle(used)
	link = m.awaitPost(2)
	assert.Equal(t, second.Code, link.WithdrawOrderCode)
	m.runOut(link.Code)
	m.awaitEdit(2, "만료")
	m.awaitPost(3)

	m.putAdvertiser(object{"enabled": false}).Want(http.StatusOK)
	m.awaitEdit(3, "취소")
	m.awaitAvailable(second.Code, 900_000)
	assert.Equal(t, view.ReservationCounts{Used: 1, Expired: 1, Cancelled: 1}, m.advertiser().Reservations)
}

// A job that stalled for longer than its lease wakes to find that the advertiser has moved on.
func TestALateTurnCannotMakeASecondLink(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	first, second := m.exchange.Seller("first", 470_000), m.exchange.Seller("second", 300_000)
	letGo := m.Hold(`SELECT FROM withdraw_orders WHERE code = $1 FOR NO KEY UPDATE`, first.Code)
	m.advertise("guest")
	m.AwaitBlocked(1)

	// With the first seller blocked for a moment, the next turn takes the second.
	m.Exec(`INSERT INTO blocks (partner_id, partner_user_id, by_operator, reason) SELECT id, 'first', true, '' FROM partners WHERE code = $1`, m.exchange.Code)
	m.Exec(`UPDATE advertisers SET due_at = now()`)
	assert.Equal(t, second.Code, m.awaitPost(1).WithdrawOrderCode)
	m.Exec(`DELETE FROM blocks`)
	letGo()

	m.rest()
	assert.Len(t, m.messages(chat), 1)
	assert.Equal(t, []string{"CHARGE 470000"}, m.exchange.Journal(first.Code))
}

func TestTheAdvertiserPostsOnlyEligibleOrdersThatHaveWaited(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("paused", 100_000)
	m.exchange.Do("POST /api/partner/members/paused/pause", nil).Want(http.StatusOK)
	m.reserve(m.exchange.Seller("reserved", 12_000_000).Code, "buyer")
	withdrawOrder := m.exchange.Seller("seller", 470_000)
	m.putAdvertiser(object{"enabled": true, "chatId": chat}).Want(http.StatusOK)

	m.Exec(`UPDATE withdraw_orders SET created_at = now() - interval '11 minutes' WHERE code <> $1`, withdrawOrder.Code)
	m.rest()
	assert.Zero(t, world.Query[int](m.World, `SELECT turn FROM advertisers`), "an idle sweep makes no job")
	m.Exec(`UPDATE withdraw_orders SET created_at = now() - interval '10 minutes' WHERE code = $1`, withdrawOrder.Code)
	link := m.awaitPost(1)
	assert.Equal(t, withdrawOrder.Code, link.WithdrawOrderCode)

	// With no shared identity, each buyer signs in, and the next post still waits for the order.
	m.exchange.Seller("next", 50_000)
	m.Exec(`UPDATE withdraw_orders SET created_at = now() - interval '10 minutes'`)
	m.tryUse(link.Code).Refused(fault.SignInRequired)
	used := world.Decode[view.UsedLink](useAs(m.shop.AsBuyer("member", "박서준"), link.Code, object{}))
	m.awaitEdit(1, "마감")
	m.rest()
	assert.Len(t, m.messages(chat), 1)
	m.settle(used)
	assert.Equal(t, int64(50_000), *m.awaitPost(2).AmountKRW)
}

func TestASharedIdentityKeepsItsBuyersApart(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.exchange.Seller("first", 470_000)
	m.exchange.Seller("second", 300_000)
	m.advertise("guest")
	yesterday := m.use(m.awaitPost(1).Code)
	m.settle(yesterday)
	today := "/widgets/api/p2p/order/" + m.use(m.awaitPost(2).Code).Order.Code

	for _, stranger := range []*world.Caller{m.As(yesterday.Token), m.shop.AsBuyer("guest", "김민수")} {
		stranger.Do("GET "+today, nil).Refused(fault.NotFound)
		stranger.Do("POST "+today+"/start", nil).Refused(fault.NotFound)
		stranger.Do("POST "+today+"/cancel", nil).Refused(fault.NotFound)
	}
	m.As(yesterday.Token).Do("GET /widgets/api/p2p/order/"+yesterday.Order.Code, nil).Want(http.StatusOK)
}

func TestASharedIdentityHasOneOrderAndADailyLimitButNoCoolDown(t *testing.T) {
	t.Parallel()
	m := newMarket(t)
	m.Set("buyerDailyKrw", 500_000, "abandonLimit", 1)
	large, small := m.exchange.Seller("large", 800_000), m.exchange.Seller("small", 200_000)
	own := m.shop.Buy("guest", 300_000)
	m.advertise("guest")
	m.rest()
	assert.Empty(t, m.messages(chat), "the identity has an open order")

	m.exchange.Confirm(own.Legs[0].Code)
	link := m.awaitPost(1)
	assert.Equal(t, small.Code, link.WithdrawOrderCode, "only 200,000 won of the limit are left")
	m.use(link.Code)
	m.Exec(`UPDATE deposit_orders SET start_due_at = now(), wake_at = now() WHERE closed_at IS NULL`)

	m.settle(m.use(m.awaitPost(2).Code))
	m.awaitEdit(2, "마감")
	m.rest()
	assert.Len(t, m.messages(chat), 2, "the limit is spent")
	m.Set("buyerDailyKrw", 1_000_000)
	assert.Equal(t, large.Code, m.awaitPost(3).WithdrawOrderCode)
}
