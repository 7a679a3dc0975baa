-- The message and values behind a stored sentence, so that each reader gets it in their language.
-- The English beside it stays: searches read it, and older rows have nothing else.
alter table orders add title_phrase jsonb, add problem_phrase jsonb, add card_words jsonb;
alter table transactions add title_phrase jsonb;
alter table events add problem_phrase jsonb;
alter table code_requests add purpose_phrase jsonb;
alter table audit_entries add action_phrase jsonb, add subject_phrase jsonb;

-- The language in which a guest signed up.
alter table update_subscribers add language text;
