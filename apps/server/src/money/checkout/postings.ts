/** What each step of an order writes in the ledger and on people's statements. */
import { phrase, t } from '@houselights/contracts/i18n';
import type { Asset, TransactionStatus } from '@houselights/contracts/wallet';
import { refuse } from '../../platform/http';
import {
  accounts,
  accountsIn,
  balanceOf,
  coverRevenue,
  isClosed,
  lockAccounts,
  OPERATOR_FUNDS,
  transfer,
  type Account,
  type Leg,
} from '../ledger';
import type { Tx } from '../../platform/platform';
import {
  adjustTransaction,
  amountInWords,
  recordTransaction,
  updateTransaction,
  type NewTransaction,
} from '../statement';
import { titleOf } from '../../platform/languages';
import { kindOf } from './kinds';
import { leftOf, type SharedLine } from './lines';
import { ASSET_OF, proRata } from './orders';
import { amountOf, partOf, recordParts, wholeOf, type Part } from './parts';
import type { LineRow, OrderRow, PostingRow } from './tables';

const earningRef = ({ orderId, position }: LineRow): string =>
  `earning:${orderId}${position > 0 ? `:${position}` : ''}`;

/** An order that has been reinstated may be refunded by the same amount again. */
export const refundRef = ({ id, reinstatements }: OrderRow, total: bigint): string =>
  `refund:${id}:${total}${reinstatements > 0 ? `:${reinstatements}` : ''}`;

/** The operator's part of what tax has left, and each payee's, which repays their debt or books one. */
const earnersLegs = ({ amount, tax, shares }: Part, asset: Asset): Leg[] => [
  { account: accounts.revenue(asset), amount: amount - tax - amountOf(shares) },
  ...shares.map((share) => ({
    account: accounts.user(share.payeeId, asset),
    amount: share.amount,
    onCredit: true,
  })),
];

const escrowLeg = ({ line, amount, tax }: Part, asset: Asset): Leg => ({
  account: accounts.escrow(String(line.itemId), asset),
  amount: amount - tax,
});

const backwards = (leg: Leg): Leg => ({ ...leg, amount: -leg.amount });

/** From the buyer to the tax account and those who earn. */
function orderLegs(order: OrderRow, parts: Part[], tokenUnits: bigint): Leg[] {
  const asset = ASSET_OF[order.method];
  const payer =
    order.method === 'card' ? accounts.outside(asset) : accounts.user(order.userId, asset);
  const legs = parts
    .filter(({ amount }) => amount > 0n)
    .flatMap((part) => [
      ...(part.tax > 0n ? [{ account: accounts.tax(asset), amount: part.tax }] : []),
      ...(part.line.escrowed ? [escrowLeg(part, asset)] : earnersLegs(part, asset)),
    ]);
  legs.push({ account: payer, amount: -amountOf(parts) });
  if (tokenUnits === 0n) return legs;
  const wallet = {
    account: accounts.user(order.userId, 'token'),
    amount: tokenUnits,
    onCredit: true,
  };
  return [...legs, wallet, { account: accounts.float, amount: -tokenUnits }];
}

/** The tokens that a top-up bought with the stretch of its price between two totals. */
const tokensBetween = (order: OrderRow, from: bigint, to: bigint): bigint =>
  proRata(order, order.tokenUnits ?? 0n, to) - proRata(order, order.tokenUnits ?? 0n, from);

/** The buyer's own line. A change of plan that costs nothing yet has none. */
export async function stateOrder(
  tx: Tx,
  order: OrderRow,
  status: TransactionStatus,
): Promise<void> {
  if (order.amount === 0n) return;
  const { id, userId, createdAt } = order;
  await recordTransaction(tx, {
    userId,
    ref: `order:${id}`,
    kind: kindOf(order).describe.statement,
    status,
    title: titleOf(order),
    asset: ASSET_OF[order.method],
    amount: -order.amount,
    createdAt,
  });
}

/** All but the buyer's own line, which is `stateOrder`'s. */
export async function postPayment(
  tx: Tx,
  order: OrderRow,
  lines: SharedLine[],
  at: Date,
): Promise<void> {
  if (order.amount === 0n) return;
  const { id, userId, payeeId } = order;
  const tokenUnits = order.tokenUnits ?? 0n;
  const line = { title: titleOf(order), status: 'completed', createdAt: at } as const;
  if (tokenUnits > 0n) {
    await recordTransaction(tx, {
      ...line,
      userId,
      ref: `tokens:${id}`,
      kind: 'topUp',
      asset: 'token',
      amount: tokenUnits,
    });
  }
  for (const sold of lines.filter(({ amount }) => amount > 0n)) {
    for (const share of sold.shares) {
      await recordTransaction(tx, {
        ...line,
        title: titleOf(lines.length > 1 ? sold : order),
        status: sold.escrowed ? 'pending' : 'completed',
        userId: share.payeeId,
        ref: earningRef(sold),
        kind: 'earning',
        asset: ASSET_OF[order.method],
        amount: share.amount,
      });
    }
  }
  const parts = lines.map(wholeOf);
  await recordParts(tx, parts, { ref: `order:${id}`, kind: 'payment', createdAt: at });
  const legs = orderLegs(order, parts, tokenUnits);
  await transfer(tx, { key: `order:${id}`, kind: kindOf(order).describe.statement, legs, at });
  // A gift is meant for a person, so the operator may not inherit it. Asked last, under the transfer's lock.
  const recipient =
    order.kind === 'donation' && payeeId && accounts.user(payeeId, ASSET_OF[order.method]);
  if (recipient && (await isClosed(tx, recipient)))
    throw refuse.conflict(phrase('The account that would receive this has been deleted.'));
}

/** Money that goes back to a buyer. */
export interface Refund {
  /** As it stood before. */
  order: OrderRow;
  ref: string;
  parts: Part[];
  /** Whether nothing of the order is left. */
  last: boolean;
}

const tokensOf = ({ order, parts }: Refund): bigint =>
  tokensBetween(order, order.refundedAmount, order.refundedAmount + amountOf(parts));

const refundLegs = (refund: Refund): Leg[] =>
  orderLegs(refund.order, refund.parts, tokensOf(refund)).map(backwards);

const drawsOnRevenue = ({ parts }: Refund): boolean =>
  parts.some(({ line, amount }) => amount > 0n && !line.escrowed);

/** Every account that posting it may change. */
export const accountsOfRefund = (refund: Refund): Account[] => [
  ...accountsIn(refundLegs(refund)),
  ...(drawsOnRevenue(refund) ? OPERATOR_FUNDS : []),
];

/** An earning that still waits in escrow is lowered. One that is over, or has been paid, gets a refund beside it. */
async function statePayees(
  tx: Tx,
  { parts }: Refund,
  row: Omit<NewTransaction, 'userId' | 'amount'>,
): Promise<void> {
  const takenBack = new Map<string, bigint>();
  for (const { line, amount, shares } of parts.filter((part) => part.amount > 0n)) {
    const emptied = amount === leftOf(line);
    if (emptied) await updateTransaction(tx, earningRef(line), { status: 'refunded' });
    for (const { payeeId, amount: share } of shares.filter((one) => one.amount > 0n)) {
      if (line.escrowed && !emptied) await adjustTransaction(tx, earningRef(line), payeeId, -share);
      else takenBack.set(payeeId, (takenBack.get(payeeId) ?? 0n) + share);
    }
  }
  for (const [userId, share] of takenBack)
    await recordTransaction(tx, { ...row, ref: `${row.ref}:payee`, userId, amount: -share });
}

export async function postRefund(tx: Tx, refund: Refund, at: Date): Promise<void> {
  const { order, ref, parts, last } = refund;
  const { id, userId } = order;
  const [amount, tokenUnits] = [amountOf(parts), tokensOf(refund)];
  if (last) await updateTransaction(tx, [`order:${id}`, `tokens:${id}`], { status: 'refunded' });
  if (amount === 0n) return;
  await recordParts(tx, parts, { ref, kind: 'refund', createdAt: at });
  if (drawsOnRevenue(refund)) await lockAccounts(tx, accountsOfRefund(refund));
  await transfer(tx, { key: ref, kind: 'refund', legs: refundLegs(refund), at });
  if (drawsOnRevenue(refund)) await coverRevenue(tx, at);
  const row = {
    ref,
    title: titleOf(order),
    kind: 'refund',
    status: 'completed',
    asset: ASSET_OF[order.method],
    createdAt: at,
  } as const;
  await recordTransaction(tx, { ...row, userId, amount });
  await statePayees(tx, refund, row);
  if (tokenUnits > 0n) {
    await recordTransaction(tx, {
      ...row,
      userId,
      ref: `${ref}:tokens`,
      asset: 'token',
      amount: -tokenUnits,
    });
  }
}

/** Undoes, by refusing, a refund of the operator's own choice that only users' funds could pay. */
export async function requireRefundCovered(
  tx: Tx,
  refund: Refund,
  tokenSymbol: string,
): Promise<void> {
  const { method } = refund.order;
  if (method === 'card' || !drawsOnRevenue(refund)) return;
  const asset = ASSET_OF[method];
  const missing = -(await balanceOf(tx, accounts.revenue(asset)));
  if (missing <= 0n) return;
  const amount = amountInWords(asset, missing, tokenSymbol);
  throw refuse.conflict(
    asset === 'token'
      ? t(
          'The site’s own funds are {amount} short of this refund. Add that much to the float first.',
          { amount },
        )
      : t(
          'The site’s own funds are {amount} short of this refund. Send that much to the treasury first.',
          { amount },
        ),
  );
}

/** Undoes these parts of the order's latest refund, whose rows are `latest`. Gives the transfer's key. */
export async function postReinstatement(
  tx: Tx,
  order: OrderRow,
  parts: Part[],
  latest: PostingRow[],
  at: Date,
): Promise<string> {
  const { id, refundedAmount } = order;
  const refunded = latest[0]?.ref ?? refundRef(order, refundedAmount);
  const ref = `undo:${refunded}`;
  const tokenUnits = tokensBetween(order, refundedAmount - amountOf(parts), refundedAmount);
  await recordParts(tx, parts, { ref, kind: 'reinstatement', createdAt: at });
  const legs = orderLegs(order, parts, tokenUnits);
  await transfer(tx, { key: ref, kind: kindOf(order).describe.statement, legs, at });
  const rows = [refunded, `${refunded}:tokens`, `${refunded}:payee`];
  await updateTransaction(tx, rows, { status: 'failed' });
  await updateTransaction(tx, [`order:${id}`, `tokens:${id}`], { status: 'completed' });
  for (const { line, shares } of parts.filter(({ amount }) => amount > 0n)) {
    const status = line.escrowed ? 'pending' : 'completed';
    await updateTransaction(tx, earningRef(line), { status });
    const lowered =
      leftOf(line) > 0n && latest.some((row) => row.lineId === line.id && row.escrowed);
    for (const { payeeId, amount } of lowered ? shares : [])
      await adjustTransaction(tx, earningRef(line), payeeId, amount);
  }
  return ref;
}

/** Pays out a show's escrowed tickets, in one transfer. */
export async function postRelease(
  tx: Tx,
  tickets: { line: SharedLine; asset: Asset }[],
  at: Date,
): Promise<void> {
  const [first] = tickets;
  if (!first) return;
  const legs = tickets.flatMap(({ line, asset }) => {
    const left = partOf(line);
    return [backwards(escrowLeg(left, asset)), ...earnersLegs(left, asset)];
  });
  await transfer(tx, { key: `release:${first.line.id}`, kind: 'release', legs, at });
  const earnings = tickets.map(({ line }) => earningRef(line));
  await updateTransaction(tx, earnings, { status: 'completed' });
}
