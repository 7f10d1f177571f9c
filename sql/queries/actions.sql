-- name: ActionRecord :exec
INSERT INTO actions (actor, action, subject, detail, changes) VALUES (@actor, @action, @subject, @detail, @changes);

-- name: ActionList :many
SELECT * FROM actions WHERE id < @before ORDER BY id DESC LIMIT @row_limit;

-- name: ActionListAbout :many
SELECT * FROM actions WHERE subject = ANY(ARRAY[@subject::text]) AND id < @before
ORDER BY subject DESC, id DESC LIMIT @row_limit;
