/** What each step of an order writes in the ledger and on people's statements. */
import { phrase, t } from '@houselights/contracts/i18n';
import type { TransactionStatus } from '@houselights/contracts/wallet';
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
  type Leg,
} from '../ledger';
import type { Tx } from '../../platform/platform';
import { amountInWords, recordTransaction, updateTransaction } from '../statement';
import { titleOf } from '../../platform/languages';
import { kindOf } from './kinds';
import { ASSET_OF, proRata } from './orders';
import type { OrderRow } from './tables';

const earningRef = ({ id }: OrderRow): string => `earning:${id}`;

/** An order that has been reinstated may be refunded by the same amount again. */
const refundRef = ({ id, reinstatements }: OrderRow, total: bigint): string =>
  `refund:${id}:${total}${reinstatements > 0 ? `:${reinstatements}` : ''}`;

/** The payee's part of an amount, which repays their debt or books one, and the operator's. */
function splitLegs(order: OrderRow, amount: bigint, payeePart: bigint): Leg[] {
  const asset = ASSET_OF[order.method];
  const operator = { account: accounts.revenue(asset), amount: amount - payeePart };
  if (!order.payeeId) return [operator];
  return [
    operator,
    { account: accounts.user(order.payeeId, asset), amount: payeePart, onCredit: true },
  ];
}

/** From the buyer to those who earn; with amounts below zero, back again. */
function orderLegs(order: OrderRow, amount: bigint, payeePart: bigint, tokenUnits: bigint): Leg[] {
  const asset = ASSET_OF[order.method];
  const payer =
    order.method === 'card' ? accounts.outside(asset) : accounts.user(order.userId, asset);
  const legs: Leg[] = order.escrowed
    ? [{ account: accounts.escrow(String(order.itemId), asset), amount }]
    : splitLegs(order, amount, payeePart);
  legs.push({ account: payer, amount: -amount });
  if (tokenUnits === 0n) return legs;
  const wallet = {
    account: accounts.user(order.userId, 'token'),
    amount: tokenUnits,
    onCredit: true,
  };
  return [...legs, wallet, { account: accounts.float, amount: -tokenUnits }];
}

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

export async function postPayment(tx: Tx, order: OrderRow, at: Date): Promise<void> {
  if (order.amount === 0n) return;
  const { id, userId, payeeId, payeeAmount } = order;
  const tokenUnits = order.tokenUnits ?? 0n;
  const line = { title: titleOf(order), status: 'completed', createdAt: at } as const;
  await stateOrder(tx, order, 'completed');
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
  if (payeeId) {
    const status = order.escrowed ? 'pending' : 'completed';
    await recordTransaction(tx, {
      ...line,
      status,
      userId: payeeId,
      ref: earningRef(order),
      kind: 'earning',
      asset: ASSET_OF[order.method],
      amount: payeeAmount,
    });
  }
  const legs = orderLegs(order, order.amount, payeeAmount, tokenUnits);
  await transfer(tx, { key: `order:${id}`, kind: kindOf(order).describe.statement, legs, at });
  // A gift is meant for a person, so the operator may not inherit it. Asked last, under the transfer's lock.
  const recipient =
    order.kind === 'donation' && payeeId && accounts.user(payeeId, ASSET_OF[order.method]);
  if (recipient && (await isClosed(tx, recipient)))
    throw refuse.conflict(phrase('The account that would receive this has been deleted.'));
}

/** Reverses the order as far as `total` of its price, each party giving back in proportion. */
export async function postRefund(tx: Tx, order: OrderRow, total: bigint, at: Date): Promise<void> {
  const partOf = (whole: bigint): bigint =>
    proRata(order, whole, total) - proRata(order, whole, order.refundedAmount);
  const [amount, payeePart, tokenUnits] = [
    partOf(order.amount),
    partOf(order.payeeAmount),
    partOf(order.tokenUnits ?? 0n),
  ];
  if (amount === 0n) return;
  const { id, userId, payeeId } = order;
  const ref = refundRef(order, total);
  const legs = orderLegs(order, -amount, -payeePart, -tokenUnits);
  if (!order.escrowed) await lockAccounts(tx, [...accountsIn(legs), ...OPERATOR_FUNDS]);
  await transfer(tx, { key: ref, kind: 'refund', legs, at });
  if (!order.escrowed) await coverRevenue(tx, at);
  const line = {
    ref,
    title: titleOf(order),
    kind: 'refund',
    status: 'completed',
    asset: ASSET_OF[order.method],
    createdAt: at,
  } as const;
  await recordTransaction(tx, { ...line, userId, amount });
  if (payeeId && payeePart > 0n)
    await recordTransaction(tx, { ...line, userId: payeeId, amount: -payeePart });
  if (tokenUnits > 0n) {
    await recordTransaction(tx, {
      ...line,
      userId,
      ref: `${ref}:tokens`,
      asset: 'token',
      amount: -tokenUnits,
    });
  }
  if (total < order.amount) return;
  for (const earlier of [`order:${id}`, `tokens:${id}`, earningRef(order)]) {
    await updateTransaction(tx, earlier, { status: 'refunded' });
  }
}

/** Undoes, by refusing, a refund of the operator's own choice that only users' funds could pay. */
export async function requireRefundCovered(
  tx: Tx,
  { method, escrowed }: OrderRow,
  tokenSymbol: string,
): Promise<void> {
  if (method === 'card' || escrowed) return;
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

/** Undoes the order's latest reversal, so that only `total` of its price has gone back. */
export async function postReinstatement(
  tx: Tx,
  order: OrderRow,
  total: bigint,
  at: Date,
): Promise<void> {
  const partOf = (whole: bigint): bigint =>
    proRata(order, whole, order.refundedAmount) - proRata(order, whole, total);
  const ref = refundRef(order, order.refundedAmount);
  const legs = orderLegs(
    order,
    partOf(order.amount),
    partOf(order.payeeAmount),
    partOf(order.tokenUnits ?? 0n),
  );
  await transfer(tx, { key: `undo:${ref}`, kind: kindOf(order).describe.statement, legs, at });
  await updateTransaction(tx, [ref, `${ref}:tokens`], { status: 'failed' });
  await updateTransaction(tx, [`order:${order.id}`, `tokens:${order.id}`], { status: 'completed' });
  await updateTransaction(tx, earningRef(order), {
    status: order.escrowed ? 'pending' : 'completed',
  });
}

/** What the payee still stands to earn from the order. */
const payeePartLeft = (order: OrderRow): bigint =>
  order.payeeAmount - proRata(order, order.payeeAmount, order.refundedAmount);

/** Pays out a show's escrowed tickets, in one transfer. */
export async function postRelease(tx: Tx, tickets: OrderRow[], at: Date): Promise<void> {
  const [first] = tickets;
  if (!first) return;
  const legs = tickets.flatMap((order) => {
    const amount = order.amount - order.refundedAmount;
    const escrow = accounts.escrow(String(order.itemId), ASSET_OF[order.method]);
    return [
      { account: escrow, amount: -amount },
      ...splitLegs(order, amount, payeePartLeft(order)),
    ];
  });
  await transfer(tx, { key: `release:${first.id}`, kind: 'release', legs, at });
  await updateTransaction(tx, tickets.map(earningRef), { status: 'completed' });
}
