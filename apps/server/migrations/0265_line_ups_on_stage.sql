-- Who has been shown the current stream key, so that it is replaced when one of them loses the stage.
alter table events add column key_seen_by uuid[] not null default '{}';

-- An item is news once for its own star, and once for each other star of its line-up.
alter table announced_items add column guest_id uuid references items (id) on delete cascade;
alter table announced_items drop constraint announced_items_pkey;
create unique index announced_items_once on announced_items (item_id, kind, coalesce(guest_id, item_id));
create index announced_items_by_guest on announced_items (guest_id) where guest_id is not null;
