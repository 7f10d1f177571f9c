package sandbox

import (
	"cmp"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"net/http"
	"sync"
	"time"

	"dari/internal/input"
)

// BankDeposit is won arriving in an account. At defaults to now.
type BankDeposit struct {
	BankCode      string    `json:"bankCode"`
	AccountNumber string    `json:"accountNumber"`
	AmountKRW     int64     `json:"amountKrw"`
	PayerName     string    `json:"payerName"`
	At            time.Time `json:"at,omitzero"`
	// BalanceKRW is the account's balance afterwards. The bank sets it.
	BalanceKRW int64 `json:"balanceKrw,omitempty"`
}

type accountID struct{ bankCode, number string }

// bank is CODEF and every bank behind it.
type bank struct {
	key       *rsa.PrivateKey
	publicKey string

	sync.Mutex
	mode      Mode
	token     string
	deposits  []BankDeposit
	byAccount map[accountID][]BankDeposit
	// Every connection id works until it is deleted, so those from before a restart do too.
	deleted  map[string]bool
	logins   map[string]codefLogin
	accounts map[accountID]BankAccount
}

func (s *Sandbox) mountBank() error {
	b := &s.bank
	b.key = codefKey()
	der, err := x509.MarshalPKIXPublicKey(&b.key.PublicKey)
	if err != nil {
		return err
	}
	b.publicKey = base64.StdEncoding.EncodeToString(der)
	b.byAccount, b.deleted = map[accountID][]BankDeposit{}, map[string]bool{}
	b.logins, b.accounts = map[string]codefLogin{}, map[accountID]BankAccount{}
	b.renewToken()

	s.mountCODEF()
	s.handle("PUT /control/bank", withBody(b.set))
	s.handle("PUT /control/bank/accounts", withBody(b.setAccount))
	s.handle("POST /control/bank/deposits", withBody(b.deposit))
	s.handle("GET /control/bank/deposits", func(r request) reply {
		bankCode, number := r.URL.Query().Get("bankCode"), r.URL.Query().Get("accountNumber")
		b.Lock()
		defer b.Unlock()
		return pageOf(r, b.deposits, func(d BankDeposit) bool { return fits(bankCode, d.BankCode) && fits(number, d.AccountNumber) })
	})
	return nil
}

func (b *bank) renewToken() {
	b.Lock()
	defer b.Unlock()
	b.token = rand.Text()
}

func (b *bank) set(_ request, in modeSettings) reply {
	if err := in.Mode.check(ModeDown); err != nil {
		return invalid("%v", err)
	}
	b.Lock()
	defer b.Unlock()
	b.mode = in.Mode
	return ok(in)
}

func (b *bank) deposit(_ request, in BankDeposit) reply {
	id, refusal := readAccountID(in.BankCode, in.AccountNumber)
	if refusal != nil {
		return *refusal
	}
	in.BankCode, in.AccountNumber = id.bankCode, id.number
	if in.AmountKRW <= 0 {
		return invalid("amountKrw must be greater than zero")
	}
	in.At = cmp.Or(in.At, time.Now()).In(input.Seoul).Truncate(time.Second)

	b.Lock()
	defer b.Unlock()
	// The balance is part of a row's identity, so a backdated deposit changes no other row's.
	in.BalanceKRW = in.AmountKRW
	if earlier := b.byAccount[id]; len(earlier) > 0 {
		in.BalanceKRW += earlier[len(earlier)-1].BalanceKRW
	}
	b.byAccount[id] = append(b.byAccount[id], in)
	b.deposits = append(b.deposits, in)
	return jsonReply(http.StatusCreated, in)
}
