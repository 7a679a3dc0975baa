/** How much of each line, and of whose money, a payment or a refund moves. */
import { allot, sumOf } from '@houselights/contracts/shares';
import { and, desc, eq, sql } from 'drizzle-orm';
import { preparedInsert, type Tx } from '../../platform/platform';
import type { MovedLine } from './events';
import { leftOf, type Share, type SharedLine } from './lines';
import { orderLines, orderPostings, orderShares, type PostingRow } from './tables';

/** All figures are zero or above. What neither the tax nor a share takes is the operator's. */
export interface Part extends Omit<MovedLine, 'lineId'> {
  /** As it stood before. */
  line: SharedLine;
  shares: Share[];
}

export const amountOf = (parts: { amount: bigint }[]): bigint =>
  sumOf(parts.map(({ amount }) => amount));

export const wholeOf = (line: SharedLine): Part => ({ ...line, line });

type Sums = Pick<Part, 'amount' | 'tax' | 'shares'>;

/** `amount` out of `whole`, each party in proportion and none beyond what it has there. */
function within(whole: Sums, amount: bigint): Sums {
  const operator = whole.amount - whole.tax - amountOf(whole.shares);
  const [tax = 0n, , ...earned] = allot(amount, [
    whole.tax,
    operator,
    ...whole.shares.map((share) => share.amount),
  ]);
  const shares = whole.shares.map(({ payeeId }, at) => ({ payeeId, amount: earned[at] ?? 0n }));
  return { amount, tax, shares };
}

/** The worth of the stretch from `from` of an amount. Counted from its start, so stretches add up. */
function worthOf(cents: number | null, whole: bigint, from: bigint, part: bigint): number | null {
  if (cents === null || whole === 0n) return cents && 0;
  const upTo = (units: bigint): bigint => (BigInt(cents) * units) / whole;
  return Number(upTo(from + part) - upTo(from));
}

const valued = (line: SharedLine, sums: Sums, from: bigint, taxFrom: bigint): Part => ({
  ...sums,
  line,
  cents: worthOf(line.cents, line.amount, from, sums.amount),
  taxCents: worthOf(line.taxCents, line.tax, taxFrom, sums.tax),
});

/** So much of what has not been refunded of a line; without an amount, all of that. */
export function partOf(line: SharedLine, amount = leftOf(line)): Part {
  const left = {
    amount: leftOf(line),
    tax: line.tax - line.refundedTax,
    shares: line.shares.map((share) => ({ payeeId: share.payeeId, amount: leftOf(share) })),
  };
  return valued(line, within(left, amount), line.refundedAmount, line.refundedTax);
}

/** The rows of the order's latest refund that has not been undone. */
export async function lastRefundOf(tx: Tx, orderId: string): Promise<PostingRow[]> {
  const rows = await tx
    .select()
    .from(orderPostings)
    .where(eq(orderPostings.orderId, orderId))
    .orderBy(desc(orderPostings.id));
  const refs = new Set(rows.map(({ ref }) => ref));
  const last = rows.find(({ kind, ref }) => kind === 'refund' && !refs.has(`undo:${ref}`));
  return rows.filter(({ ref }) => ref === last?.ref);
}

/** `amount` of what has been refunded: of the latest refund, unless that was less. */
export function partsToRestore(lines: SharedLine[], latest: PostingRow[], amount: bigint): Part[] {
  const suffices = -amountOf(latest) >= amount;
  const refunded = lines.map((line): Sums => {
    if (!suffices) {
      const shares = line.shares.map((one) => ({ ...one, amount: one.refundedAmount }));
      return { amount: line.refundedAmount, tax: line.refundedTax, shares };
    }
    const row = latest.find(({ lineId }) => lineId === line.id);
    const shares = (row?.shares ?? []).map((one) => ({ ...one, amount: -BigInt(one.amount) }));
    return { amount: -(row?.amount ?? 0n), tax: -(row?.tax ?? 0n), shares };
  });
  const amounts = allot(
    amount,
    refunded.map((sums) => sums.amount),
  );
  return lines.map((line, at) => {
    const sums = within(refunded[at] as Sums, amounts[at] ?? 0n);
    return valued(line, sums, line.refundedAmount - sums.amount, line.refundedTax - sums.tax);
  });
}

/** Counts the parts as refunded, or with -1 as refunded no longer. */
export async function countRefunded(tx: Tx, parts: Part[], sign: 1n | -1n): Promise<void> {
  for (const { line, amount, tax, shares } of parts.filter((part) => part.amount > 0n)) {
    await tx
      .update(orderLines)
      .set({
        refundedAmount: line.refundedAmount + sign * amount,
        refundedTax: line.refundedTax + sign * tax,
      })
      .where(eq(orderLines.id, line.id));
    for (const share of shares) {
      await tx
        .update(orderShares)
        .set({
          refundedAmount: sql`${orderShares.refundedAmount} + ${String(sign * share.amount)}`,
        })
        .where(and(eq(orderShares.lineId, line.id), eq(orderShares.payeeId, share.payeeId)));
    }
  }
}

const insertPosting = preparedInsert(orderPostings);

export async function recordParts(
  tx: Tx,
  parts: Part[],
  posting: Pick<PostingRow, 'ref' | 'kind' | 'createdAt'>,
): Promise<void> {
  const sign = posting.kind === 'refund' ? -1 : 1;
  const signed = (units: bigint): bigint => BigInt(sign) * units;
  for (const { line, amount, tax, shares, cents, taxCents } of parts) {
    if (amount <= 0n) continue;
    await insertPosting(tx, {
      ...posting,
      orderId: line.orderId,
      lineId: line.id,
      amount: signed(amount),
      tax: signed(tax),
      shares: shares.map((one) => ({ payeeId: one.payeeId, amount: String(signed(one.amount)) })),
      cents: cents && sign * cents,
      taxCents: taxCents && sign * taxCents,
      escrowed: line.escrowed,
    });
  }
}

export const movedLines = (parts: Part[]): MovedLine[] =>
  parts
    .filter(({ amount }) => amount > 0n)
    .map(({ line, amount, tax, cents, taxCents }) => ({
      lineId: line.id,
      amount,
      tax,
      cents,
      taxCents,
    }));
