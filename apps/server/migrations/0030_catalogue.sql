create extension if not exists pg_trgm;

create table items (
  id uuid primary key default gen_random_uuid(),
  kind text not null
    check (kind in ('video', 'program', 'channel', 'star', 'blog', 'post', 'venue', 'clothes')),
  owner_id uuid references users (id),
  star_id uuid references items (id),
  status text not null default 'draft' check (status in ('draft', 'published', 'withdrawn')),
  listed boolean not null default true,
  title text not null,
  description text not null default '',
  body text,
  category text,
  url_id text constraint items_url_id_key unique,
  location text,
  physical boolean not null default false,
  access text not null default 'free' check (access in ('free', 'subscribers', 'paid')),
  price_cents integer check (price_cents > 0),
  price_coins integer check (price_coins > 0),
  artwork jsonb,
  backdrop jsonb,
  panorama jsonb,
  gallery jsonb not null default '[]',
  featured_rank integer,
  popularity bigint not null default 0,
  search_title text not null,
  search_text text not null,
  published_at timestamptz not null default now(),
  created_at timestamptz not null default now(),
  check ((kind = 'star') = (url_id is not null)),
  check (num_nonnulls(price_cents, price_coins) = case access when 'paid' then 1 else 0 end)
);

create index items_newest on items (kind, published_at desc, id) where status = 'published' and listed;
create index items_popular on items (kind, popularity desc, id) where status = 'published' and listed;
create index items_by_title on items (kind, search_title, id) where status = 'published' and listed;
create index items_by_category on items (kind, category, published_at desc, id) where status = 'published' and listed;
create index items_by_star on items (star_id, kind, published_at desc, id);
create index items_by_owner on items (owner_id, kind, created_at desc);
create index items_featured on items (featured_rank) where featured_rank is not null;
create index items_title_trigrams on items using gin (search_title gin_trgm_ops);
create index items_words on items using gin (to_tsvector('simple', search_text));

alter table users add foreign key (linked_artist_id) references items (id);

create table videos (
  item_id uuid primary key references items (id) on delete cascade,
  asset_id uuid references assets (id),
  preview_asset_id uuid references assets (id),
  duration_s double precision not null default 0,
  projection text not null default 'flat' check (projection in ('flat', '360')),
  has_captions boolean not null default false
);
create index videos_by_asset on videos (asset_id);

create table programs (
  item_id uuid primary key references items (id) on delete cascade,
  state text not null default 'upcoming'
    check (state in ('upcoming', 'live', 'replay', 'ended', 'cancelled')),
  starts_at timestamptz not null,
  timezone text not null,
  venue_id uuid references items (id),
  tickets_left integer constraint programs_tickets_left_check check (tickets_left >= 0),
  asset_id uuid references assets (id),
  preview_asset_id uuid references assets (id)
);
create index programs_by_state on programs (state, starts_at);
create index programs_by_venue on programs (venue_id);

create table channel_videos (
  channel_id uuid not null references items (id) on delete cascade,
  video_id uuid not null references items (id) on delete cascade,
  primary key (channel_id, video_id)
);
create index channel_videos_by_video on channel_videos (video_id);

create table clothes_stock (
  item_id uuid not null references items (id) on delete cascade,
  size text not null,
  position integer not null,
  stock integer not null constraint clothes_stock_stock_check check (stock >= 0),
  primary key (item_id, size)
);
