-- The page addresses that a star has had, so that old links still lead to it.
create table former_addresses (
  url_id text primary key,
  star_id uuid not null references items on delete cascade
);
create index former_addresses_star on former_addresses (star_id);
