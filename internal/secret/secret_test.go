package secret_test

import (
	"bytes"
	"context"
	"encoding/hex"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"dari/internal/dev/property"
	"dari/internal/secret"
)

var oldKey, newKey = strings.Repeat("o", 32), strings.Repeat("n", 32)

func keyring(t testing.TB, current string, older ...string) *secret.Keyring {
	t.Helper()
	ring, err := secret.NewKeyring(current, older...)
	require.NoError(t, err)
	return ring
}

func signer(t testing.TB, key []byte) *secret.Signer {
	t.Helper()
	s, err := secret.NewSigner(key)
	require.NoError(t, err)
	return s
}

func TestCodes(t *testing.T) {
	t.Parallel()
	assert.Regexp(t, `^leg_[a-z2-7]{26}$`, secret.NewCode("leg"))
	first, second := secret.NewCode("leg"), secret.NewCode("leg")
	assert.NotEqual(t, first, second)
	assert.Equal(t, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", hex.EncodeToString(secret.Hash("abc")))
}

func TestPasswords(t *testing.T) {
	t.Parallel()
	const password = "다리 건너기 1"
	hash, err := secret.HashPassword(t.Context(), password)
	require.NoError(t, err)
	assert.Regexp(t, `^\$argon2id\$v=19\$m=19456,t=2,p=1\$[^$]{22}\$[^$]{43}$`, hash)
	again, err := secret.HashPassword(t.Context(), password)
	require.NoError(t, err)
	assert.NotEqual(t, hash, again)

	for _, c := range []struct {
		hash, password string
		want           bool
	}{
		{hash, password, true},
		{hash, norm.NFD.String("다리 건너기 １"), true},
		{hash, "다리 건너기 2", false},
		{"", "", false},
	} {
		ok, err := secret.VerifyPassword(t.Context(), c.hash, c.password)
		require.NoError(t, err)
		assert.Equal(t, c.want, ok, c.password)
	}

	gone, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = secret.VerifyPassword(gone, hash, password)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestRotation(t *testing.T) {
	t.Parallel()
	before, during, after := keyring(t, oldKey), keyring(t, newKey, oldKey), keyring(t, newKey)
	account := []byte("110123456789")
	sealed := before.Seal("account", account)
	assert.Equal(t, before.KeyID(), sealed[:4])
	assert.NotContains(t, string(sealed), string(account))
	assert.NotEqual(t, sealed, before.Seal("account", account))

	_, err := after.Open("account", sealed)
	require.ErrorIs(t, err, secret.ErrUnknownKey)
	_, err = during.Open("webhook", sealed)
	require.ErrorIs(t, err, secret.ErrCorrupt)

	plain, err := during.Open("account", sealed)
	require.NoError(t, err)
	plain, err = after.Open("account", during.Seal("account", plain))
	require.NoError(t, err)
	assert.Equal(t, account, plain)
}

func TestShortKeysAreRefused(t *testing.T) {
	t.Parallel()
	_, err := secret.NewKeyring(newKey, oldKey[1:])
	assert.ErrorContains(t, err, "at least 32 characters")
	_, err = secret.NewSigner(make([]byte, 31))
	assert.ErrorContains(t, err, "32 bytes")
}

// Databases hold values in these formats, so a change to one loses data. The
// expected values come from another implementation of HKDF, AES-GCM and HMAC.
func TestStoredFormatsDoNotChange(t *testing.T) {
	t.Parallel()
	sealed, err := hex.DecodeString("79f2d30a06eac8cf7b4ff25cec36c0dce65bc863db89ae554c1e3323e9208a7e0a7ef9cbd19ae85055313db7")
	require.NoError(t, err)
	plain, err := keyring(t, oldKey).Open("account", sealed)
	require.NoError(t, err)
	assert.Equal(t, "110123456789", string(plain))

	s := signer(t, []byte(oldKey))
	assert.Equal(t, "1b844cfbd0e8e6b723bef430393ae548ca8c73d8ab1950341aa5ef0329552214", hex.EncodeToString(s.Fingerprint("account", []byte("0088"), plain)))
	assert.Equal(t, "NDJFegs8cT3bW4F8THlMjMuU", s.Sign("cursor", []byte("42")))
}

func TestFingerprintsKeepPartsApart(t *testing.T) {
	t.Parallel()
	s := signer(t, secret.NewSignerKey())
	fingerprint := s.Fingerprint("p", []byte("ab"), []byte("c"))
	assert.NotEqual(t, fingerprint, s.Fingerprint("p", []byte("a"), []byte("bc")))
	assert.NotEqual(t, fingerprint, s.Fingerprint("q", []byte("ab"), []byte("c")))
	assert.NotEqual(t, fingerprint, signer(t, secret.NewSignerKey()).Fingerprint("p", []byte("ab"), []byte("c")))
}

func TestAnyChangeIsNoticed(t *testing.T) {
	t.Parallel()
	ring, s := keyring(t, newKey), signer(t, []byte(newKey))
	property.Check(t, func(t *rapid.T) {
		payload := rapid.SliceOf(rapid.Byte()).Draw(t, "payload")
		damage := func(b []byte) []byte {
			b = bytes.Clone(b)
			b[rapid.IntRange(0, len(b)-1).Draw(t, "at")] ^= rapid.ByteMin(1).Draw(t, "bits")
			return b
		}

		sealed := ring.Seal("p", payload)
		plain, err := ring.Open("p", sealed)
		require.NoError(t, err)
		require.Equal(t, string(payload), string(plain))
		_, err = ring.Open("p", damage(sealed))
		require.Error(t, err)

		token := s.Sign("p", payload)
		require.Regexp(t, `^[\w-]+$`, token)
		signed, ok := s.Verify("p", token)
		require.True(t, ok)
		require.Equal(t, string(payload), string(signed))
		for _, forged := range []string{string(damage([]byte(token))), token + "\n", token[1:], s.Sign("q", payload)} {
			_, ok = s.Verify("p", forged)
			require.False(t, ok, forged)
		}
	})
}

func FuzzForgery(f *testing.F) {
	ring, s := keyring(f, newKey), signer(f, secret.NewSignerKey())
	f.Add([]byte{})
	f.Add([]byte(s.Sign("other", nil)))
	f.Add(ring.Seal("other", nil))
	f.Fuzz(func(t *testing.T, forged []byte) {
		_, err := ring.Open("p", forged)
		assert.Error(t, err)
		_, err = ring.Open("p", append(ring.KeyID(), forged...))
		assert.ErrorIs(t, err, secret.ErrCorrupt)
		_, ok := s.Verify("p", string(forged))
		assert.False(t, ok)
	})
}
