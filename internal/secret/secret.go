// Package secret makes unguessable codes, hashes keys and passwords, encrypts
// values at rest, and signs tokens.
package secret

import (
	"crypto/rand"
	"crypto/sha256"
	"strings"
)

// NewCode returns the prefix, "_" and 130 random bits in lower-case letters and digits.
func NewCode(prefix string) string { return prefix + "_" + strings.ToLower(rand.Text()) }

// Hash is what the database keeps of a token made by [NewCode]. A fast hash is
// enough for something that cannot be guessed; passwords need [HashPassword].
func Hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

func random(n int) []byte {
	b := make([]byte, n)
	rand.Read(b)
	return b
}

// Hint is the end of a token: enough to tell it from its owner's others.
func Hint(token string) string { return token[len(token)-4:] }
