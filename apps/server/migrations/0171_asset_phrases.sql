-- The messages and values behind what an owner is told of a conversion. Older rows have only the English.
alter table assets add failure_phrase jsonb, add left_out_phrases jsonb;
