import type { PlanPeriod } from '@houselights/contracts/plans';
import { sql } from 'drizzle-orm';
import { addsNothing } from '../../catalogue/entitlements';
import { titled, type Words } from '../../platform/languages';
import {
  anyOf,
  preparedInsert,
  preparedRows,
  rowsOf,
  type Db,
  type Tx,
} from '../../platform/platform';
import { admit } from './holding';
import { tickets, type TicketRow } from './tables';

interface Sale {
  orderId: string;
  buyerId: string;
  title: Words;
  now: Date;
}

export interface TicketSale extends Sale {
  itemIds: string[];
  quantity?: number | undefined;
  /** None of them is for the buyer. */
  gift?: boolean | undefined;
  accessHours?: number | null | undefined;
  /** The caller has just found that the buyer lacks one of the items. */
  isLacked?: boolean;
}

type NewTicket = typeof tickets.$inferInsert & Pick<TicketRow, 'giverId'>;

const rowOf = ({ orderId, buyerId, title, now }: Sale): NewTicket => ({
  source: 'order',
  orderId,
  giverId: buyerId,
  ...titled(title),
  createdAt: now,
});

const findGarments = preparedRows<{ itemIds: string[] }, { id: string }>(
  ({ itemIds }) => sql`select id from items where id = ${anyOf(itemIds)} and physical`,
);

const insertTicket = preparedInsert(tickets);

/**
 * The first ticket goes to the buyer, unless all are gifts or it would add nothing. The rest wait
 * to be sent. Garments are always the buyer's. Lock the buyer first.
 */
export async function issueTickets(tx: Tx, sale: TicketSale): Promise<void> {
  const { buyerId, quantity = 1, gift = false, accessHours = null, now } = sale;
  const physical = await findGarments(tx, { itemIds: sale.itemIds });
  const garments = physical.map(({ id }) => id);
  const itemIds = [...new Set(sale.itemIds)].filter((id) => !garments.includes(id));
  const row = rowOf(sale);
  const own = { holderId: buyerId, claimedAt: now };
  const keepsOne =
    !gift && (sale.isLacked || !(await addsNothing(tx, buyerId, itemIds, accessHours, now)));
  const seats = Array.from({ length: itemIds.length > 0 ? quantity : 0 }, (_, position) => ({
    ...row,
    position,
    itemIds,
    accessHours,
    ...(keepsOne && position === 0 && own),
  }));
  const parcel = garments.length > 0 ? [{ ...row, ...own, itemIds: garments, goods: true }] : [];
  for (const terms of [...seats, ...parcel]) {
    const unset = { holderId: null, accessHours: null };
    const ticket = { ...unset, ...terms, id: crypto.randomUUID() };
    await insertTicket(tx, ticket);
    await admit(tx, ticket, now);
  }
}

/** One term of a plan, which waits to be sent. */
export async function issuePlanGift(
  tx: Tx,
  sale: Sale & { period: PlanPeriod; months: number },
): Promise<void> {
  await tx.insert(tickets).values({ ...rowOf(sale), period: sale.period, months: sale.months });
}

/** The seats of a show that are taken: its sold tickets, claimed or not, and those that codes gave. Its guest list takes none. */
export async function countSeats(db: Db, showId: string): Promise<number> {
  const [row] = await rowsOf<{ taken: number }>(
    db,
    sql`select ((select count(*) from tickets
        where item_ids @> array[${showId}::uuid] and source = 'order' and withdrawn_at is null)
      + (select count(*) from entitlements where item_id = ${showId} and ticket_id is null))::int as taken`,
  );
  return row?.taken ?? 0;
}
