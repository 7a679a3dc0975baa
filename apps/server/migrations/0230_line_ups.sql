-- The subject is an item or an offer. An item's default offer has the item's own id.
create table line_ups (
  subject_id uuid not null,
  star_id uuid not null references items on delete cascade,
  parts integer not null check (parts > 0),
  position integer not null,
  by_operator boolean not null default false,
  primary key (subject_id, star_id)
);
create index line_ups_by_star on line_ups (star_id);
create index users_by_star on users (linked_artist_id) where linked_artist_id is not null;

-- A star with no row has the site's usual percentage.
create table artist_terms (
  star_id uuid primary key references items on delete cascade,
  operator_percent integer not null check (operator_percent between 0 and 100)
);

-- The channels and venues whose price goes to the artists in them.
create table shared_collections (item_id uuid primary key references items on delete cascade);
