alter table videos add column comments_off boolean not null default false;

-- The websites that may frame an embed. With none, embedding is off.
create table embed_origins (
  origin text primary key,
  position integer not null
);

-- A framed player's right to play one item as one login session.
create table embed_passes (
  digest text not null,
  item_id uuid not null references items on delete cascade,
  session_id uuid not null references sessions on delete cascade,
  primary key (digest, item_id),
  unique (session_id, item_id)
);

create index embed_passes_of_item on embed_passes (item_id);

-- What a host wrote to a show's ticket holders or, with no show, the operator to the newsletter list.
create table mailings (
  id uuid primary key default gen_random_uuid(),
  sequence bigint generated always as identity,
  show_id uuid references items on delete cascade,
  author_id uuid not null references users,
  subject text not null,
  message text not null,
  recipients integer not null,
  sent_at timestamptz not null
);

create index mailings_of_show on mailings (show_id, sequence);
create index mailings_of_author on mailings (author_id);

-- Who is still to get a mailing: a user, or a newsletter subscriber. The row goes as their mail is queued.
create table mailing_backlog (
  mailing_id uuid not null references mailings on delete cascade,
  reader_id uuid not null,
  primary key (mailing_id, reader_id)
);

create table mailing_opt_outs (
  show_id uuid not null references items on delete cascade,
  user_id uuid not null references users on delete cascade,
  primary key (show_id, user_id)
);

create index mailing_opt_outs_of_user on mailing_opt_outs (user_id);
