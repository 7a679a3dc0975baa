-- At most one row. Without it, the environment says which languages are on.
create table language_choice (
  only_row boolean primary key default true check (only_row),
  languages text[] not null,
  default_language text not null
);

-- The operator's own words. `message_key` is a hash of the message's context and English, which is
-- kept so that a row whose message has since changed can still be understood.
create table rewordings (
  language text not null,
  message_key text not null,
  english text not null,
  wording text not null,
  primary key (language, message_key)
);
