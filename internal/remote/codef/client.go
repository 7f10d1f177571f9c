// Package codef is the client of CODEF, a service that signs in to Korean banks
// on an account holder's behalf and reads the account's statement.
//
// An error always means "could not check", never "not paid".
package codef

import (
	"context"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"dari/internal/remote/httpjson"
)

// Options are a CODEF customer's addresses and credentials.
type Options struct {
	// URL is the API's base, such as https://api.codef.io.
	URL string
	// TokenURL is the whole address of the token endpoint, such as https://oauth.codef.io/oauth/token.
	TokenURL     string
	ClientID     string
	ClientSecret string
	// PublicKey is the RSA key that bank passwords are encrypted under, as base64 DER.
	PublicKey string
}

// Client calls CODEF. Its time-outs come from the context; a bank can take minutes.
// It repeats a call only when a stale token kept the first from reaching the bank.
type Client struct {
	options Options
	key     *rsa.PublicKey
	// token holds exactly one value, empty at first. Taking it is a lock that a
	// waiting caller can give up on.
	token chan string
}

// New returns a client, or an error if the public key cannot be read.
func New(options Options) (*Client, error) {
	der, err := base64.StdEncoding.DecodeString(strings.TrimSpace(options.PublicKey))
	if err != nil {
		return nil, fmt.Errorf("the CODEF public key is not base64: %w", err)
	}
	parsed, _ := x509.ParsePKIXPublicKey(der) // The assertion below covers its failure.
	key, ok := parsed.(*rsa.PublicKey)
	if !ok {
		return nil, errors.New("the CODEF public key is not an RSA public key in DER")
	}
	c := &Client{options: options, key: key, token: make(chan string, 1)}
	c.token <- ""
	return c, nil
}

// call posts in to path and returns the reply's envelope, whatever its result code.
func (c *Client) call(ctx context.Context, path string, in any) (envelope, error) {
	text, err := json.Marshal(in)
	if err != nil {
		return envelope{}, fmt.Errorf("encode the request: %w", err)
	}
	var token string
	var reply httpjson.Reply
	for range 2 {
		if token, err = c.tokenOtherThan(ctx, token); err != nil {
			return envelope{}, fmt.Errorf("get a token: %w", err)
		}
		reply, err = httpjson.Do(ctx, httpjson.Request{
			Method: http.MethodPost,
			URL:    strings.TrimRight(c.options.URL, "/") + path,
			Header: http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}},
			Body:   []byte(url.QueryEscape(string(text))),
		})
		if err != nil {
			return envelope{}, err
		}
		if reply.Status != http.StatusUnauthorized {
			break
		}
	}
	if reply.Status != http.StatusOK {
		return envelope{}, fmt.Errorf("HTTP %d", reply.Status)
	}
	return readEnvelope(reply.Body)
}

// tokenOtherThan returns the cached token, fetching a new one if that is the
// stale one. Calls that meet a 401 together thus share one refresh.
func (c *Client) tokenOtherThan(ctx context.Context, stale string) (string, error) {
	var token string
	select {
	case token = <-c.token:
	case <-ctx.Done():
		return "", ctx.Err()
	}
	defer func() { c.token <- token }()

	var err error
	if token == "" || token == stale {
		token, err = c.fetchToken(ctx)
	}
	return token, err
}

// CheckCredentials asks for a token. It touches no bank, and so uses none of the quota.
func (c *Client) CheckCredentials(ctx context.Context) error {
	_, err := c.fetchToken(ctx)
	return err
}

func (c *Client) fetchToken(ctx context.Context) (string, error) {
	basic := base64.StdEncoding.EncodeToString([]byte(c.options.ClientID + ":" + c.options.ClientSecret))
	reply, err := httpjson.Do(ctx, httpjson.Request{
		Method: http.MethodPost,
		URL:    c.options.TokenURL,
		Header: http.Header{"Authorization": {"Basic " + basic}, "Content-Type": {"application/x-www-form-urlencoded"}},
		Body:   []byte("grant_type=client_credentials&scope=read"),
	})
	if err != nil {
		return "", err
	}
	var body struct {
		AccessToken string `json:"access_token"`
	}
	if err := reply.Decode(&body); err != nil {
		return "", err
	}
	if body.AccessToken == "" {
		return "", httpjson.Malformed("the reply has no access_token")
	}
	return body.AccessToken, nil
}
