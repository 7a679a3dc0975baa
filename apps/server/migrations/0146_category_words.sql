-- Typos are tried against the words of categories too.
insert into title_words
select distinct fresh from (select distinct category from items) categories,
  regexp_split_to_table(lower(category), '[^[:alnum:]]+') fresh
where fresh <> '' and not exists (select from title_words where word = fresh);

create function note_category_words() returns trigger language plpgsql set enable_seqscan = off as $$
begin
  insert into title_words
  select distinct fresh from regexp_split_to_table(lower(new.category), '[^[:alnum:]]+') fresh
  where fresh <> '' and not exists (select from title_words where word = fresh);
  return null;
end $$;

create trigger note_category_words after insert or update of category on items
  for each row when (new.category is not null) execute function note_category_words();
