create table favorites (
  user_id uuid not null references users (id),
  item_id uuid not null references items (id) on delete cascade,
  created_at timestamptz not null,
  primary key (user_id, item_id)
);
create index favorites_newest on favorites (user_id, created_at desc);

create table watch_history (
  user_id uuid not null references users (id),
  item_id uuid not null references items (id) on delete cascade,
  position_s double precision not null check (position_s >= 0),
  watched_at timestamptz not null,
  primary key (user_id, item_id)
);
create index watch_history_newest on watch_history (user_id, watched_at desc);

create table views (
  user_id uuid not null references users (id),
  id uuid not null,
  item_id uuid not null references items (id) on delete cascade,
  created_at timestamptz not null,
  primary key (user_id, id)
);
create index views_by_item on views (item_id, created_at);

create table reminders (
  user_id uuid not null references users (id),
  item_id uuid not null references items (id) on delete cascade,
  mailed_for timestamptz,
  primary key (user_id, item_id)
);
create index reminders_by_item on reminders (item_id);

create table comments (
  id uuid primary key default gen_random_uuid(),
  sequence bigint generated always as identity,
  item_id uuid not null references items (id) on delete cascade,
  author_id uuid not null references users (id),
  reply_id uuid references comments (id) on delete cascade,
  message text not null,
  created_at timestamptz not null,
  edited_at timestamptz
);
create index comments_threads on comments (item_id, sequence desc) where reply_id is null;
create index comments_by_item on comments (item_id);
create index comments_replies on comments (reply_id, sequence);
create index comments_by_author on comments (author_id);

create table update_subscribers (
  id uuid primary key default gen_random_uuid(),
  email text not null unique,
  confirmed_at timestamptz,
  mailed_at timestamptz not null
);

create table information_pages (
  slug text primary key,
  title text not null,
  body text not null
);
