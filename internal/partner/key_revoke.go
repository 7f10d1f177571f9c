package partner

import (
	"context"
	"errors"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/event"
	"dari/internal/pg"
	"dari/internal/view"
)

// Revocation says why a key is revoked.
type Revocation struct {
	Compromised bool `json:"compromised,omitempty" doc:"Also ends the keys, page tokens and links that it made, disables the webhook endpoints that it added, and sends its unsent withdrawals to review. It may be sent for a key that is revoked already."`
}

// UndoJob ends what compromised keys have made. That takes locks which a request by those keys may
// hold while it waits for the key's row, so it cannot share the transaction that marks them.
type UndoJob struct {
	PartnerID int64   `json:"partnerId"`
	KeyIDs    []int64 `json:"keyIds"`
}

// Kind names the job to River.
func (UndoJob) Kind() string { return "undo_compromised_keys" }

// OnCompromise adds a step to [Service.Undo], for a package that this one cannot import.
func (s *Service) OnCompromise(step func(ctx context.Context, partnerID int64, keyIDs []int64) error) {
	s.undoSteps = append(s.undoSteps, step)
}

// RevokeKey ends an API key: at once on this process, and within a second on the others.
func (s *Service) RevokeKey(ctx context.Context, who actor.Actor, partnerCode, code string, in Revocation) (view.Key, error) {
	undo, err := s.revoke(ctx, who, partnerCode, code, in)
	s.keys.forget()
	if err != nil {
		return view.Key{}, err
	}
	if in.Compromised { // The job does whatever fails here.
		_ = s.Undo(context.WithoutCancel(ctx), undo)
		_ = s.vault.ReloadRevocations(ctx, s.pool)
	}
	return s.Key(ctx, who, code)
}

func (s *Service) revoke(ctx context.Context, who actor.Actor, partnerCode, code string, in Revocation) (undo UndoJob, err error) {
	if undo.PartnerID, partnerCode, err = s.identify(ctx, who, partnerCode); err != nil {
		return undo, err
	}
	err = s.pool.Tx(ctx, func(tx *pg.Tx) error {
		pg.RegisterKey(ctx, tx, code)
		pg.Queue(tx, (*db.Queries).APIKeyOwnerLock, undo.PartnerID)
		key, err := tx.APIKeyRevoke(ctx, db.APIKeyRevokeParams{Code: code, PartnerID: undo.PartnerID})
		if err != nil || !in.Compromised {
			who.Named().Record(tx, "key.revoke", code, partnerCode)
			return err
		}
		who.Named().Record(tx, "key.compromise", code, partnerCode)
		event.Raise(tx, event.Alert{Kind: view.AlertKeyCompromised, Subject: code, Message: "A partner's API key was revoked as compromised."})
		undo.KeyIDs, err = tx.APIKeyCompromise(ctx, key.ID)
		tx.Enqueue(undo, nil)
		return err
	})
	return undo, err
}

// Undo runs an [UndoJob]. Each step is tried, whatever became of the others.
func (s *Service) Undo(ctx context.Context, job UndoJob) (err error) {
	for _, step := range s.undoSteps {
		err = errors.Join(err, step(ctx, job.PartnerID, job.KeyIDs))
	}
	return errors.Join(err, s.pool.EndpointDisableByKeys(ctx, db.EndpointDisableByKeysParams(job)))
}
