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

// Login is an account holder's internet banking login. Only some banks ask for the fields after Password.
type Login struct {
	BankCode string
	ID       string
	Password string

	BirthDate               string
	AccountPassword         string
	WithdrawAccountNo       string
	WithdrawAccountPassword string
}

// Connection stands for a login that CODEF keeps. All of it is secret.
type Connection struct {
	ID string
	Extras
}

// Extras are the parts of a login that CODEF does not keep, and that go with every look-up.
type Extras struct {
	BirthDate string `json:"birthDate,omitempty"`
	// AccountPassword is encrypted under CODEF's key, so only CODEF can read it.
	AccountPassword string `json:"accountPassword,omitempty"`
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

	BirthDate               string `json:"birthDate,omitempty"`
	WithdrawAccountNo       string `json:"withdrawAccountNo,omitempty"`
	WithdrawAccountPassword string `json:"withdrawAccountPassword,omitempty"`
}

// personalLogin describes a person's id-and-password login at a Korean bank.
func personalLogin(login Login) []accountEntry {
	return []accountEntry{{
		CountryCode: "KR", BusinessType: "BK", ClientType: "P", LoginType: "1",
		Organization: login.BankCode, ID: login.ID, Password: login.Password, BirthDate: login.BirthDate,
		WithdrawAccountNo: login.WithdrawAccountNo, WithdrawAccountPassword: login.WithdrawAccountPassword,
	}}
}

// Connect registers a login with CODEF. Its password need not be kept.
func (c *Client) Connect(ctx context.Context, login Login) (Connection, error) {
	if bank, _ := input.BankByCode(login.BankCode); !bank.CODEF {
		return Connection{}, ErrUnsupportedBank
	}
	if err := errors.Join(c.encrypt(&login.Password), c.encrypt(&login.AccountPassword), c.encrypt(&login.WithdrawAccountPassword)); err != nil {
		return Connection{}, fmt.Errorf("codef connect: %w", err)
	}
	id, err := c.changeAccount(ctx, "/v1/account/create", accountRequest{AccountList: personalLogin(login)})
	if err == nil && !httpjson.Plain(id) {
		err = httpjson.Malformed("the reply has no connectedId")
	}
	if err != nil {
		return Connection{}, fmt.Errorf("codef connect: %w", err)
	}
	return Connection{ID: id, Extras: Extras{BirthDate: login.BirthDate, AccountPassword: login.AccountPassword}}, nil
}

// encrypt replaces a password, unless it is empty, with what only CODEF can read.
func (c *Client) encrypt(password *string) error {
	if *password == "" {
		return nil
	}
	sealed, err := rsa.EncryptPKCS1v15(rand.Reader, c.key, []byte(*password)) //nolint:staticcheck // CODEF accepts no other padding.
	if errors.Is(err, rsa.ErrMessageTooLong) {
		return fmt.Errorf("%w: the password is too long", ErrCredentials)
	}
	*password = base64.StdEncoding.EncodeToString(sealed)
	return err
}

// Disconnect makes CODEF forget a login. It is no error if it already has.
func (c *Client) Disconnect(ctx context.Context, connectedID, bankCode string) error {
	req := accountRequest{ConnectedID: connectedID, AccountList: personalLogin(Login{BankCode: bankCode})}
	if _, err := c.changeAccount(ctx, "/v1/account/delete", req); err != nil && !errors.Is(err, ErrConnectionLost) {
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
