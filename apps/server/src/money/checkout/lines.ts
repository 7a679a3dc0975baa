/** An order's lines and who earns what of each. */
import { allot, sumOf } from '@houselights/contracts/shares';
import { eq, sql, type SQL } from 'drizzle-orm';
import type { Payee } from '../../catalogue/lineUps';
import {
  anyOf,
  prepared,
  preparedInsert,
  preparedRows,
  type Db,
  type Slots,
  type Tx,
} from '../../platform/platform';
import { applyTax } from '../tax';
import type { OfferLine } from './kinds/kind';
import {
  orderLines,
  orderShares,
  type Goods,
  type LineRow,
  type NewOrder,
  type ShareRow,
} from './tables';

export interface Share {
  payeeId: string;
  amount: bigint;
}

export type NewLine = Omit<typeof orderLines.$inferInsert, 'orderId' | 'position'> & {
  shares: Share[];
};

export type SharedLine = LineRow & { shares: ShareRow[] };

export const plainGoods = ({ kind }: Pick<NewOrder, 'kind'>): Goods =>
  kind === 'donation' || kind === 'topUp' ? 'untaxed' : 'digital';

/** The operator takes its percentage of each payee's part of what tax has left, and the odd unit goes to the payees. */
export function sharesOf(
  { payees, operatorSharePercent: usual }: Pick<OfferLine, 'payees' | 'operatorSharePercent'>,
  net: bigint,
): Share[] {
  const kept = new Map<string, bigint>();
  for (const { payeeId, weight, operatorSharePercent = usual } of payees) {
    const own = BigInt(weight) * BigInt(100 - operatorSharePercent);
    if (payeeId) kept.set(payeeId, (kept.get(payeeId) ?? 0n) + own);
  }
  if (kept.size === 0) return [];
  const whole = 100n * sumOf(payees.map(({ weight }) => BigInt(weight)));
  const weights = [...kept.values()];
  const parts = allot(net - (net * (whole - sumOf(weights))) / whole, weights);
  return [...kept.keys()].map((payeeId, at) => ({ payeeId, amount: parts[at] ?? 0n }));
}

/** For what arrives whole whatever has been agreed, such as a tip. */
export const withoutCut = (payees: Payee[]): Payee[] =>
  payees.map((payee) => ({ ...payee, operatorSharePercent: 0 }));

export const chiefPayee = (payees: Payee[]): string | null =>
  payees.find(({ payeeId }) => payeeId)?.payeeId ?? null;

export interface PlainTerms {
  /** Of the tax that is in the amount. */
  ratePpm?: number | null | undefined;
  /** What an amount of tokens is worth. */
  cents?: number | null | undefined;
}

/** The one line of an order that no offer stands behind, such as a tip or a renewal. */
export function plainLine(order: NewOrder, { ratePpm = null, cents }: PlainTerms = {}): NewLine {
  const { title, titlePhrase, itemId, amount, payeeId, payeeAmount = 0n } = order;
  const taxIn = (gross: bigint): bigint =>
    applyTax(gross, { ratePpm: ratePpm ?? 0, included: true, reverseCharge: false }).tax;
  const worth = order.method === 'card' ? Number(amount) : (cents ?? null);
  return {
    title,
    titlePhrase,
    itemId,
    goods: plainGoods(order),
    amount,
    tax: taxIn(amount),
    taxRatePpm: ratePpm,
    cents: worth,
    taxCents: worth === null ? null : Number(taxIn(BigInt(worth))),
    shares: payeeId ? [{ payeeId, amount: payeeAmount }] : [],
  };
}

const insertLine = preparedInsert(orderLines);
const insertShare = preparedInsert(orderShares);

export async function insertLines(tx: Tx, orderId: string, lines: NewLine[]): Promise<void> {
  for (const [position, { shares, ...line }] of lines.entries()) {
    const id = crypto.randomUUID();
    await insertLine(tx, { ...line, id, orderId, position });
    for (const share of shares) await insertShare(tx, { ...share, lineId: id });
  }
}

const readLines = prepared((db, { orderId }: Slots<{ orderId: string }>) =>
  db.select().from(orderLines).where(eq(orderLines.orderId, orderId)).orderBy(orderLines.position),
);

export const orderLinesOf = (db: Db, orderId: string): Promise<LineRow[]> =>
  readLines(db, { orderId });

const withShares = (db: Db, which: SQL | undefined) =>
  db
    .select({ line: orderLines, share: orderShares })
    .from(orderLines)
    .leftJoin(orderShares, eq(orderShares.lineId, orderLines.id))
    .where(which)
    .orderBy(orderLines.orderId, orderLines.position, orderShares.payeeId);

const readShared = prepared((db, { orderId }: Slots<{ orderId: string }>) =>
  withShares(db, eq(orderLines.orderId, orderId)),
);

function gather(rows: { line: LineRow; share: ShareRow | null }[]): SharedLine[] {
  const lines = new Map<string, SharedLine>();
  for (const { line, share } of rows) {
    if (!lines.has(line.id)) lines.set(line.id, { ...line, shares: [] });
    if (share) lines.get(line.id)?.shares.push(share);
  }
  return [...lines.values()];
}

export const sharedLines = async (db: Db, which: SQL | undefined): Promise<SharedLine[]> =>
  gather(await withShares(db, which));

export const sharedLinesOf = async (db: Db, orderId: string): Promise<SharedLine[]> =>
  gather(await readShared(db, { orderId }));

export const leftOf = (paid: { amount: bigint; refundedAmount: bigint }): bigint =>
  paid.amount - paid.refundedAmount;

/** What a parcel's `size` says: that of each garment in it. */
export const sizesOf = (lines: Pick<NewLine, 'size'>[]): string =>
  lines.flatMap(({ size }) => size ?? []).join(', ');

export const payeesPart = (lines: { shares: Share[] }[]): bigint =>
  sumOf(lines.flatMap(({ shares }) => shares.map(({ amount }) => amount)));

const markEscrowed = preparedRows<{ orderId: string; ids: string[] }, { id: string }>(
  ({ orderId, ids }) => sql`with marked as (
      update order_lines set escrowed = true where order_id = ${orderId} and id = ${anyOf(ids)} and exists (
        select from programs where item_id = order_lines.item_id and state in ('upcoming', 'live'))
      returning id
    ), whole as (
      update orders set escrowed = true where id = ${orderId} and not escrowed and exists (select from marked)
    ) select id from marked`,
);

export const asksEscrow = ({ escrow, amount }: LineRow): boolean => escrow && amount > 0n;

/** Marks those of an order's lines whose show is still to end, and with them the order. Gives them all. Lock their stock first. */
export async function putInEscrow(tx: Tx, lines: SharedLine[]): Promise<SharedLine[]> {
  const due = lines.filter(asksEscrow);
  if (!due[0]) return lines;
  const marked = await markEscrowed(tx, { orderId: due[0].orderId, ids: due.map(({ id }) => id) });
  return lines.map((line) =>
    marked.some(({ id }) => id === line.id) ? { ...line, escrowed: true } : line,
  );
}
