// Package idempotency makes a repeated request return the first one's object.
//
// The door wraps a command in [Do]. The command calls [Claim] first in the transaction that has its
// effect, so the key commits with the effect or not at all.
package idempotency

import (
	"bytes"
	"context"
	"errors"

	"dari/db"
	"dari/internal/fault"
	"dari/internal/pg"
)

// Key is a request's identity. Both parts are keyed hashes, since a request may hold secrets.
type Key struct {
	// Hash covers the caller and the Idempotency-Key header.
	Hash []byte
	// Request covers the route and the body.
	Request []byte
}

type contextKey struct{}

// Claim queues the request's key, if it has one, under the code of the object that it concerns.
func Claim(ctx context.Context, tx *pg.Tx, objectCode string) {
	if key, ok := ctx.Value(contextKey{}).(Key); ok {
		pg.Exec(tx, tx.IdempotencyKeyClaim, db.IdempotencyKeyClaimParams{
			KeyHash: key.Hash, RequestHash: key.Request, ObjectCode: objectCode,
		})
	}
}

// Redirect points a claimed key at another object, for a command that found one instead of making one.
func Redirect(ctx context.Context, tx *pg.Tx, objectCode string) {
	if key, ok := ctx.Value(contextKey{}).(Key); ok {
		pg.Exec(tx, tx.IdempotencyKeyRedirect, db.IdempotencyKeyRedirectParams{KeyHash: key.Hash, ObjectCode: objectCode})
	}
}

// Release frees a key whose command was refused after its claim had committed, and so had no effect.
func Release(ctx context.Context, pool *pg.Pool) error {
	if key, ok := ctx.Value(contextKey{}).(Key); ok {
		return pool.IdempotencyKeyRelease(ctx, key.Hash)
	}
	return nil
}

// Do runs a command under a key. If the key was used before, the command's transaction fails on
// it, and Do loads the first request's object instead.
func Do[T any](ctx context.Context, pool *pg.Pool, key Key,
	run func(context.Context) (T, error), load func(ctx context.Context, objectCode string) (T, error),
) (T, error) {
	result, err := run(context.WithValue(ctx, contextKey{}, key))
	if err == nil || errors.Is(err, fault.Unavailable) || errors.Is(err, fault.LPUnavailable) {
		return result, err
	}
	// Any refusal may hide a repeat: the command can give up before it reaches its claim.
	var none T
	first, lookErr := pool.IdempotencyKeyGet(ctx, key.Hash)
	switch {
	case pg.NoRows(lookErr):
		return none, err
	case lookErr != nil:
		return none, lookErr
	case !bytes.Equal(first.RequestHash, key.Request):
		return none, fault.IdempotencyKeyReused.Because("this key was used for a different request")
	}
	return load(ctx, first.ObjectCode)
}

// Purge forgets old keys a batch at a time, until none is left or ctx ends.
func Purge(ctx context.Context, pool *pg.Pool) error {
	for {
		if purged, err := pool.IdempotencyKeyPurge(ctx); err != nil || purged == 0 {
			return err
		}
	}
}
