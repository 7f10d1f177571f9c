package console

import (
	"slices"

	"dari/db"
	"dari/internal/admin"
	"dari/internal/partner"
)

// roles is a set of those who may reach a route.
type roles uint8

const (
	admins roles = 1 << iota
	support
	readOnly
	// partners may do all that a partner's key can. partnerSupport may only look after its users' trades.
	partners
	partnerSupport
	// invited is a user of any role who has only a one-time password so far.
	invited

	anyone       roles = 0 // signed in or not
	deciders           = admins | support
	operators          = deciders | readOnly
	partnerStaff       = partners | partnerSupport
	users              = operators | partnerStaff
)

var roleBits = map[db.StaffRole]roles{
	db.StaffRoleADMIN: admins, db.StaffRoleSUPPORT: support, db.StaffRoleREADONLY: readOnly, db.StaffRolePARTNER: partners,
	db.StaffRolePARTNERSUPPORT: partnerSupport,
}

func (who roles) admit(s admin.Session) bool {
	if s.Invited {
		return who&invited != 0
	}
	return who&roleBits[s.Role] != 0
}

// A page is a template and what it shows. Its forms post to paths below it, and come back to it.
type page struct {
	path     string
	who      roles
	title    string
	template string
	load     func(*server, *visit) (any, error)
	forms    []form
}

type form struct {
	path string
	who  roles
	run  func(*server, *visit) error
	done string
}

// An endpoint writes its own reply.
type endpoint struct {
	method, path string
	who          roles
	serve        func(*server, *visit) error
}

// Below partnerPath, a partner's staff find only their own partner.
const partnerPath = "/partners/{code}"

// The menus list pages by path. A page below partnerPath is a tab, and needs no place in them.
var (
	operatorMenu = []struct {
		label string
		paths []string
	}{
		{"Work", []string{"/overview", "/queue", "/cases", "/approvals", "/alerts"}},
		{"Market", []string{"/rate", "/partners", "/advertisers", "/blocked-accounts"}},
		{"Money", []string{"/reserves", "/payouts", "/wallet"}},
		{"Records", []string{"/actions", "/audit"}},
		{"System", []string{"/halt", "/settings", "/users", "/tokens", "/webhooks", "/jobs/"}},
	}
	partnerMenu = []string{"/cases", "/webhooks"}
)

func pages() []page {
	type s = server
	return slices.Concat(controlPages(), walletPages(), []page{
		{"/sign-in", anyone, "Sign in", "sign-in", nil, []form{{"", anyone, (*s).signIn, ""}}},
		{"/set-up", users | invited, "Set up your sign-in", "set-up", (*s).setUp, []form{
			{"", users | invited, (*s).enrol, "Your sign-in is set up."},
		}},
		{"/account", users, "Your account", "account", nil, []form{
			{"/password", users, (*s).changePassword, "Your password was changed, and your other sessions have ended."},
		}},

		{"/overview", operators, "Overview", "overview", (*s).overview, nil},
		{"/queue", operators, "Queue", "queue", (*s).queue, nil},
		{"/search", users, "Search", "search", (*s).search, nil},
		{"/alerts", operators, "Alerts", "alerts", (*s).alerts, []form{
			{"/{code}/resolve", deciders, (*s).resolveAlert, "The alert was resolved."},
		}},
		{"/cases", users, "Cases", "cases", (*s).cases, nil},
		{"/cases/{code}", users, "Case", "case", (*s).oneCase, []form{
			{"/rule", deciders, (*s).rule, "The ruling was carried out."},
			{"/refund-correct", deciders, (*s).correctRefund, "The refund was corrected."},
			{"/refund-account", deciders | partnerStaff, (*s).refundAccount, "The buyer's account was saved."},
			{"/refund-sent", deciders | partnerStaff, (*s).refundSent, "The refund was marked as sent."},
			{"/refund-paid", deciders | partnerStaff, (*s).refundPaid, "The refund was marked as paid."},
			{"/resolve-report", deciders, (*s).resolveReport, "The ruling was carried out."},
			{"/message", deciders | partnerStaff, (*s).addMessage, "The message was added."},
			{"/evidence", deciders | partnerStaff, (*s).addEvidence, "The file was added."},
		}},
		{"/orders/{code}", users, "Deposit order", "order", (*s).order, []form{
			{"/cancel", deciders | partnerStaff, (*s).cancelOrder, "The order was cancelled."},
			{"/{leg}/replace-escrow", deciders, (*s).replaceEscrow, "The liquidity provider was asked for a new escrow."},
		}},
		{"/legs/{code}", users, "Leg", "leg", (*s).leg, []form{
			{"/report", deciders | partnerStaff, (*s).reportFraud, "The report was filed."},
		}},
		{"/withdraw-orders/{code}", users, "Withdraw order", "withdraw-order", (*s).withdrawOrder, []form{
			{"/cancel", deciders | partnerStaff, (*s).cancelWithdrawOrder, "The order was cancelled. Live legs run on."},
		}},

		{"/rate", operators, "Reference rate", "rate", (*s).rate, []form{
			{"/{price}/accept", admins, (*s).acceptRate, "The price was accepted."},
		}},
		{"/partners", operators, "Partners", "partners", (*s).partners, []form{
			{"/create", admins, (*s).createPartner, "The partner was created."},
		}},
		{partnerPath, users, "Balances", "balances", (*s).balances, []form{
			{"/adjust", admins, (*s).adjust, "The adjustment was posted."},
			{"/freeze", deciders | partnerStaff, (*s).freeze, "The partner is frozen."},
			{"/unfreeze", admins, (*s).unfreeze, "The partner is no longer frozen."},
		}},
		{partnerPath + "/ledger", users, "Ledger", "ledger", (*s).ledger, nil},
		{partnerPath + "/statements", users, "Statements", "statements", (*s).statements, nil},
		{partnerPath + "/orders", users, "Deposit orders", "orders", (*s).orders, nil},
		{partnerPath + "/withdraw-orders", users, "Withdraw orders", "withdraw-orders", (*s).withdrawOrders, nil},
		{partnerPath + "/legs", users, "Legs", "leg-list", (*s).legs, nil},
		{partnerPath + "/links", users, "Links", "links", (*s).links, []form{
			{"/create", partnerStaff, (*s).createLink, "The link was created."},
			{"/{link}/cancel", deciders | partnerStaff, (*s).cancelLink, "The link was cancelled."},
		}},
		{partnerPath + "/chain", users, "Chain transfers", "chain", (*s).chain, []form{
			{"/{deposit}/collect", admins, (*s).collectReversal, "The reversal was posted."},
			{"/{withdrawal}/cancel", partners, (*s).cancelWithdrawal, "The withdrawal was cancelled."},
		}},
		{partnerPath + "/trusted", users, "Trusted addresses", "trusted", (*s).trusted, []form{
			{"/create", partners, (*s).listTrusted, "The address is listed, and awaits the operator's approval."},
			{"/{address}/remove", admins | partners, (*s).removeTrusted, "The address was removed."},
			{"/require", partners, (*s).requireTrusted, "Only trusted addresses are allowed now."},
		}},
		{partnerPath + "/sellers", users, "Sellers", "sellers", (*s).sellers, nil},
		{partnerPath + "/person", users, "People", "person", (*s).person, []form{
			{"/block", deciders | partnerStaff, aboutPerson((*s).block), ""},
			{"/lift", deciders | partnerStaff, aboutPerson((*s).unblock), "The block was lifted."},
			{"/limit", deciders | partnerStaff, aboutPerson((*s).limitUser), "The limit was saved."},
			{"/clear-strikes", deciders | partnerStaff, aboutPerson((*s).clearStrikes), "The strikes were cleared."},
			{"/close", deciders | partnerStaff, aboutPerson((*s).closeMember), "The seller was closed."},
			{"/block-account", deciders, aboutPerson((*s).blockAccount), "The account is blocked."},
		}},
		{partnerPath + "/limits", users, "Limits", "limits", (*s).limits, []form{
			{"/save", admins | partners, ifChanged((*s).saveLimits), "The limits were saved."},
		}},
		{partnerPath + "/blocks", users, "Blocks", "blocks", (*s).blocks, []form{
			{"/create", deciders | partnerStaff, (*s).block, ""},
			{"/lift", deciders | partnerStaff, (*s).unblock, "The block was lifted."},
		}},
		{partnerPath + "/keys", users, "API keys", "keys", (*s).keys, []form{
			{"/create", admins | partners, (*s).createKey, "The key was created."},
			{"/{key}/revoke", admins | partners, revokeKey(partner.Revocation{}), "The key was revoked."},
			{"/{key}/compromise", admins | partners, revokeKey(partner.Revocation{Compromised: true}), "The key, and all that it made, has ended."},
			{"/revoke-tokens", deciders | partnerStaff, (*s).revokeTokens, "The user's tokens have ended."},
		}},
		{partnerPath + "/webhooks", admins, "Webhooks", "endpoints", (*s).partnerWebhooks, nil},
		{partnerPath + "/terms", operators, "Terms", "terms", (*s).terms, []form{
			{"/save", admins, ifChanged((*s).saveTerms), "The terms were saved."},
		}},
		{partnerPath + "/advertiser", operators, "Advertiser", "advertiser", (*s).advertiser, []form{
			{"/save", admins, ifChanged((*s).saveAdvertiser), "The advertiser was saved."},
		}},

		{"/webhooks", admins | partners, "Webhooks", "webhooks", (*s).webhooks, []form{
			{"/create", admins | partners, (*s).createWebhook, "The endpoint was created."},
		}},
		{"/webhooks/{code}", admins | partners, "Webhook endpoint", "webhook", (*s).webhook, []form{
			{"/save", admins | partners, ifChanged((*s).saveWebhook), "The endpoint was saved."},
			{"/test", admins | partners, (*s).testWebhook, "A test event is on its way."},
			{"/replay", admins | partners, (*s).replayWebhook, ""},
			{"/rotate", admins | partners, (*s).rotateWebhook, "The old secret signs too, for a day."},
			{"/delete", admins | partners, (*s).deleteWebhook, "The endpoint was deleted."},
		}},

		{"/advertisers", operators, "Advertisers", "advertisers", (*s).advertisers, nil},
		{"/blocked-accounts", operators, "Blocked accounts", "blocked-accounts", (*s).blockedAccounts, []form{
			{"/create", deciders, (*s).blockAccount, "The account is blocked."},
			{"/{code}/lift", deciders, (*s).unblockAccount, "The block was lifted."},
		}},
		{"/actions", operators, "Action log", "actions", (*s).actions, nil},
		{"/audit", operators, "Audit", "audit", (*s).audit, []form{
			{"/run", deciders, (*s).runAudit, "The audit has run."},
		}},
		{"/settings", operators, "Settings", "settings", (*s).settings, []form{
			{"/save", admins, ifChanged((*s).saveSettings), "The settings were saved."},
		}},
		{"/tokens", admins, "Operator tokens", "tokens", (*s).tokens, []form{
			{"/create", admins, (*s).createToken, "The token was created."},
			{"/{code}/revoke", admins, (*s).revokeToken, "The token was revoked."},
		}},
		{"/users", admins, "Users", "users", (*s).users, []form{
			{"/create", admins, (*s).createUser, "The user was created."},
			{"/{code}/change", admins, (*s).changeUser, "The user was changed, and signed out."},
			{"/{code}/reset", admins, (*s).resetUser, "The user's password and authenticator were reset."},
		}},
	})
}

func endpoints() []endpoint {
	type s = server
	return []endpoint{
		{"GET", "", users, (*s).home},
		{"GET", "/{$}", users, (*s).home},
		{"POST", "/sign-out", users | invited, (*s).signOut},
		{"GET", "/set-up/qr.png", users | invited, (*s).qrCode},
		{"GET", "/cases/{code}/evidence/{id}", users, (*s).evidence},
		{"GET", partnerPath + "/ledger.csv", users, (*s).exportLedger},
		{"GET", partnerPath + "/orders.csv", users, (*s).exportOrders},
		{"GET", partnerPath + "/withdraw-orders.csv", users, (*s).exportWithdrawOrders},
		{"GET", partnerPath + "/legs.csv", users, (*s).exportLegs},
		{"GET", partnerPath + "/person.json", users, (*s).exportPerson},
		{"GET", "/legs/{code}/record", users, (*s).tradeRecord},
		{"GET", "/payouts/{code}/qr.png", admins, (*s).payoutCode},
		{"GET", "/trial-balance.csv", operators, (*s).exportTrialBalance},
		{"", "/jobs/", admins, (*s).jobs},
		{"", "/", users, (*s).missing},
	}
}
