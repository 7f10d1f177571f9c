-- +goose Up

ALTER TABLE members
    ADD COLUMN telegram_linked    boolean NOT NULL DEFAULT false, -- the seller chose the chat, not the partner
    ADD COLUMN notices_refused_at timestamptz;

-- A /start link that a seller has asked for, and not yet opened.
CREATE TABLE telegram_links (
    member_id    bigint PRIMARY KEY REFERENCES members,
    payload_hash bytea NOT NULL UNIQUE,
    expires_at   timestamptz NOT NULL
);

-- Telegram lets one caller at a time read a bot's updates.
CREATE TABLE telegram_reader (
    singleton   boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    next_offset bigint NOT NULL DEFAULT 0,
    busy_until  timestamptz NOT NULL DEFAULT 'epoch'
);
INSERT INTO telegram_reader DEFAULT VALUES;

-- The latest messages to each chat, newest first, for all processes to keep within Telegram's limits.
-- Losing them in a crash costs a 429 at worst.
CREATE UNLOGGED TABLE telegram_paces (
    chat       text PRIMARY KEY,
    sent_at    timestamptz[] NOT NULL,
    held_until timestamptz NOT NULL DEFAULT 'epoch'
);
