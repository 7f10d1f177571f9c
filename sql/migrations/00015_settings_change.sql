-- +goose Up

-- Changes the columns that a JSON object names, so that no statement has to list the settings.
-- +goose StatementBegin
CREATE FUNCTION change_settings(patch jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    columns text := (SELECT string_agg(quote_ident(name), ', ') FROM jsonb_object_keys(patch) name);
BEGIN
    IF columns IS NOT NULL THEN
        EXECUTE format('UPDATE settings SET (%1$s) = (SELECT %1$s FROM jsonb_populate_record(NULL::settings, $1))', columns)
        USING patch;
    END IF;
END $$;
-- +goose StatementEnd
