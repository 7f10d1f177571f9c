package codef

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"errors"
	"fmt"

	"dari/internal/input"
	"dari/internal/remote/httpjson"
)

// ErrUnsupportedBank means that CODEF cannot read this bank, whose sellers must confirm by hand.
var ErrUnsupportedBank = errors.New("CODEF does not serve this bank")

// Login is an account holder's internet banking login.
type Login struct {
	BankCode string
	ID       string
	Password string
}

type accountRequest struct {
	ConnectedID string         `json:"connectedId,omitempty"`
	AccountList []accountEntry `json:"accountList"`
}

type accountEntry struct {
	CountryCode  string `json:"countryCode"`
	BusinessType string `json:"businessType"`
	ClientType   string `json:"clientType"`
	Organization string `json:"organization"`
	LoginType    string `json:"loginType"`
	ID           string `json:"id,omitempty"`
	Password     string `json:"password,omitempty"`
}

// personalLogin describes a person's id-and-password login at a Korean bank.
func personalLogin(bankCode, id, password string) []accountEntry {
	return []accountEntry{{
		CountryCode: "KR", BusinessType: "BK", ClientType: "P", LoginType: "1",
		Organization: bankCode, ID: id, Password: password,
	}}
}

// Connect registers a login with CODEF and returns the id that stands for it
// from then on. The id is a secret; the password need not be kept.
func (c *Client) Connect(ctx context.Context, login Login) (connectedID string, err error) {
	if bank, _ := input.BankByCode(login.BankCode); !bank.CODEF {
		return "", ErrUnsupportedBank
	}
	sealed, err := rsa.EncryptPKCS1v15(rand.Reader, c.key, []byte(login.Password)) //nolint:staticcheck // CODEF accepts no other padding.
	if errors.Is(err, rsa.ErrMessageTooLong) {
		return "", fmt.Errorf("%w: the password is too long", ErrCredentials)
	}
	if err != nil {
		return "", fmt.Errorf("codef connect: encrypt the password: %w", err)
	}
	connectedID, err = c.changeAccount(ctx, "/v1/account/create", accountRequest{
		AccountList: personalLogin(login.BankCode, login.ID, base64.StdEncoding.EncodeToString(sealed)),
	})
	if err == nil && !httpjson.Plain(connectedID) {
		err = httpjson.Malformed("the reply has no connectedId")
	}
	if err != nil {
		return "", fmt.Errorf("codef connect: %w", err)
	}
	return connectedID, nil
}

// Disconnect makes CODEF forget a login.
func (c *Client) Disconnect(ctx context.Context, connectedID, bankCode string) error {
	req := accountRequest{ConnectedID: connectedID, AccountList: personalLogin(bankCode, "", "")}
	if _, err := c.changeAccount(ctx, "/v1/account/delete", req); err != nil {
		return fmt.Errorf("codef disconnect: %w", err)
	}
	return nil
}

func (c *Client) changeAccount(ctx context.Context, path string, req accountRequest) (connectedID string, err error) {
	env, err := c.call(ctx, path, req)
	if err != nil {
		return "", err
	}
	data, err := readData[struct {
		ConnectedID string           `json:"connectedId"`
		ErrorList   oneOrMany[Error] `json:"errorList"`
	}](env)
	switch {
	case len(data.ErrorList) > 0:
		// The envelope says only that something failed; the bank's own reason is here.
		return "", &data.ErrorList[0]
	case env.Result.Code != codeSuccess:
		return "", &env.Result
	default:
		return data.ConnectedID, err
	}
}
