-- A guest has bought or claimed something with an address that nobody has proved. `email_key` stays
-- null, so the address opens nothing, and any number of guests and an account can share it.
alter table users
  add column guest_key text,
  add column adopted_by uuid references users (id);

create index users_guests on users (guest_key) where guest_key is not null;
create index users_adopted on users (adopted_by) where adopted_by is not null;

-- Links and codes that log in whoever reads a mailbox, which need not have an account yet.
create table login_links (
  digest text primary key,
  email text not null,
  email_key text not null,
  code_digest text,
  guest_id uuid references users on delete cascade,
  expires_at timestamptz not null
);

create index login_links_of_address on login_links (email_key);
create index login_links_of_guest on login_links (guest_id) where guest_id is not null;
