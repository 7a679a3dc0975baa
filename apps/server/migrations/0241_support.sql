create table sent_mails (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  user_id uuid not null references users (id) on delete cascade,
  recipient text not null,
  recipient_key text not null,
  subject text not null,
  state text not null check (state in ('queued', 'sent', 'retrying', 'failed')),
  problem text,
  sealed text,
  at timestamptz not null
);

create index sent_mails_by_user on sent_mails (user_id);
create index sent_mails_by_address on sent_mails (recipient_key);
create index sent_mails_by_age on sent_mails (at);

-- An act on the command line has no account, and an unconfirmed account can be dropped.
alter table audit_entries
  alter column admin_id drop not null,
  drop constraint audit_entries_person_id_fkey,
  add foreign key (person_id) references users (id) on delete set null;
