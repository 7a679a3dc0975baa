-- The newest generation whose access token has been seen: its refresh was certainly answered.
alter table sessions add used_generation integer not null default 0;
update sessions set used_generation = generation;
