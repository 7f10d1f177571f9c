package bank

import (
	"context"
	"errors"
	"time"

	"dari/internal/pg"
	"dari/internal/trade"
	"dari/internal/vault"
)

const forgetTimeout = 20 * time.Second

func (s *Service) disconnect(ctx context.Context, connectedID, bankCode string) error {
	if s.codef == nil {
		return errNotConfigured
	}
	ctx, cancel := context.WithTimeout(ctx, forgetTimeout)
	defer cancel()
	return s.codef.Disconnect(ctx, connectedID, bankCode)
}

// Forget runs a [trade.ForgetLoginJob].
func (s *Service) Forget(ctx context.Context, job trade.ForgetLoginJob) error {
	ended, err := s.pool.BankConnectionGet(ctx, job.ConnectionID)
	if pg.NoRows(err) {
		return nil
	} else if err != nil {
		return err
	}
	id, err := s.vault.Open(vault.PurposeBankConnection, ended.ConnectionSealed)
	if err != nil {
		return err
	}
	if err := s.disconnect(ctx, string(id), ended.BankCode); err != nil {
		return errors.New("CODEF did not forget the login: " + reason(err))
	}
	return s.pool.BankConnectionDelete(ctx, job.ConnectionID)
}

// EndIdle stops watching the cards that closed a day ago. It then ends the connections to accounts that
// their sellers have left, if no card needs them.
func (s *Service) EndIdle(ctx context.Context) error {
	const batch, mostBatches = 1000, 1000
	for range mostBatches {
		ended, err := s.pool.CardUnwatchOld(ctx, batch)
		if err != nil {
			return err
		}
		if ended < batch {
			break
		}
	}
	return s.pool.Tx(ctx, func(tx *pg.Tx) error {
		ids, err := tx.BankConnectionEndIdle(ctx)
		for _, id := range ids {
			tx.Enqueue(trade.ForgetLoginJob{ConnectionID: id}, nil)
		}
		return err
	})
}
