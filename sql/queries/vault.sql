-- name: SigningKeyCreate :exec
INSERT INTO signing_key (key_sealed) VALUES (@key_sealed) ON CONFLICT DO NOTHING;

-- name: SigningKeyGet :one
SELECT key_sealed FROM signing_key;

-- name: BankAccountCreate :exec
INSERT INTO bank_accounts (bank_code, holder_name, number_sealed, fingerprint)
VALUES (@bank_code, @holder_name, @number_sealed, @fingerprint)
ON CONFLICT ON CONSTRAINT bank_accounts_once DO NOTHING;

-- name: BankAccountFind :one
SELECT a.id, EXISTS (SELECT FROM blocked_accounts b WHERE b.fingerprint = a.fingerprint) AS blocked
FROM bank_accounts a WHERE a.fingerprint = @fingerprint AND a.holder_name = @holder_name;

-- name: BankAccountShow :one
WITH logged AS (
    INSERT INTO account_showings (account_id, viewer, subject) VALUES (@account_id, @viewer, @subject)
)
SELECT a.* FROM bank_accounts a WHERE a.id = @account_id;
