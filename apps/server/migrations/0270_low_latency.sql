-- The connection that is writing a take, and where other processes can follow it.
alter table takes add column source jsonb;

-- Viewers saw the start of this segment before the stream changed, and the next part shows it again.
alter table take_segments add column repeated boolean not null default false;
