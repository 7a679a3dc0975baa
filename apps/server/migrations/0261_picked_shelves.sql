-- A picked shelf holds these items, in this order. An id may outlive its item.
alter table home_shelves
  add column picked boolean not null default false,
  add column item_ids uuid[] not null default '{}';
