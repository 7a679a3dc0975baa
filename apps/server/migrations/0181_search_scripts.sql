-- Which letters pg_trgm sees depends on the database's locale: under C, only ASCII. So it is given a
-- sketch, with one ASCII letter or digit for every other character. Few letters of one alphabet share one.
create function search_sketch(words text) returns text language plpgsql immutable strict parallel safe as $$
begin
  if octet_length(words) = length(words) then return words; end if;
  return (
    select string_agg(
      case when ascii(letter) < 128 then letter
      else substr('abcdefghijklmnopqrstuvwxyz0123456789', ascii(letter) % 36 + 1, 1) end, '' order by place)
    from unnest(string_to_array(words, null)) with ordinality as letters (letter, place));
end $$;

create index items_title_sketches on items using gin (search_sketch(search_title) gin_trgm_ops)
  where octet_length(search_title) > length(search_title);

drop index title_words_trigrams;
create index title_words_sketches on title_words using gin (search_sketch(word) gin_trgm_ops);

-- Items whose search columns the server writes again when it starts. A migration that goes with a
-- change to how text is folded fills it anew.
create table search_backlog (item_id uuid primary key);
insert into search_backlog select id from items;
