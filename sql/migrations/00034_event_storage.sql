-- +goose Up

-- The events of orders and legs are most of what a trade stores, so they are compressed into packed.
-- data then has only what SQL reads, if anything.
ALTER TABLE event_outbox ADD COLUMN packed bytea;
ALTER TABLE event_outbox ALTER data DROP NOT NULL;
ALTER TABLE events ADD COLUMN packed bytea;
ALTER TABLE events ALTER data DROP NOT NULL;
ALTER TABLE events ADD CONSTRAINT events_content CHECK (num_nonnulls(data, packed) > 0) NOT VALID;

-- NULL keeps them for good.
ALTER TABLE settings ADD COLUMN keep_events_days integer CHECK (keep_events_days BETWEEN 1 AND 36500);
ALTER TABLE settings ADD COLUMN keep_evidence_days integer CHECK (keep_evidence_days BETWEEN 1 AND 36500);

CREATE FUNCTION events_kept_since() RETURNS timestamptz LANGUAGE sql STABLE
    AS 'SELECT now() - make_interval(days => keep_events_days) FROM settings';
CREATE FUNCTION evidence_kept_since() RETURNS timestamptz LANGUAGE sql STABLE
    AS 'SELECT now() - make_interval(days => keep_evidence_days) FROM settings';
-- A file may go once its case ended, and any refund was paid, long enough ago.
CREATE FUNCTION evidence_expired(file_id bigint) RETURNS boolean LANGUAGE sql STABLE
    AS 'SELECT EXISTS (
            SELECT FROM evidence e JOIN cases c ON c.id = e.case_id
            WHERE e.id = file_id AND c.resolved_at < evidence_kept_since()
              AND (c.refund_krw IS NULL OR c.refund_paid_at < evidence_kept_since()))';

-- The database still refuses to delete anything that the settings keep.
DROP TRIGGER events_append_only ON events;
CREATE TRIGGER events_append_only BEFORE UPDATE OR TRUNCATE ON events EXECUTE FUNCTION refuse_change();
CREATE TRIGGER events_kept BEFORE DELETE ON events WHEN (events_kept_since() IS NULL) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER events_kept_long_enough BEFORE DELETE ON events FOR EACH ROW
    WHEN (OLD.created_at >= events_kept_since()) EXECUTE FUNCTION refuse_change();
DROP TRIGGER evidence_chunks_append_only ON evidence_chunks;
CREATE TRIGGER evidence_chunks_append_only BEFORE UPDATE OR TRUNCATE ON evidence_chunks EXECUTE FUNCTION refuse_change();
CREATE TRIGGER evidence_chunks_kept BEFORE DELETE ON evidence_chunks WHEN (evidence_kept_since() IS NULL) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER evidence_chunks_kept_long_enough BEFORE DELETE ON evidence_chunks FOR EACH ROW
    WHEN (NOT evidence_expired(OLD.evidence_id)) EXECUTE FUNCTION refuse_change();
-- Deleting an event checks its foreign key.
CREATE INDEX webhook_deliveries_of_event ON webhook_deliveries (event_id);

ALTER TYPE halt_cause ADD VALUE 'RESTORE';
