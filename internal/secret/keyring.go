package secret

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"errors"
	"fmt"
	"unicode/utf8"
)

// MinMasterKeyLength is the fewest characters that a master key may have.
const MinMasterKeyLength = 32

const (
	keyIDBytes = 4
	keyBytes   = 32
)

// The reasons for which a sealed value does not open.
var (
	ErrUnknownKey = errors.New("the value was sealed with a secret key that is not configured")
	ErrCorrupt    = errors.New("the sealed value is damaged or was sealed for another purpose")
)

type keyID = [keyIDBytes]byte

// Keyring seals with the current master key, and opens with that or an older
// one. It is safe for concurrent use.
type Keyring struct {
	current keyID
	ciphers map[keyID]cipher.AEAD
}

// NewKeyring derives an AES-256-GCM key and its id from each master key.
func NewKeyring(current string, older ...string) (*Keyring, error) {
	ring := &Keyring{ciphers: map[keyID]cipher.AEAD{}}
	for i, master := range append([]string{current}, older...) {
		id, aead, err := derive(master)
		if err != nil {
			return nil, fmt.Errorf("derive a key: %w", err)
		}
		if i == 0 {
			ring.current = id
		}
		ring.ciphers[id] = aead
	}
	return ring, nil
}

func derive(master string) (keyID, cipher.AEAD, error) {
	if utf8.RuneCountInString(master) < MinMasterKeyLength {
		return keyID{}, nil, fmt.Errorf("a secret key needs at least %d characters", MinMasterKeyLength)
	}
	material, err := hkdf.Key(sha256.New, []byte(master), nil, "dari keyring", keyIDBytes+keyBytes)
	if err != nil {
		return keyID{}, nil, err
	}
	block, err := aes.NewCipher(material[keyIDBytes:])
	if err != nil {
		return keyID{}, nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	return keyID(material), aead, err
}

// KeyID is the first four bytes of whatever Seal returns, so that a query can
// find the values that an older key sealed.
func (k *Keyring) KeyID() []byte {
	id := k.current
	return id[:]
}

// Seal encrypts plain. The result opens only for the same purpose, so a value
// copied into another kind of column is useless there.
func (k *Keyring) Seal(purpose string, plain []byte) []byte {
	return k.ciphers[k.current].Seal(k.KeyID(), nil, plain, []byte(purpose))
}

// Open decrypts what Seal returned.
func (k *Keyring) Open(purpose string, sealed []byte) ([]byte, error) {
	if len(sealed) < keyIDBytes {
		return nil, ErrCorrupt
	}
	aead, known := k.ciphers[keyID(sealed)]
	if !known {
		return nil, ErrUnknownKey
	}
	plain, err := aead.Open(nil, nil, sealed[keyIDBytes:], []byte(purpose))
	if err != nil {
		return nil, ErrCorrupt
	}
	return plain, nil
}
