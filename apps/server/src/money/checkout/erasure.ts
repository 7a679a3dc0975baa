import type { Remainder } from '@houselights/contracts/accounts';
import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { BNB_DECIMALS, SHOWN_DECIMALS, TOKEN_DECIMALS } from '@houselights/contracts/money';
import { ASSETS } from '@houselights/contracts/wallet';
import { and, eq, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import { refuse, route, type Route } from '../../platform/http';
import {
  accounts,
  balancesOf,
  closeAccountsOf,
  debtsOf,
  lastChargedMs,
  lockOwner,
  type Amounts,
} from '../ledger';
import type { Db, Tx } from '../../platform/platform';
import { amountInWords } from '../statement';
import { awaitsRefund } from './orders';
import { stopPlan } from './plans';
import type { Till } from './services';
import { charities, orders } from './tables';

/** Less than this shows as zero in the wallet, and need not be named by a caller that gives up nothing. */
const DUST: Amounts = {
  token: 10n ** BigInt(TOKEN_DECIMALS - SHOWN_DECIMALS.tokenBalance),
  bnb: 10n ** BigInt(BNB_DECIMALS - SHOWN_DECIMALS.bnbBalance),
  cents: 1n,
};

const DAY_MS = 24 * 60 * 60 * 1000;
/** Some debts cannot be repaid at all, so one keeps its account only while the operator may ask for it. */
const DEBT_KEEPS_DAYS = 30;

/** Balances less debts, so below zero where the person owes. */
async function netOf(db: Db, userId: string): Promise<Amounts> {
  const [has, owes] = [await balancesOf(db, userId), await debtsOf(db, userId)];
  return { token: has.token - owes.token, bnb: has.bnb - owes.bnb, cents: has.cents - owes.cents };
}

export function remainderRoute({ db }: Till): Route {
  return route({
    method: 'GET',
    url: '/api/user/remainder',
    access: 'user',
    summary: 'What deleting the caller’s account would give up',
    answer: answers.remainder,
    note: 'In base units. Pass it as `giveUp` to `POST /api/user/delete`.',
    async handler({ caller }): Promise<{ data: Remainder }> {
      const { token, bnb, cents } = await netOf(db, caller.userId);
      const held = (amount: bigint): string => String(amount > 0n ? amount : 0n);
      return { data: { token: held(token), bnb: held(bnb), cents: held(cents) } };
    },
  });
}

async function requireSettled(
  tx: Tx,
  { site, now }: Till,
  userId: string,
  giveUp: Remainder | undefined,
): Promise<void> {
  await lockOwner(tx, userId);
  const net = await netOf(tx, userId);
  for (const asset of ASSETS) {
    const words = (amount: bigint): string => amountInWords(asset, amount, site.tokenSymbol);
    if (giveUp ? net[asset] > BigInt(giveUp[asset]) : net[asset] >= DUST[asset]) {
      throw refuse.conflict(
        t('Your account still holds {amount}. Take it out first, or agree to give it up.', {
          amount: words(net[asset]),
        }),
      );
    }
    if (net[asset] >= 0n) continue;
    const sinceMs = now().getTime() - (await lastChargedMs(tx, accounts.debt(userId, asset)));
    const days = Math.ceil(DEBT_KEEPS_DAYS - sinceMs / DAY_MS);
    if (days > 0) {
      throw refuse.conflict(
        t(
          'A refund has left a debt of {amount} on this account. It can be deleted once that is repaid, or in {days, plural, one {# day} other {# days}}.',
          { amount: words(-net[asset]), days },
        ),
      );
    }
  }
}

/**
 * Refuses while the account awaits or owes money, or holds more than its owner gives up. Then its
 * orders lose what describes the person.
 */
export async function eraseBuyer(
  tx: Tx,
  till: Till,
  userId: string,
  giveUp: Remainder | undefined,
): Promise<void> {
  const own = eq(orders.userId, userId);
  const unfinished: [SQL | undefined, string][] = [
    [
      sql`${awaitsRefund()} and (${own} or orders.id in (select l.order_id from order_lines l
        join order_shares s on s.line_id = l.id where s.payee_id = ${userId}))`,
      t('Refunds are still being made. Try again in a few minutes.'),
    ],
    [
      sql`${orders.id} in (select l.order_id from order_lines l join order_shares s on s.line_id = l.id
        where l.escrowed and s.payee_id = ${userId})`,
      t('Tickets to your shows are still in escrow. End or cancel the shows first.'),
    ],
    [
      and(own, eq(orders.escrowed, true)),
      t(
        'You hold a ticket that would be refunded if its show were cancelled. Wait until the show has ended.',
      ),
    ],
    [
      and(own, eq(orders.status, 'pending'), isNotNull(orders.settlingAt)),
      t('A payment of yours is still on its way from your bank. That can take several days.'),
    ],
    [
      and(own, eq(orders.status, 'pending')),
      t('A card payment of yours is still open. It closes within the hour.'),
    ],
    [
      and(own, eq(orders.status, 'paid'), isNotNull(orders.shipment)),
      t('An order of yours has not been shipped yet.'),
    ],
  ];
  for (const [condition, message] of unfinished) {
    if ((await tx.$count(orders, condition)) > 0) throw refuse.conflict(message);
  }
  await stopPlan(tx, till, userId);
  const personal = or(
    isNotNull(orders.shipment),
    isNotNull(orders.message),
    isNotNull(orders.business),
  );
  await tx
    .update(orders)
    .set({ shipment: null, message: null, business: null, fingerprint: '' })
    .where(and(own, personal));
  await tx.update(charities).set({ listed: false }).where(eq(charities.payeeId, userId));

  await requireSettled(tx, till, userId, giveUp);
  await closeAccountsOf(tx, userId, till.now());
}
