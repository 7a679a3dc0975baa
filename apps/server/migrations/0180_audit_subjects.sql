-- What an act was about, as a message and its values. Where it is null, `subject` is shown.
alter table audit_entries add column about jsonb;
