alter table assets add left_out text;
