alter table users add column staff text[] not null default '{}'
  check (staff <@ array['producer', 'moderator', 'support', 'finance', 'editor']);

alter table audit_entries
  add column changes jsonb,
  add column amount jsonb;

create index audit_entries_by_person on audit_entries (person_id, id) where person_id is not null;
