-- A payment is shared at the percentage that stood when it was made.
create table pool_percents (
  id integer primary key generated always as identity,
  since timestamptz not null,
  percent integer not null check (percent between 0 and 100)
);

create table pool_months (month text primary key, closed_at timestamptz not null);

-- With no payee, it stayed with the operator. What a refund took back is below zero.
create table pool_parts (
  month text not null references pool_months,
  order_id uuid not null references orders,
  payee_id uuid references users,
  amount numeric not null
);
create index pool_parts_by_order on pool_parts (order_id);
create index pool_parts_by_month on pool_parts (month);
