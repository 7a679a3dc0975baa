alter table redemptions add key text, add reward jsonb;
create unique index redemptions_by_key on redemptions (user_id, key) where key is not null;
