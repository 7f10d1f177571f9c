-- +goose Up
CREATE TABLE api_keys (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code       text   NOT NULL UNIQUE,
    partner_id bigint NOT NULL REFERENCES partners,
    name       text   NOT NULL,
    key_hash   bytea  NOT NULL UNIQUE,
    hint       text   NOT NULL, -- the key's last characters, to tell keys apart
    revoked_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX api_keys_partner ON api_keys (partner_id, id);

CREATE TABLE operator_tokens (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code       text  NOT NULL UNIQUE,
    name       text  NOT NULL,
    token_hash bytea NOT NULL UNIQUE,
    hint       text  NOT NULL,
    revoked_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now()
);
