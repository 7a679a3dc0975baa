-- Mail that the demo shows in place of sending it.
create table inbox_messages (
  id bigint generated always as identity primary key,
  recipient text not null,
  recipient_key text not null,
  subject text not null,
  text text not null,
  html text not null,
  sent_at timestamptz not null
);

create index inbox_by_recipient on inbox_messages (recipient_key, id);
