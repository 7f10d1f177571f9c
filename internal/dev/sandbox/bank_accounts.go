package sandbox

import (
	"context"
	"crypto/rsa"
	"encoding/base64"
	"net/http"

	"dari/internal/input"
)

// BankAccount is what a bank knows of an account. Each field that is set must be given, and given
// right, to read the account. An account that was never set up opens to any login, and has no holder's name.
type BankAccount struct {
	BankCode          string `json:"bankCode"`
	AccountNumber     string `json:"accountNumber"`
	HolderName        string `json:"holderName,omitempty"`
	LoginID           string `json:"loginId,omitempty"`
	BirthDate         string `json:"birthDate,omitempty"`
	AccountPassword   string `json:"accountPassword,omitempty"`
	WithdrawAccountNo string `json:"withdrawAccountNo,omitempty"`
}

// SetBankAccount replaces what the bank knows of an account.
func (c *Control) SetBankAccount(ctx context.Context, account BankAccount) error {
	return c.call(ctx, http.MethodPut, "/bank/accounts", account, nil)
}

func (b *bank) setAccount(_ request, in BankAccount) reply {
	id, refusal := readAccountID(in.BankCode, in.AccountNumber)
	if refusal != nil {
		return *refusal
	}
	b.Lock()
	defer b.Unlock()
	b.accounts[id] = in
	return ok(in)
}

func readAccountID(bankCode, number string) (id accountID, refusal *reply) {
	var err error
	if id.bankCode, err = input.BankCode(bankCode); err != nil {
		return id, new(invalid("bankCode %v", err))
	}
	if id.number, err = input.AccountNumber(number); err != nil {
		return id, new(invalid("accountNumber %v", err))
	}
	return id, nil
}

// refusal is the result code of a look-up that may not read the account, or empty.
func (b *bank) refusal(account BankAccount, login codefLogin, in codefRequest) string {
	switch {
	case !fits(account.LoginID, login.ID), !fits(account.WithdrawAccountNo, login.WithdrawAccountNo):
		return cfWrongAccount
	case !fits(account.BirthDate, in.BirthDate):
		return cfWrongBirthDate
	}
	if account.AccountPassword != "" {
		if password, _ := b.decrypt(in.AccountPassword); password != account.AccountPassword {
			return cfWrongAccountPassword
		}
	}
	return ""
}

func (b *bank) decrypt(encrypted string) (password string, readable bool) {
	sealed, _ := base64.StdEncoding.DecodeString(encrypted) // Bad base64 fails to decrypt.
	plain, err := rsa.DecryptPKCS1v15(nil, b.key, sealed)   //nolint:staticcheck // CODEF accepts no other padding.
	return string(plain), err == nil
}
