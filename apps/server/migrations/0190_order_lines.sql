alter table ledger_accounts
  drop constraint ledger_accounts_kind_check,
  add constraint ledger_accounts_kind_check check (kind in
    ('user', 'debt', 'escrow', 'float', 'revenue', 'tax', 'withdrawing', 'gas', 'outside', 'issued'));

alter table orders
  add offer_id uuid,
  add quantity integer not null default 1 check (quantity > 0),
  add gift boolean not null default false,
  add discount_id uuid,
  add discount_code text,
  add discount_cents integer not null default 0,
  add currency text default 'USD',
  add country text,
  add business jsonb,
  add tax_included boolean not null default true,
  add reverse_charge boolean not null default false,
  add consent jsonb,
  add recurring jsonb,
  add card_parts jsonb not null default '[]';
alter table orders alter currency drop default;

create table order_lines (
  id uuid primary key default gen_random_uuid(),
  order_id uuid not null references orders (id) on delete cascade,
  position integer not null,
  title text not null,
  title_phrase jsonb,
  item_id uuid references items (id),
  goods text not null check (goods in ('digital', 'physical', 'postage', 'untaxed')),
  quantity integer not null default 1,
  size text,
  amount numeric(78, 0) not null default 0 check (amount >= 0),
  tax numeric(78, 0) not null default 0 check (tax between 0 and amount),
  tax_rate_ppm integer,
  cents bigint,
  tax_cents bigint,
  refunded_amount numeric(78, 0) not null default 0 check (refunded_amount between 0 and amount),
  refunded_tax numeric(78, 0) not null default 0 check (refunded_tax between 0 and tax),
  escrow boolean not null default false,
  escrowed boolean not null default false,
  reversed_by text,
  unique (order_id, position)
);
create index order_lines_by_item on order_lines (item_id) where item_id is not null;

create table order_shares (
  line_id uuid not null references order_lines (id) on delete cascade,
  payee_id uuid not null references users (id),
  amount numeric(78, 0) not null default 0 check (amount >= 0),
  refunded_amount numeric(78, 0) not null default 0 check (refunded_amount between 0 and amount),
  primary key (line_id, payee_id)
);
create index order_shares_by_payee on order_shares (payee_id);

create table order_postings (
  id bigint generated always as identity primary key,
  order_id uuid not null references orders (id),
  line_id uuid not null references order_lines (id),
  ref text not null,
  kind text not null check (kind in ('payment', 'refund', 'reinstatement')),
  amount numeric(78, 0) not null default 0,
  tax numeric(78, 0) not null default 0,
  shares jsonb not null,
  cents bigint,
  tax_cents bigint,
  escrowed boolean not null,
  created_at timestamptz not null,
  unique (line_id, ref)
);
create index order_postings_by_order on order_postings (order_id, id);
create index order_postings_by_date on order_postings (created_at, id);

-- Each earlier order is one line, with the order's own id.
insert into order_lines (id, order_id, position, title, title_phrase, item_id, goods, size, amount,
  cents, tax_cents, refunded_amount, escrow, escrowed, reversed_by)
select id, id, 0, title, title_phrase, item_id,
  case
    when kind in ('donation', 'topUp') then 'untaxed'
    when shipment is not null or 'shipped' in (status, refunded_from) then 'physical'
    else 'digital' end,
  shipment ->> 'size', amount,
  case when method = 'card' then amount end, case when method = 'card' then 0 end,
  refunded_amount, kind = 'item', escrowed,
  case when status = 'refunded' then
    'refund:' || id || ':' || amount || case when reinstatements > 0 then ':' || reinstatements else '' end
  end
from orders;

insert into order_shares (line_id, payee_id, amount, refunded_amount)
select id, payee_id, payee_amount, coalesce(div(payee_amount * refunded_amount, nullif(amount, 0)), 0)
from orders where payee_id is not null;

-- Its postings are read from the ledger. The buyer's entry is the whole of each, and the payee's
-- part was rounded down from the running total.
with moved as (
  select o.id, t.key, t.created_at, o.method, o.payee_id, o.payee_amount, o.amount as price,
    case split_part(t.key, ':', 1) when 'order' then 'payment' when 'refund' then 'refund'
      else 'reinstatement' end as kind,
    -e.amount as amount,
    case when t.key like 'order:%' then 0
      else (regexp_match(t.key, 'refund:[^:]+:([0-9]+)'))[1]::numeric end as total,
    exists (select from ledger_entries x
      where x.transfer_id = t.id and x.account_id like '%:escrow:%') as escrowed
  from ledger_transfers t
  join orders o on o.id::text = substring(t.key from '^(?:order|refund|undo:refund):([^:]+)')
  join ledger_entries e on e.transfer_id = t.id and e.account_id = case o.method
    when 'card' then 'site:outside:cents'
    when 'bnb' then o.user_id || ':user:bnb'
    else o.user_id || ':user:token' end
  where o.amount > 0
)
insert into order_postings (order_id, line_id, ref, kind, amount, shares, cents, tax_cents, escrowed, created_at)
select id, id, key, kind, amount,
  case when payee_id is null then '[]'::jsonb else jsonb_build_array(jsonb_build_object(
    'payeeId', payee_id,
    'amount', (case when kind = 'payment' then payee_amount else sign(amount) *
      (div(payee_amount * total, price) - div(payee_amount * (total - abs(amount)), price)) end
    )::numeric(78, 0)::text)) end,
  case when method = 'card' then amount end, case when method = 'card' then 0 end,
  escrowed, created_at
from moved order by created_at, kind, total;
