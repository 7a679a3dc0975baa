create table owed_refunds (
  item_id uuid not null references items (id),
  order_id uuid not null references orders (id) on delete cascade,
  why text not null,
  title text not null,
  with_news boolean not null,
  primary key (item_id, order_id)
);
create index owed_refunds_by_order on owed_refunds (order_id);

create table mail_batches (
  id uuid primary key,
  reader_ids uuid[] not null,
  facts jsonb not null
);
