alter table programs add held boolean not null default false;

alter table events
  add sound_check boolean not null default false,
  add go_ahead_until timestamptz,
  add awaited_until timestamptz,
  add nudged_for timestamptz,
  add claimed_at timestamptz;

-- A replay has no seats to run out of.
update programs set tickets_left = null where state = 'replay';
