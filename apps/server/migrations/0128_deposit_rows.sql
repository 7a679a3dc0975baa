alter table chain_addresses add column credited_block bigint not null default 0;
update chain_addresses set credited_block = final_block from chain_state;
