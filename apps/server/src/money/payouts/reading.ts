import type { Page } from '@houselights/contracts/api';
import type { CardTransfer } from '@houselights/contracts/payouts';
import { desc, eq, type SQL } from 'drizzle-orm';
import { shownName, users } from '../../accounts/users';
import type { Paging } from '../../platform/http';
import { offsetOf, type Db } from '../../platform/platform';
import { cardTransfers } from './tables';

/** Newest first. The processor's own words may name the site's balance or its keys, so only the operator gets them. */
export async function pageOfTransfers(
  db: Db,
  reader: 'payee' | 'operator',
  where: SQL | undefined,
  paging: Paging,
): Promise<Page<CardTransfer>> {
  const rows = await db
    .select({ row: cardTransfers, userName: shownName(users) })
    .from(cardTransfers)
    .innerJoin(users, eq(users.id, cardTransfers.userId))
    .where(where)
    .orderBy(desc(cardTransfers.position))
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const data = rows.map(({ row, userName }) => ({
    _id: row.id,
    userName,
    cents: row.cents,
    reversedCents: row.reversedCents,
    status: row.status,
    problem: row.problem,
    ...(reader === 'operator' && row.detail && { detail: row.detail }),
    reference: row.reference,
    createdAt: row.createdAt.toISOString(),
  }));
  return { data, total: await db.$count(cardTransfers, where) };
}
