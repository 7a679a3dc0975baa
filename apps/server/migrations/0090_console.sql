alter table users add suspended_at timestamptz;
alter table information_pages add published boolean not null default true;

create table item_marks (
  item_id uuid primary key references items (id) on delete cascade,
  taken_down boolean not null default false,
  deleted boolean not null default false
);

create table artist_applications (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users (id),
  title text not null,
  url_id text not null,
  category text not null,
  bio text not null,
  website text not null,
  status text not null default 'pending' check (status in ('pending', 'approved', 'declined')),
  created_at timestamptz not null
);
create unique index applications_one_pending on artist_applications (user_id) where status = 'pending';
create unique index applications_address_held on artist_applications (url_id) where status = 'pending';

create table reports (
  id uuid primary key default gen_random_uuid(),
  reporter_id uuid not null references users (id),
  subject text not null check (subject in ('comment', 'item')),
  target_id uuid not null,
  item_id uuid references items (id) on delete set null,
  item_title text not null,
  author_id uuid references users (id),
  message text,
  reason text not null,
  note text not null,
  status text not null default 'open' check (status in ('open', 'removed', 'dismissed')),
  created_at timestamptz not null
);
create unique index reports_once on reports (target_id, reporter_id) where status = 'open';

create table site_settings (
  section text primary key,
  value jsonb not null
);

create table home_shelves (
  id text primary key default gen_random_uuid(),
  position integer not null,
  title text not null,
  kind text not null,
  sort text not null default '',
  category text not null default '',
  published boolean not null default true
);
insert into home_shelves (id, position, title, kind, sort) values
  ('popular', 1, 'Trending now', 'video', 'popular'),
  ('programs', 2, 'On stage', 'program', ''),
  ('stars', 3, 'Stars', 'star', 'popular'),
  ('newest', 4, 'Just added', 'video', ''),
  ('channels', 5, 'Channels', 'channel', ''),
  ('venues', 6, 'Venues', 'venue', ''),
  ('clothes', 7, 'Clothes', 'clothes', ''),
  ('blogs', 8, 'From the blog', 'blog', '');

create table audit_entries (
  id bigint generated always as identity primary key,
  admin_id uuid not null references users (id),
  action text not null,
  subject text not null,
  -- Named when the log is read, so that an erased account leaves no name behind.
  person_id uuid references users (id),
  finished boolean not null default false,
  at timestamptz not null
);

create index orders_by_day on orders (created_at) where status in ('paid', 'shipped');
create index views_by_day on views (created_at);
