-- One piece of news about a star, which may be of several items.
create table announcements (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  star_id uuid not null references items (id) on delete cascade,
  kind text not null check (kind in ('announced', 'live', 'published')),
  sent boolean not null default false,
  created_at timestamptz not null,
  last_at timestamptz not null
);
create index announcements_by_star on announcements (star_id, last_at desc);
create index announcements_unsent on announcements (created_at) where not sent;

-- It outlives its announcement, so that nothing is news twice.
create table announced_items (
  item_id uuid not null references items (id) on delete cascade,
  kind text not null check (kind in ('announced', 'live', 'published', 'startedEarly')),
  announcement_id uuid references announcements (id) on delete set null,
  primary key (item_id, kind)
);
create index announced_items_by_announcement on announced_items (announcement_id);

-- Telling the followers in one way, and how far it has come.
create table deliveries (
  announcement_id uuid not null references announcements (id) on delete cascade,
  way text not null check (way in ('site', 'mail', 'push')),
  last_user_id uuid,
  primary key (announcement_id, way)
);

create table notifications (
  user_id uuid not null references users (id),
  announcement_id uuid not null references announcements (id) on delete cascade,
  read boolean not null default false,
  primary key (user_id, announcement_id)
);
create index notifications_by_announcement on notifications (announcement_id, read);

create table muted_notifications (
  user_id uuid not null references users (id),
  kind text not null check (kind in ('announced', 'live', 'published')),
  way text not null check (way in ('site', 'mail', 'push')),
  primary key (user_id, kind, way)
);

create table push_devices (
  endpoint text primary key,
  user_id uuid not null references users (id),
  session_id uuid not null references sessions (id) on delete cascade,
  p256dh text not null,
  auth text not null
);
create index push_devices_by_user on push_devices (user_id);
create index push_devices_by_session on push_devices (session_id);

create index favorites_by_item on favorites (item_id, user_id);

-- What a site has already shown is not news.
insert into announced_items (item_id, kind)
select id, case kind when 'program' then 'announced' else 'published' end
from items where status = 'withdrawn' or (status = 'published' and listed);

insert into announced_items (item_id, kind)
select item_id, 'live' from programs where state = 'live';
