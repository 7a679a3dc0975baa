alter table orders add access_hours integer check (access_hours > 0);
