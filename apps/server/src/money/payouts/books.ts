/** What each step of a transfer writes. Each takes its payee's lock first, and is safe to repeat. */
import { chargeable, mostCardCharge } from '@houselights/contracts/charges';
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import type { TransferProblem } from '@houselights/contracts/payouts';
import type { TransactionStatus } from '@houselights/contracts/wallet';
import { and, desc, eq, lt, sql, type SQL } from 'drizzle-orm';
import { findUser, users } from '../../accounts/users';
import { refuse } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import type { SentTransfer } from '../cards';
import { orderLines, orders, orderShares } from '../checkout';
import { accounts, balanceOf, move, requireNoDebt, transfer, type Leg } from '../ledger';
import { recordTransaction, TITLES } from '../statement';
import { findAccount, ofUser } from './connecting';
import { DAY_MS, type Payer } from './settings';
import { cardTransfers, connectAccounts, type TransferRow } from './tables';
import { tell, tellOperator } from './telling';

const ON_ITS_WAY = accounts.withdrawing('cents');
const OUTSIDE = accounts.outside('cents');

/** Also an erased one, whose transfer can still be reversed. */
const lockPayee = (tx: Tx, userId: string) =>
  tx.select().from(users).where(eq(users.id, userId)).for('no key update');

async function lockTransfer(tx: Tx, { id, userId }: TransferRow): Promise<TransferRow> {
  await lockPayee(tx, userId);
  const [row] = await tx.select().from(cardTransfers).where(eq(cardTransfers.id, id));
  return row as TransferRow;
}

const changeTransfer = (
  db: Db,
  { id }: TransferRow,
  changes: Partial<Omit<TransferRow, 'position'>>,
) => db.update(cardTransfers).set(changes).where(eq(cardTransfers.id, id));

export const sendingTo = (userId: string): SQL | undefined =>
  and(eq(cardTransfers.userId, userId), eq(cardTransfers.status, 'sending'));

/** Into someone's earnings, repaying their debt first; below zero out of them, on credit. */
const credit = (userId: string, cents: number, from = OUTSIDE): Leg[] => [
  { account: accounts.user(userId, 'cents'), amount: BigInt(cents), onCredit: true },
  { account: from, amount: BigInt(-cents) },
];

const post = (tx: Tx, { now }: Payer, key: string, legs: Leg[]): Promise<boolean> =>
  transfer(tx, { key: `transfer:${key}`, kind: 'payout', legs, at: now() });

async function state(tx: Tx, row: TransferRow, status: TransactionStatus): Promise<void> {
  const { id, userId, cents, createdAt } = row;
  if (!(await findUser(tx, userId))) return;
  await recordTransaction(tx, {
    userId,
    status,
    createdAt,
    ref: `transfer:${id}`,
    kind: 'withdrawal',
    title: TITLES.cardPayout(),
    asset: 'cents',
    amount: BigInt(-cents),
  });
}

/** Their shares, out of escrow, of card payments that a bank may yet take back. */
export async function disputedCentsOf(db: Db, userId: string): Promise<number> {
  const [row] = await db
    .select({
      cents: sql<string | null>`sum(${orderShares.amount} - ${orderShares.refundedAmount})::text`,
    })
    .from(orderShares)
    .innerJoin(orderLines, eq(orderLines.id, orderShares.lineId))
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        eq(orderShares.payeeId, userId),
        eq(orderLines.escrowed, false),
        eq(orders.cardAlert, 'disputed'),
      ),
    );
  return Number(row?.cents ?? 0);
}

/** Sets aside all that can be sent to someone, or refuses and says why nothing can. */
export async function bookTransfer(
  tx: Tx,
  payer: Payer,
  userId: string,
  {
    key,
    leastCents = 1,
    mostCents = mostCardCharge(),
  }: { key?: string; leastCents?: number; mostCents?: number },
): Promise<TransferRow> {
  const [user] = await lockPayee(tx, userId);
  const asked = and(eq(cardTransfers.userId, userId), eq(cardTransfers.key, key ?? ''));
  const [earlier] = await tx.select().from(cardTransfers).where(asked);
  if (earlier) return earlier;
  const account = await findAccount(tx, userId);
  if (account?.standing !== 'active')
    throw refuse.conflict(t('This person has no Stripe account that can receive transfers.'));
  if (account.paused) throw refuse.conflict(t('Transfers to this person are paused.'));
  if (user?.suspendedAt) throw refuse.conflict(t('Nothing is transferred to a suspended account.'));
  if ((await tx.$count(cardTransfers, sendingTo(userId))) > 0)
    throw refuse.conflict(t('A transfer to this person is still on its way.'));
  await requireNoDebt(tx, userId, payer.now());
  const earnings = accounts.user(userId, 'cents');
  const free = Number(await balanceOf(tx, earnings)) - (await disputedCentsOf(tx, userId));
  const cents = chargeable(Math.min(free, mostCents));
  if (cents < leastCents)
    throw refuse.conflict(t('Nothing can be transferred: it is all paid, in escrow or disputed.'));
  const [row] = (await tx
    .insert(cardTransfers)
    .values({
      userId,
      key,
      cents,
      accountId: account.accountId,
      status: 'sending',
      createdAt: payer.now(),
    })
    .returning()) as [TransferRow];
  await state(tx, row, 'pending');
  await post(tx, payer, row.id, move(earnings, ON_ITS_WAY, BigInt(cents)));
  return row;
}

/** The processor has it. Had it been given up for failed, it is taken from the earnings again. */
export async function bookSent(
  tx: Tx,
  payer: Payer,
  found: TransferRow,
  reference: string,
): Promise<void> {
  const row = await lockTransfer(tx, found);
  const { id, userId, cents, status } = row;
  if (status === 'sent') return;
  await changeTransfer(tx, row, { status: 'sent', reference, problem: null, detail: null });
  await tx.update(connectAccounts).set({ retryAt: null }).where(ofUser(userId));
  await state(tx, row, 'completed');
  await tell(tx, payer, userId, () => mails.transferSent({ cents }));
  const legs =
    status === 'sending' ? move(ON_ITS_WAY, OUTSIDE, BigInt(cents)) : credit(userId, -cents);
  await post(tx, payer, `${id}:sent`, legs);
}

/** Only for a transfer that the processor is known not to have. Of a run of failures, its payee hears the first. */
export async function bookFailed(
  tx: Tx,
  payer: Payer,
  found: TransferRow,
  problem: TransferProblem,
  detail: string | null,
): Promise<void> {
  const row = await lockTransfer(tx, found);
  const { id, userId, cents } = row;
  if (row.status !== 'sending') return;
  await changeTransfer(tx, row, { status: 'failed', problem, detail });
  const retryAt = new Date(payer.now().getTime() + DAY_MS);
  await tx.update(connectAccounts).set({ retryAt }).where(ofUser(userId));
  await state(tx, row, 'failed');
  const [before] = await tx
    .select()
    .from(cardTransfers)
    .where(and(eq(cardTransfers.userId, userId), lt(cardTransfers.position, row.position)))
    .orderBy(desc(cardTransfers.position))
    .limit(1);
  if (before?.status !== 'failed' && problem !== 'books')
    await tell(tx, payer, userId, () => mails.transferFailed({ cents, problem }));
  await tellOperator(tx, payer, problem);
  await post(tx, payer, `${id}:failed`, credit(userId, cents, ON_ITS_WAY));
}

const pause = (tx: Tx, userId: string) =>
  tx.update(connectAccounts).set({ paused: true }).where(ofUser(userId));

/** A transfer that these books do not know, as after a backup was restored. The operator should look before more is sent. */
export async function bookForgotten(
  tx: Tx,
  payer: Payer,
  { userId, accountId }: TransferRow,
  { key: id, ...sent }: SentTransfer,
): Promise<void> {
  await lockPayee(tx, userId);
  const [row] = await tx
    .insert(cardTransfers)
    .values({ ...sent, id, userId, accountId, status: 'sent', createdAt: payer.now() })
    .onConflictDoNothing()
    .returning();
  if (!row) return;
  await pause(tx, userId);
  const cents = row.cents - row.reversedCents;
  if (cents === 0) return;
  await state(tx, { ...row, cents }, 'completed');
  await post(tx, payer, `${id}:sent`, credit(userId, -cents));
}

/** What the operator took back at the processor. The next round must not send it straight out again. */
export async function bookReversal(
  tx: Tx,
  payer: Payer,
  { reference, reversedCents }: SentTransfer,
): Promise<void> {
  const [found] = await tx
    .select()
    .from(cardTransfers)
    .where(eq(cardTransfers.reference, reference));
  if (!found) return;
  const row = await lockTransfer(tx, found);
  const { id, userId } = row;
  const cents = reversedCents - row.reversedCents;
  if (cents <= 0) return;
  await changeTransfer(tx, row, { reversedCents });
  await pause(tx, userId);
  const key = `${id}:reversed:${reversedCents}`;
  if (await findUser(tx, userId)) {
    await recordTransaction(tx, {
      userId,
      ref: `transfer:${key}`,
      kind: 'withdrawal',
      status: 'completed',
      title: TITLES.payoutReversed(),
      asset: 'cents',
      amount: BigInt(cents),
      createdAt: payer.now(),
    });
  }
  await tell(tx, payer, userId, () => mails.transferReversed({ cents }));
  await post(tx, payer, key, credit(userId, cents));
}
