package contract

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/admin"
	"dari/internal/dev/client"
	"dari/internal/e2e/world"
	"dari/internal/fault"
	"dari/internal/secret"
)

// credentials holds one of each kind, by the audience that it belongs to. Those under "" are nobody's.
func credentials(g *stage) map[string]map[string]string {
	s := g.scene()
	revoked := func(who *world.Caller, collection, field string) string {
		made := world.Decode[map[string]any](who.Do("POST "+collection, object{"name": "revoked"}))
		code, _ := made["code"].(string)
		token, _ := made[field].(string)
		require.NotEmpty(g.T, token)
		who.Do("POST "+collection+"/"+code+"/revoke", nil).Want(http.StatusOK)
		return token
	}
	expired := func(role actor.Role, token string) string {
		return g.App.Vault.Token(must(g.App.Vault.Bearer(role, token)), time.Now().Add(-time.Minute))
	}
	return map[string]map[string]string{
		forOperator: {"an operator token": g.Operator.Token},
		forPartner:  {"a partner's key": s.shop.Token},
		forBuyer:    {"a widget token": s.get(forBuyer), "an order's token": s.orderToken(s.get("order"))},
		forSeller:   {"a seller's token": s.get(forSeller)},
		"": {
			"garbage":                   "garbage",
			"a key that was never made": secret.NewCode("dari_key"),
			"a revoked key":             revoked(s.shop.Caller, partner+"/keys", "apiKey"),
			"a revoked operator token":  revoked(g.Operator, adminAPI+"/tokens", "token"),
			"an expired widget token":   expired(actor.Buyer, s.get(forBuyer)),
			"an expired seller's token": expired(actor.Seller, s.get(forSeller)),
			"an altered widget token":   "f" + s.get(forBuyer)[1:],
			"a console session":         g.consoleSession(),
		},
	}
}

func (s *scene) orderToken(orderCode string) string {
	_, token, _ := strings.Cut(*s.shop.DepositOrder(orderCode).WidgetURL, "#")
	return token
}

func (g *stage) consoleSession() string {
	user, err := g.App.Staff.Create(g.Ctx, actor.OnHost, admin.NewUser{Login: "chief", Role: db.StaffRoleSUPPORT, Sample: true})
	require.NoError(g.T, err)
	session, err := g.App.Staff.SignIn(g.Ctx, admin.Attempt{Login: user.Login, Password: user.Password})
	require.NoError(g.T, err)
	g.said = append(g.said, `"password":"`+user.Password+`"`, `"token":"`+session+`"`)
	return session
}

// strangers are the callers of the scene's own audience who have nothing to do with it.
func (s *scene) strangers(op *operation) map[string]string {
	switch {
	case op.public(): // holding the link is the credential
		return nil
	case op.OperationID == "reserveLink": // a family shares its sellers
		return map[string]string{"another partner": s.Partner().Token}
	case s.audience == forPartner:
		child := s.Partner(client.NewPartner{ParentCode: &s.shop.Code})
		return map[string]string{"another partner": s.Partner().Token, "the partner's own child": child.Token}
	case s.audience == forBuyer:
		// Buyers who share an advertiser's identity differ only by the order that their token names.
		sharer := must(s.App.Vault.Bearer(actor.Buyer, s.get(forBuyer)))
		sharer.OrderID = 1 << 40
		return map[string]string{
			"another buyer":                s.shop.AsBuyer("neighbour", world.PayerName).Token,
			"another partner's namesake":   s.Partner().AsBuyer(s.buyer, world.PayerName).Token,
			"the token of another's order": s.App.Vault.Token(sharer, time.Now().Add(time.Hour)),
		}
	case s.audience == forSeller:
		other := s.Partner()
		other.Member(s.seller, "홍길동")
		s.shop.Member("neighbour", "홍길동")
		return map[string]string{"another seller": s.shop.AsSeller("neighbour").Token, "another partner's namesake": other.AsSeller(s.seller).Token}
	}
	return nil
}

// unknown is the request with every object that it names replaced by one that does not exist.
func unknown(r request) (_ request, namesObject bool) {
	for name, code := range r.path {
		prefix, _, _ := strings.Cut(code, "_")
		r, namesObject = r.withPath(name, secret.NewCode(prefix)), true
	}
	if r.fields["withdrawOrderCode"] != nil {
		r, namesObject = r.withField("withdrawOrderCode", secret.NewCode("wo")), true
	}
	return r, namesObject
}

func TestEachOperationLetsInOnlyItsAudienceAndItsOwner(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	all := credentials(g)
	g.each(t, func(*operation) bool { return true }, func(t *testing.T, op *operation) {
		s, r := g.prepare(op)
		strangers := s.strangers(op)
		g.writes()

		for audience, tokens := range all {
			for what, token := range tokens {
				if audience != op.audience() {
					assert.Equal(t, fault.Unauthorized, problemOf(g.send(r.withToken(token))).Code, what)
				}
			}
		}
		if !op.public() {
			g.send(r.withToken("")).Refused(fault.Unauthorized)
			g.send(r.withToken("").withHeader("Cookie", "dari_console="+all[""]["a console session"]+"; dari_order="+r.token)).Refused(fault.Unauthorized)
		}
		assert.Empty(t, g.writes())

		guess, namesObject := unknown(r)
		for what, token := range strangers {
			if !namesObject && op.method != http.MethodGet {
				continue // it would act for the stranger itself
			}
			reply := g.send(r.withToken(token))
			if namesObject {
				wrote, control := g.writes(), g.send(guess.withToken(token).withHeader(keyHeader, world.Key()))
				assert.Equal(t, control.Status, reply.Status, what)
				assert.Equal(t, problemOf(control), problemOf(reply), "%s can tell that it exists", what)
				// Each partner has user ids of its own, so a PUT or a DELETE may well succeed with another's.
				if r.path["partnerUserId"] == "" || !granted(reply) {
					assert.Equal(t, fault.NotFound, problemOf(reply).Code, what)
					assert.Empty(t, wrote, what)
				}
				g.writes()
			}
			for kind, code := range s.made {
				if kind != "partners" && kind != "members" && code != r.path["partnerUserId"] {
					assert.NotContains(t, string(reply.Body), code, "%s sees %s", what, kind)
				}
			}
		}
		g.succeed(r)
	})
}

func TestNoCredentialOpensTheConsoleOrPutsAnAccountInAPage(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	all, s := credentials(g), g.scene()
	link := s.get("matching-links")
	used := world.Decode[client.UsedLink](g.As("").Do("POST "+widget+"/matching-links/"+link+"/use", object{"payerName": world.PayerName}))
	g.As(used.Token).Do("POST "+widget+"/p2p/order/"+used.Order.Code+"/start", nil).Want(http.StatusOK)
	account := s.shop.DepositOrder(used.Order.Code).Legs[0].Account.AccountNumber
	linkPage := "GET /widgets/matching-links/" + link
	assert.Contains(t, string(g.As("").Do(linkPage, nil, "Cookie", "dari_order="+used.Token).Body), used.Order.Code)
	g.As("").Do("GET /console/account", nil, "Cookie", "dari_console="+all[""]["a console session"]).Want(http.StatusOK)

	all[forPartner]["the order's own partner"] = s.shop.Token
	for audience, tokens := range all {
		for what, token := range tokens {
			visit := func(route, cookie string) *world.Reply { return g.As(token).Do(route, nil, "Cookie", cookie+"="+token) }
			for _, page := range []string{"GET /seller", "GET /widgets/p2p", "GET /widgets/p2p/order/" + used.Order.Code, linkPage} {
				text := string(visit(page, "dari_order").Body)
				for _, private := range []string{account, used.Token, s.buyer, s.seller} {
					assert.NotContains(t, text, private, "%s with %s", page, what)
				}
			}
			assert.NotContains(t, string(visit(linkPage, "dari_order").Body), used.Order.Code, what)
			if audience != forOperator {
				visit("GET /metrics", "dari_console").Refused(fault.Unauthorized)
			}
			for _, page := range []string{"GET /console/account", "GET /console/jobs/"} {
				if what != "a console session" {
					assert.Contains(t, visit(page, "dari_console").Header.Get("Location"), "/console/sign-in", "%s with %s", page, what)
				}
			}
		}
	}
}
