-- Every word that a title has had. Typos are looked up here, because words grow far more slowly than titles.
-- It has no unique key, so that two writers never wait for each other; a repeated word does no harm.
create table title_words (word text not null);
insert into title_words select distinct unnest(string_to_array(search_title, ' ')) from items;
create index title_words_known on title_words (word);
create index title_words_trigrams on title_words using gin (word gin_trgm_ops);

-- Its plan is kept, and one made while the table was small would read all of it for every later title.
create function note_title_words() returns trigger language plpgsql set enable_seqscan = off as $$
begin
  insert into title_words
  select distinct fresh from unnest(string_to_array(new.search_title, ' ')) fresh
  where not exists (select from title_words where word = fresh);
  return null;
end $$;

create trigger note_title_words after insert or update of search_title on items
  for each row execute function note_title_words();
