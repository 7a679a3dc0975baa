import type { ChainAsset } from '@houselights/contracts/chain';
import { bigint, boolean, integer, jsonb, numeric, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/platform';

/** One row, written when a worker first reaches the chain. It ties the books to that chain and those keys. */
export const chainState = pgTable('chain_state', {
  id: boolean().primaryKey().default(true),
  chainId: integer().notNull(),
  tokenAddress: text().notNull(),
  tokenDecimals: integer().notNull(),
  publicKey: text().notNull(),
  treasury: text().notNull(),
  /** Nothing in the books rests on a later block. */
  finalBlock: bigint({ mode: 'number' }).notNull(),
  /** Rises with every write of a worker, so that no other acts on what it read before. */
  version: bigint({ mode: 'number' }).notNull().default(0),
  /** Of the tokens that the ledger issued with no chain, those that the treasury has since received. */
  backed: numeric({ mode: 'bigint' }).notNull().default(0n),
  seenAt: instant().notNull(),
});
export type ChainState = typeof chainState.$inferSelect;

/** The deposit addresses, and the treasury, which has no user. */
export const chainAddresses = pgTable('chain_addresses', {
  address: text().primaryKey(),
  keyIndex: integer(),
  userId: uuid(),
  /** What the books know to be there, in the ledger's units. Whatever the chain shows above it is a deposit. */
  token: numeric({ mode: 'bigint' }).notNull().default(0n),
  bnb: numeric({ mode: 'bigint' }).notNull().default(0n),
  /** The block of its last deposit's reading. Whatever had arrived by then is credited. */
  creditedBlock: bigint({ mode: 'number' }).notNull().default(0),
  /** Until then it is read in every round, not only in its turn. */
  watchedUntil: instant(),
});
export type ChainAddress = typeof chainAddresses.$inferSelect;

export const withdrawals = pgTable('withdrawals', {
  id: uuid().primaryKey().defaultRandom(),
  userId: uuid().notNull(),
  key: text().notNull(),
  asset: text().$type<ChainAsset>().notNull(),
  address: text().notNull(),
  /** What leaves the balance, the fee included. */
  amount: numeric({ mode: 'bigint' }).notNull(),
  fee: numeric({ mode: 'bigint' }).notNull(),
  state: text().$type<'queued' | 'signed' | 'completed' | 'returned'>().notNull(),
  createdAt: instant().notNull(),
});
export type Withdrawal = typeof withdrawals.$inferSelect;

export interface Attempt {
  hash: string;
  /** The signed transaction. */
  raw: string;
  gasPriceWei: string;
}

/** Everything that the site has signed. A transfer's attempts share its nonce, so at most one is mined. */
export const chainTransfers = pgTable('chain_transfers', {
  id: uuid().primaryKey().defaultRandom(),
  purpose: text().$type<'withdrawal' | 'sweep' | 'gas'>().notNull(),
  withdrawalId: uuid(),
  sender: text().notNull(),
  recipient: text().notNull(),
  asset: text().$type<ChainAsset>().notNull(),
  amount: numeric({ mode: 'bigint' }).notNull(),
  nonce: integer().notNull(),
  gasLimit: numeric({ mode: 'bigint' }).notNull(),
  /** The newest first. */
  attempts: jsonb().$type<[Attempt, ...Attempt[]]>().notNull(),
  signedAt: instant().notNull(),
  /** Up to this block, the nonce is known to be unused. */
  searchedBlock: bigint({ mode: 'number' }).notNull(),
  state: text().$type<'open' | 'done' | 'failed'>().notNull(),
});
export type ChainTransfer = typeof chainTransfers.$inferSelect;
