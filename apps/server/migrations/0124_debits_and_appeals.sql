alter table orders
  add settling_at timestamptz,
  add refund_owed boolean not null default false,
  add refunded_from text check (refunded_from in ('paid', 'shipped')),
  add reinstatements integer not null default 0;
