package pg

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"dari/db"
	"dari/internal/fault"
)

// RequestKey is a request's identity. Both parts are keyed hashes, since a request may hold secrets.
type RequestKey struct {
	// Hash covers the caller and the Idempotency-Key header.
	Hash []byte
	// Request covers the route and the body.
	Request []byte
}

type contextKey struct{}

// RegisterKey queues the request's key, if it has one, under the code of the object that it concerns.
func RegisterKey(ctx context.Context, tx *Tx, objectCode string) {
	if key, ok := ctx.Value(contextKey{}).(RequestKey); ok {
		Queue(tx, (*db.Queries).IdempotencyKeyRegister, db.IdempotencyKeyRegisterParams{
			KeyHash: key.Hash, RequestHash: key.Request, ObjectCode: objectCode,
		})
	}
}

// RequireUnusedKey refuses a repeat, for a command that has to call out before it can register its key.
func RequireUnusedKey(ctx context.Context, tx *Tx) error {
	key, ok := ctx.Value(contextKey{}).(RequestKey)
	if !ok {
		return nil
	}
	if _, err := tx.IdempotencyKeyGet(ctx, key.Hash); !NoRows(err) {
		return cmp.Or[error](err, fault.IdempotencyKeyReused)
	}
	return nil
}

// RedirectKey points a registered key at another object, for a command that found one instead of making one.
func RedirectKey(ctx context.Context, tx *Tx, objectCode string) {
	if key, ok := ctx.Value(contextKey{}).(RequestKey); ok {
		Queue(tx, (*db.Queries).IdempotencyKeyRedirect, db.IdempotencyKeyRedirectParams{KeyHash: key.Hash, ObjectCode: objectCode})
	}
}

// ReleaseKey frees a key whose command was refused after its key had committed, and so had no effect.
func ReleaseKey(ctx context.Context, pool *Pool) error {
	if key, ok := ctx.Value(contextKey{}).(RequestKey); ok {
		return pool.IdempotencyKeyRelease(ctx, key.Hash)
	}
	return nil
}

// Once runs a command under a key. The command calls [RegisterKey] first in the transaction that has
// its effect, so the key commits with the effect or not at all. If the key was used before, that
// transaction fails, and Once loads the first request's object instead.
func Once[T any](ctx context.Context, pool *Pool, key RequestKey,
	run func(context.Context) (T, error), load func(ctx context.Context, objectCode string) (T, error),
) (T, error) {
	result, err := run(context.WithValue(ctx, contextKey{}, key))
	if err == nil || errors.Is(err, fault.Unavailable) || errors.Is(err, fault.LPUnavailable) {
		return result, err
	}
	// Any refusal may hide a repeat: the command can give up before it registers its key.
	var none T
	first, lookErr := pool.IdempotencyKeyGet(ctx, key.Hash)
	switch {
	case NoRows(lookErr):
		return none, err
	case lookErr != nil:
		return none, lookErr
	case !bytes.Equal(first.RequestHash, key.Request):
		return none, fault.IdempotencyKeyReused.Because("this key was used for a different request")
	}
	return load(ctx, first.ObjectCode)
}

// PurgeKeys forgets old keys a batch at a time, until none is left or ctx ends.
func PurgeKeys(ctx context.Context, pool *Pool) error {
	for {
		if purged, err := pool.IdempotencyKeyPurge(ctx); err != nil || purged == 0 {
			return err
		}
	}
}
