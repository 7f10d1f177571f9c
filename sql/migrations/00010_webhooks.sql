-- +goose Up
CREATE TYPE endpoint_status AS ENUM ('ENABLED', 'DISABLED', 'GONE', 'DELETED');

CREATE TABLE webhook_endpoints (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code              text   NOT NULL UNIQUE,
    partner_id        bigint REFERENCES partners, -- none: the operator's
    url               text   NOT NULL,
    description       text   NOT NULL,
    event_types       text[] NOT NULL, -- empty: all
    status            endpoint_status NOT NULL DEFAULT 'ENABLED',
    secret_sealed     bytea  NOT NULL,
    -- After a rotation, the secret before also signs for a while.
    old_secret_sealed bytea,
    old_secret_until  timestamptz,
    -- One job at a time sends to an endpoint: the one with the latest run. No other is started
    -- before busy_until, which a live job keeps ahead of the clock.
    run               bigint NOT NULL DEFAULT 0,
    busy_until        timestamptz NOT NULL DEFAULT now(),
    created_at        timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 50);
CREATE INDEX webhook_endpoints_owner ON webhook_endpoints (coalesce(partner_id, 0), id) WHERE status <> 'DELETED';

CREATE TYPE delivery_status AS ENUM ('PENDING', 'DELIVERED', 'FAILED');

-- The queue and the log in one. It has no foreign keys, which would cost more than the row does.
CREATE TABLE webhook_deliveries (
    endpoint_id  bigint NOT NULL,
    event_id     bigint NOT NULL,
    status       delivery_status NOT NULL DEFAULT 'PENDING',
    attempts     integer NOT NULL DEFAULT 0,
    due_at       timestamptz DEFAULT now(),
    -- The latest attempt.
    attempted_at timestamptz,
    http_status  integer NOT NULL DEFAULT 0,
    duration_ms  integer NOT NULL DEFAULT 0,
    error        text    NOT NULL DEFAULT '',
    PRIMARY KEY (endpoint_id, event_id),
    CONSTRAINT webhook_deliveries_state CHECK ((status = 'PENDING') = (due_at IS NOT NULL))
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 100000, vacuum_index_cleanup = on);
CREATE INDEX webhook_deliveries_due ON webhook_deliveries (endpoint_id, due_at, event_id) WHERE due_at IS NOT NULL;
CREATE INDEX webhook_deliveries_troubled ON webhook_deliveries (endpoint_id, event_id) WHERE error <> '';
