package secret

import (
	"context"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/unicode/norm"
)

// One of OWASP's settings for argon2id.
const (
	argonMemoryKiB = 19 * 1024
	argonPasses    = 2
	argonKeyBytes  = 32
	saltBytes      = 16
)

var argonHeader = fmt.Sprintf("$argon2id$v=%d$m=%d,t=%d,p=1$", argon2.Version, argonMemoryKiB, argonPasses)

// hashing admits one hash at a time, so that a flood of sign-ins can take
// neither the memory nor the processors that trades need.
var hashing = semaphore.NewWeighted(1)

// HashPassword returns a salted argon2id hash in the PHC format. It fails only
// if ctx ends while it waits for its turn.
func HashPassword(ctx context.Context, password string) (string, error) {
	return hashWithSalt(ctx, password, base64.RawStdEncoding.EncodeToString(random(saltBytes)))
}

// VerifyPassword reports whether password is the one that hash was made from.
// For an unknown user pass an empty hash: the refusal then takes just as long.
func VerifyPassword(ctx context.Context, hash, password string) (bool, error) {
	salt, _, _ := strings.Cut(strings.TrimPrefix(hash, argonHeader), "$")
	again, err := hashWithSalt(ctx, password, salt)
	if err != nil {
		return false, err
	}
	return subtle.ConstantTimeCompare([]byte(again), []byte(hash)) == 1, nil
}

func hashWithSalt(ctx context.Context, password, encodedSalt string) (string, error) {
	salt, err := base64.RawStdEncoding.DecodeString(encodedSalt)
	if err != nil {
		return "", fmt.Errorf("read the password hash: %w", err)
	}
	if err := hashing.Acquire(ctx, 1); err != nil {
		return "", fmt.Errorf("wait to hash a password: %w", err)
	}
	defer hashing.Release(1)
	// Keyboards differ in how they compose Hangul and in the width of digits.
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), salt, argonPasses, argonMemoryKiB, 1, argonKeyBytes)
	return argonHeader + encodedSalt + "$" + base64.RawStdEncoding.EncodeToString(key), nil
}
