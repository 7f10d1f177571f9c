package pages

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/dev/client"
	"dari/internal/e2e/browser"
	"dari/internal/e2e/world"
	"dari/internal/http/pages"
)

func TestMain(m *testing.M) { world.Main(m) }

var words = pages.Catalogue()

// A phone drives a page in one language, by the catalogue's keys.
type phone struct {
	*browser.Page
	t    testing.TB
	lang pages.Language
}

// inBothLanguages runs a test twice, each time in a world of its own.
func inBothLanguages(t *testing.T, test func(t *testing.T, w *world.World, open func(address string) phone)) {
	t.Parallel()
	for _, lang := range []pages.Language{pages.Korean, pages.English} {
		t.Run(string(lang), func(t *testing.T) {
			t.Parallel()
			test(t, world.New(t), func(address string) phone { return openIn(t, lang, address) })
		})
	}
}

func openIn(t *testing.T, lang pages.Language, address string) phone {
	t.Helper()
	if lang != pages.Korean {
		path, token, _ := strings.Cut(address, "#")
		address = strings.TrimSuffix(path+"?lang="+string(lang)+"#"+token, "#")
	}
	return openOn(t, browser.Phone, lang, address)
}

// noSettling lets a new screen take a tap at once. Only a test of double taps needs the wait.
const noSettling = `{
	const sheet = new CSSStyleSheet();
	sheet.replaceSync(".settling * { pointer-events: auto !important }");
	document.adoptedStyleSheets = [sheet];
}`

func openOn(t *testing.T, size browser.Size, lang pages.Language, address string) phone {
	t.Helper()
	return phone{browser.Open(t, size, address, noSettling), t, lang}
}

func open(t *testing.T, address string) phone {
	t.Helper()
	return openIn(t, pages.Korean, address)
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// say is a key's text, with values for its placeholders in turn.
func (p phone) say(key string, values ...any) string {
	p.t.Helper()
	require.Contains(p.t, words, key)
	text := words[key][map[pages.Language]int{pages.English: 1}[p.lang]]
	return fmt.Sprintf(placeholder.ReplaceAllString(strings.ReplaceAll(text, "\n", " "), "%v"), values...)
}

func (p phone) see(key string, values ...any) { p.t.Helper(); p.See(p.say(key, values...)) }
func (p phone) tap(key string, values ...any) { p.t.Helper(); p.Click(p.say(key, values...)) }
func (p phone) fill(key, text string)         { p.t.Helper(); p.Type(p.say(key), text) }
func (p phone) won(figure string) string      { return p.say("page.won", figure) }
func (p phone) frame(part string) phone       { return phone{p.Frame(part), p.t, p.lang} }
func (p phone) html() string {
	return browser.Eval[string](p.Page, "document.documentElement.outerHTML")
}

var jargon = regexp.MustCompile(`[A-Z]+_[A-Z]+|\b(do|wo|leg|lnk|dsp|clm|ptn)_\w+|undefined|NaN|\{\w+\}|\b(LP|P2P)\b`)

// look checks what every screen must get right, and keeps a picture of it.
func (p phone) look(name string) {
	p.t.Helper()
	assert.NotRegexp(p.t, jargon, p.Text(), name)
	p.Check(name)
	p.Screenshot(name + "-" + string(p.lang))
}

func (p phone) buy(amount string) {
	p.t.Helper()
	p.fill("widget.form.amount", amount)
	p.tap("widget.form.buy")
}

func (p phone) report() {
	p.t.Helper()
	p.tap("widget.card.sent")
	p.tap("widget.report.yes")
	p.Gone(p.say("widget.report.title"))
}

func (p phone) confirm() {
	p.t.Helper()
	p.tap("seller.confirm")
	p.tap("seller.confirm.seen")
	p.tap("seller.confirm.yes")
}

func widgetOf(shop *world.Partner) client.PageToken {
	return world.Decode[client.PageToken](shop.Do("POST /api/partner/widget-tokens", client.Buyer{PartnerUserID: "buyer", PayerName: world.PayerName}))
}

func sellerPageOf(shop *world.Partner, userID string) string {
	return world.Decode[client.PageToken](shop.Do("POST /api/partner/members/"+userID+"/page-link", nil)).URL
}

func latestOrder(shop *world.Partner) client.DepositOrder {
	return shop.DepositOrder(world.Decode[client.DepositOrderList](shop.Do("GET /api/partner/p2p/deposit-orders", nil)).Items[0].Code)
}

func newLink(shop *world.Partner, terms map[string]any) client.Link {
	return world.Decode[client.Link](shop.Do("POST /api/partner/matching-links", terms))
}

func change(w *world.World, shop *world.Partner, terms map[string]any) {
	w.Operator.Do("PATCH /api/admin/partners/"+shop.Code, terms).Want(http.StatusOK)
}

// runOut ends one of every open order's clocks, behind the pages' backs.
func runOut(w *world.World, column string) {
	w.Exec(`UPDATE deposit_orders SET ` + column + ` = now(), wake_at = now() WHERE closed_at IS NULL`)
}
