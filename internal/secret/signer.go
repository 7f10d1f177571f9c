package secret

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"slices"
)

const signatureBytes = 16

// Signer makes keyed fingerprints and signed tokens. Its key is kept sealed in
// the database rather than derived from the master key, so fingerprints and
// tokens outlive a rotation. It is safe for concurrent use.
type Signer struct{ key []byte }

// NewSignerKey returns a random key for [NewSigner].
func NewSignerKey() []byte { return random(keyBytes) }

// NewSigner takes a key of 32 bytes.
func NewSigner(key []byte) (*Signer, error) {
	if len(key) != keyBytes {
		return nil, fmt.Errorf("a signing key has %d bytes, not %d", keyBytes, len(key))
	}
	return &Signer{key: bytes.Clone(key)}, nil
}

// Fingerprint is equal for equal data and tells nothing else, even about data
// as easy to enumerate as an account number.
func (s *Signer) Fingerprint(purpose string, data ...[]byte) []byte {
	return s.mac("fingerprint:"+purpose, data...)
}

// Sign returns a URL-safe token, always the same for the same input. Whoever
// holds the token can read its payload.
func (s *Signer) Sign(purpose string, payload []byte) string {
	signature := s.mac("token:"+purpose, payload)[:signatureBytes]
	return base64.RawURLEncoding.EncodeToString(slices.Concat(payload, signature))
}

// Verify returns the payload of a token that Sign made for the same purpose.
func (s *Signer) Verify(purpose, token string) ([]byte, bool) {
	raw, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil || len(raw) < signatureBytes {
		return nil, false
	}
	payload := raw[:len(raw)-signatureBytes]
	// Comparing the text gives each token one spelling; base64 alone allows several.
	if !hmac.Equal([]byte(s.Sign(purpose, payload)), []byte(token)) {
		return nil, false
	}
	return payload, true
}

// mac puts its length before each part, so that ("ab", "c") differs from ("a", "bc").
func (s *Signer) mac(label string, parts ...[]byte) []byte {
	mac := hmac.New(sha256.New, s.key)
	for _, part := range append([][]byte{[]byte(label)}, parts...) {
		mac.Write(binary.BigEndian.AppendUint64(nil, uint64(len(part))))
		mac.Write(part)
	}
	return mac.Sum(nil)
}
