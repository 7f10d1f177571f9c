// Package vault holds a process's keys, and stores and shows bank accounts with them.
package vault

import (
	"context"
	"errors"
	"fmt"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/pg"
	"dari/internal/secret"
	"dari/internal/view"
)

// What a sealed value is for. One sealed for one purpose does not open for another.
const (
	purposeSigningKey     = "signing key"
	purposeAccountNumber  = "account number"
	PurposeAuthenticator  = "authenticator key"
	PurposeWebhookSecret  = "webhook secret"
	PurposeBankConnection = "bank connection"
)

// Vault seals values under the secret key, and signs under the database's own signing key.
type Vault struct {
	*secret.Keyring
	*secret.Signer
	revoked *revocations
}

// Unlock reads the signing key, making it on first use. It fails if the secret key is the wrong one.
func Unlock(ctx context.Context, pool *pg.Pool, keys *secret.Keyring) (*Vault, error) {
	if err := pool.SigningKeyCreate(ctx, keys.Seal(purposeSigningKey, secret.NewSignerKey())); err != nil {
		return nil, err
	}
	sealed, err := pool.SigningKeyGet(ctx)
	if err != nil {
		return nil, err
	}
	key, err := keys.Open(purposeSigningKey, sealed)
	if err != nil {
		return nil, errors.New("DARI_SECRET_KEY is not the key that this database was encrypted with")
	}
	signer, err := secret.NewSigner(key)
	if err != nil {
		return nil, err
	}
	v := &Vault{Keyring: keys, Signer: signer, revoked: newRevocations()}
	return v, v.ReloadRevocations(ctx, pool)
}

// SaveAccount returns the id of the row for an account whose fields are already clean.
func (v *Vault) SaveAccount(ctx context.Context, tx *pg.Tx, account view.Account) (id int64, err error) {
	saved, err := v.SavePayee(ctx, tx, account)
	return saved.ID, err
}

// SavePayee is [Vault.SaveAccount] that also says whether the operator has blocked the account.
func (v *Vault) SavePayee(ctx context.Context, tx *pg.Tx, account view.Account) (db.BankAccountFindRow, error) {
	fingerprint := v.AccountFingerprint(account.BankCode, account.AccountNumber)
	pg.Queue(tx, (*db.Queries).BankAccountCreate, db.BankAccountCreateParams{
		BankCode:     account.BankCode,
		HolderName:   account.HolderName,
		NumberSealed: v.Seal(purposeAccountNumber, []byte(account.AccountNumber)),
		Fingerprint:  fingerprint,
	})
	return tx.BankAccountFind(ctx, db.BankAccountFindParams{Fingerprint: fingerprint, HolderName: account.HolderName})
}

// AccountFingerprint is the same for every row of one bank account.
func (v *Vault) AccountFingerprint(bankCode, number string) []byte {
	return v.Fingerprint(purposeAccountNumber, []byte(bankCode), []byte(number))
}

// ShowAccount reads an account for display, and logs who saw it as part of what.
func (v *Vault) ShowAccount(ctx context.Context, q *db.Queries, who actor.Actor, accountID int64, subject string) (*view.Account, error) {
	row, err := q.BankAccountShow(ctx, db.BankAccountShowParams{AccountID: accountID, Viewer: who.String(), Subject: subject})
	if err != nil {
		return nil, err
	}
	return v.OpenAccount(row)
}

// OpenAccount decrypts a row. If a person will see it, the query that read it logs the showing.
func (v *Vault) OpenAccount(row db.BankAccount) (*view.Account, error) {
	number, err := v.Open(purposeAccountNumber, row.NumberSealed)
	if err != nil {
		return nil, fmt.Errorf("bank account %d: %w", row.ID, err)
	}
	return &view.Account{BankCode: row.BankCode, AccountNumber: string(number), HolderName: row.HolderName}, nil
}
