-- +goose Up

-- An advertiser has room for one link, and that is what makes it serial.
CREATE TABLE advertisers (
    partner_id       bigint PRIMARY KEY REFERENCES partners,
    enabled          boolean NOT NULL,
    chat_id          text    NOT NULL,
    wait_seconds     integer NOT NULL CHECK (wait_seconds >= 0),
    partner_user_id  text    NOT NULL, -- empty: each buyer signs in

    -- Counts the jobs that it has been given. Only the latest may write.
    turn             bigint NOT NULL DEFAULT 0,
    -- No turn starts before this: a job is at work, or the last post failed.
    due_at           timestamptz NOT NULL DEFAULT now(),
    failures         integer NOT NULL DEFAULT 0,
    last_error       text    NOT NULL DEFAULT '',

    -- The current link, and its post once Telegram has answered.
    link_id          bigint REFERENCES matching_links,
    post_chat_id     text   NOT NULL DEFAULT '',
    post_message_id  bigint,
    -- The order from the last link, which must close before the next.
    deposit_order_id bigint REFERENCES deposit_orders,

    used             bigint NOT NULL DEFAULT 0,
    expired          bigint NOT NULL DEFAULT 0,
    cancelled        bigint NOT NULL DEFAULT 0,
    CONSTRAINT advertisers_chat CHECK (chat_id <> '' OR NOT enabled),
    CONSTRAINT advertisers_post CHECK (link_id IS NOT NULL OR post_message_id IS NULL)
) WITH (fillfactor = 50);
CREATE INDEX advertisers_working ON advertisers (partner_id) WHERE enabled OR link_id IS NOT NULL;

-- What an advertiser has to do now: withdraw its link, count one that has ended, or post the next.
CREATE VIEW advertiser_states AS
SELECT a.partner_id,
       -- The link is live, but nobody knows of a post for it, or the terms have changed since.
       coalesce(k.status = 'ACTIVE' AND (a.post_message_id IS NULL OR NOT a.enabled
                OR a.post_chat_id <> a.chat_id OR k.partner_user_id <> a.partner_user_id), false)::boolean AS unwanted,
       coalesce(k.status <> 'ACTIVE', false)::boolean AS ended,
       -- These are subqueries because a join might be planned as a walk through all open orders.
       (a.enabled AND a.link_id IS NULL
        AND (SELECT d.closed_at IS NULL FROM deposit_orders d WHERE d.id = a.deposit_order_id) IS NOT TRUE
        AND (SELECT true FROM deposit_orders d
             WHERE d.partner_id = a.partner_id AND d.partner_user_id = a.partner_user_id AND d.closed_at IS NULL) IS NULL
       )::boolean AS free
FROM advertisers a LEFT JOIN matching_links k ON k.id = a.link_id;
