package httpjson

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// ErrSignature marks a webhook that is unsigned, wrongly signed, or signed more
// than five minutes from now.
var ErrSignature = errors.New("bad webhook signature")

// Sign returns the headers of a Standard Webhook with a JSON body. It carries
// one signature for each secret, so that a secret can be rotated.
func Sign(id string, at time.Time, body []byte, secrets ...string) (http.Header, error) {
	signatures := make([]string, len(secrets))
	for i, secret := range secrets {
		hook, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return nil, fmt.Errorf("read the webhook secret: %w", err)
		}
		if signatures[i], err = hook.Sign(id, at, body); err != nil {
			return nil, fmt.Errorf("sign the webhook: %w", err)
		}
	}
	header := http.Header{"Content-Type": {"application/json"}}
	header.Set(standardwebhooks.HeaderWebhookID, id)
	header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(at.Unix(), 10))
	header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	return header, nil
}

// Verify checks a Standard Webhook's signature. With no secret, or an unreadable
// one, nothing verifies.
func Verify(secret string, header http.Header, body []byte) error {
	hook, err := standardwebhooks.NewWebhook(secret)
	if err == nil {
		err = hook.Verify(body, header)
	}
	if err != nil {
		return fmt.Errorf("%w: %s", ErrSignature, Tidy(err.Error()))
	}
	return nil
}
