-- +goose Up

-- What each entry adds to each total of a statement or a checkpoint. A leg's fee names its won, and a withdrawal's has none.
CREATE VIEW entry_amounts AS
SELECT id, partner_id, network, created_at,
       CASE WHEN type = 'CREDIT' THEN amount_usdt END AS credit,
       CASE WHEN type = 'DEBIT' THEN amount_usdt END AS debit,
       CASE WHEN type = 'FEE' THEN amount_usdt END AS fee,
       CASE WHEN type = 'ADJUSTMENT' THEN amount_usdt END AS adjustment,
       CASE WHEN counter_account = 'CHAIN' THEN amount_usdt END AS chain,
       CASE WHEN counter_account = 'P2P' THEN amount_usdt END AS p2p,
       CASE WHEN counter_account = 'LP' THEN amount_usdt END AS lp,
       CASE WHEN counter_account = 'FEES' AND type = 'CREDIT' THEN amount_usdt END AS collected,
       CASE WHEN type = 'FEE' AND amount_krw = 0 THEN amount_usdt END AS withdrawal_fee
FROM ledger_entries;
