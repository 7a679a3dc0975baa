alter table users add column interests_asked boolean not null default false;
