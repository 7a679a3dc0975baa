import type { Page } from '@houselights/contracts/api';
import { voice, type Voice } from '@houselights/contracts/i18n';
import type { InvoiceLinks } from '@houselights/contracts/tax';
import type {
  Transaction,
  TransactionKind,
  TransactionStatus,
} from '@houselights/contracts/wallet';
import { and, count, desc, eq, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { Paging } from '../../platform/http';
import { preparedWrite, type Db, type Slots, type Tx } from '../../platform/platform';
import { inVoice, spoken, titled, titleOf, type Words } from '../../platform/languages';
import { transactions } from './tables';

export type NewTransaction = Omit<typeof transactions.$inferInsert, 'title' | 'titlePhrase'> & {
  title: Words;
};

export interface TransactionQuery {
  userId: string;
  kind?: TransactionKind | undefined;
  status?: TransactionStatus | undefined;
}

/** The invoice or credit note of each row that has one, by its `ref`. */
export type LinksOf = (
  db: Db,
  userId: string,
  refs: string[],
) => Promise<Map<string, InvoiceLinks>>;

/** Counting stops this far past the page, so that a long history costs no more than a short one. */
const COUNTED_AHEAD = 1000;
const BATCH_ROWS = 1000;
const NEWEST_FIRST = [desc(transactions.createdAt), desc(transactions.id)];

const putRow = preparedWrite(transactions, (db, row: Slots<typeof transactions.$inferInsert>) => {
  const { createdAt: _first, ...replaced } = row;
  const set = Object.fromEntries(
    Object.keys(replaced).map((name) => [name, sql`excluded.${sql.identifier(toSnakeCase(name))}`]),
  );
  return db
    .insert(transactions)
    .values(row)
    .onConflictDoUpdate({ target: [transactions.ref, transactions.userId], set });
});

/** Adds a row to a user's statement. Under a `ref` that they have, it replaces the row and keeps its date. */
export async function recordTransaction(tx: Tx, line: NewTransaction): Promise<void> {
  await putRow(tx, { ...line, ...titled(line.title) });
}

export async function updateTransaction(
  tx: Tx,
  ref: string | string[],
  changes: Partial<Pick<NewTransaction, 'status' | 'txHash'>>,
): Promise<void> {
  await tx
    .update(transactions)
    .set(changes)
    .where(sql`${transactions.ref} = any(${sql.param([ref].flat())}::text[])`);
}

/** Adds to the amount of a row. */
export async function adjustTransaction(
  tx: Tx,
  ref: string,
  userId: string,
  by: bigint,
): Promise<void> {
  await tx
    .update(transactions)
    .set({ amount: sql`${transactions.amount} + ${String(by)}` })
    .where(and(eq(transactions.ref, ref), eq(transactions.userId, userId)));
}

const matching = ({ userId, kind, status }: TransactionQuery): SQL | undefined =>
  and(
    eq(transactions.userId, userId),
    kind && eq(transactions.kind, kind),
    status && eq(transactions.status, status),
  );

function toTransaction(row: typeof transactions.$inferSelect): Transaction {
  const { id, kind, status, asset, amount, txHash, createdAt } = row;
  return {
    _id: String(id),
    kind,
    status,
    title: spoken(titleOf(row)),
    asset,
    amount: String(amount),
    txHash,
    createdAt: createdAt.toISOString(),
  };
}

export async function pageOfTransactions(
  db: Db,
  query: TransactionQuery,
  { page, limit }: Paging,
  linksOf?: LinksOf,
): Promise<Page<Transaction>> {
  const rows = await db
    .select()
    .from(transactions)
    .where(matching(query))
    .orderBy(...NEWEST_FIRST)
    .limit(limit)
    .offset((page - 1) * limit);
  const nearby = db
    .select({ id: transactions.id })
    .from(transactions)
    .where(matching(query))
    .orderBy(...NEWEST_FIRST)
    .limit(page * limit + COUNTED_AHEAD);
  const [counted] = await db.select({ total: count() }).from(nearby.as('nearby'));
  const refs = rows.map(({ ref }) => ref);
  const links = await linksOf?.(db, query.userId, refs);
  const data = rows.map((row) => ({ ...toTransaction(row), ...links?.get(row.ref) }));
  return { data, total: counted?.total ?? 0 };
}

/** Newest first, read in batches. It takes its reader, because a stream draws on it from outside the request. */
export async function* allTransactions(
  db: Db,
  query: TransactionQuery,
  reader: Voice = voice(),
): AsyncGenerator<Transaction> {
  let older: SQL | undefined;
  for (;;) {
    const rows = await db
      .select()
      .from(transactions)
      .where(and(matching(query), older))
      .orderBy(...NEWEST_FIRST)
      .limit(BATCH_ROWS);
    yield* inVoice(reader, () => rows.map(toTransaction));
    const last = rows[BATCH_ROWS - 1];
    if (!last) return;
    older = sql`(created_at, id) < (select created_at, id from transactions where id = ${last.id})`;
  }
}
