-- +goose Up

CREATE INDEX wallet_transfers_from ON wallet_transfers (search_key(from_address), id);
CREATE INDEX wallet_transfers_to ON wallet_transfers (search_key(to_address), id);
