-- Which opening of the player saved the position, so that an older one cannot set it back.
alter table watch_history add column viewing_id text;
