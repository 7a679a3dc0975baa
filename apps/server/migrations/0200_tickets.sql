create table tickets (
  id uuid primary key default gen_random_uuid(),
  source text not null check (source in ('order', 'guestList')),
  order_id uuid references orders (id),
  giver_id uuid references users (id),
  position integer not null default 0,
  title text not null,
  title_phrase jsonb,
  item_ids uuid[] not null default '{}',
  lost_item_ids uuid[] not null default '{}',
  goods boolean not null default false,
  access_hours integer check (access_hours > 0),
  period text,
  months integer,
  term_from timestamptz,
  term_until timestamptz,
  token text unique,
  email text,
  email_key text,
  name text,
  note text,
  sent_at timestamptz,
  holder_id uuid references users (id),
  shared_with_id uuid references users (id),
  claimed_at timestamptz,
  withdrawn_at timestamptz,
  created_at timestamptz not null,
  check ((source = 'order') = (order_id is not null))
);
create index tickets_by_order on tickets (order_id) where order_id is not null;
create index tickets_by_giver on tickets (giver_id) where giver_id is not null;
create index tickets_by_holder on tickets (holder_id) where holder_id is not null;
create index tickets_by_sharer on tickets (shared_with_id) where shared_with_id is not null;
create index tickets_by_item on tickets using gin (item_ids);
create unique index tickets_one_a_guest on tickets (item_ids, email_key)
  where source = 'guestList' and withdrawn_at is null;

-- Each purchase so far was one ticket, for its buyer.
insert into tickets (
  id, source, order_id, giver_id, title, title_phrase, item_ids, goods,
  holder_id, claimed_at, withdrawn_at, created_at
)
select o.id, 'order', o.id, o.user_id, o.title, o.title_phrase, array[o.item_id], i.physical,
  o.user_id, o.created_at, case when o.status = 'refunded' then o.created_at end, o.created_at
from orders o join items i on i.id = o.item_id
where o.kind = 'item' and o.delivered and o.status in ('paid', 'shipped', 'refunded');

alter table entitlements
  drop constraint entitlements_pkey,
  add id uuid primary key default gen_random_uuid(),
  add source text not null default 'staff'
    check (source in ('order', 'gift', 'guestList', 'code', 'staff')),
  add ticket_id uuid references tickets (id) on delete cascade,
  add access_hours integer,
  add expires_at timestamptz;

insert into entitlements (user_id, item_id, granted_at, source, ticket_id)
select e.user_id, e.item_id, e.granted_at, 'order', t.id
from entitlements e join tickets t on t.holder_id = e.user_id and t.item_ids[1] = e.item_id
where t.withdrawn_at is null;
delete from entitlements e using entitlements bought
where e.ticket_id is null and bought.ticket_id is not null
  and bought.user_id = e.user_id and bought.item_id = e.item_id;
update entitlements e set source = 'code'
from redemptions r join redeem_codes c on c.code = r.code
where e.ticket_id is null and r.user_id = e.user_id and c.reward ->> 'itemId' = e.item_id::text;

create index entitlements_by_user on entitlements (user_id, item_id);
create unique index entitlements_given_once on entitlements (user_id, item_id) where ticket_id is null;
create unique index entitlements_by_ticket on entitlements (ticket_id, user_id, item_id)
  where ticket_id is not null;

alter table playback_leases add ticket_id uuid;
create index playback_leases_by_ticket on playback_leases (ticket_id) where ticket_id is not null;
