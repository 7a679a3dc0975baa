import { BNB_DECIMALS, SHOWN_DECIMALS, TOKEN_DECIMALS } from '@houselights/contracts/money';
import { ASSETS } from '@houselights/contracts/wallet';
import { and, eq, isNotNull, or, type SQL } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import { accounts, balancesOf, move, requireNoDebt, transfer, type Amounts } from '../ledger';
import type { Tx } from '../../platform/platform';
import { amountInWords } from '../statement';
import { stopPlan } from './plans';
import type { Till } from './services';
import { charities, orders } from './tables';

/** Less than this shows as zero in the wallet, and can be neither spent nor withdrawn. */
const DUST: Amounts = {
  token: 10n ** BigInt(TOKEN_DECIMALS - SHOWN_DECIMALS.tokenBalance),
  bnb: 10n ** BigInt(BNB_DECIMALS - SHOWN_DECIMALS.bnbBalance),
  cents: 1n,
};

const WAYS_OUT = {
  token: 'Spend or withdraw it, or give it all on the donation page.',
  bnb: 'Spend or withdraw it first.',
  cents: 'Ask the operator to pay it out first.',
};

/** Refuses while the account has, awaits or owes money. Then its orders lose what describes the person. */
export async function eraseBuyer(tx: Tx, till: Till, userId: string): Promise<void> {
  const own = eq(orders.userId, userId);
  const unfinished: [SQL | undefined, string][] = [
    [
      and(eq(orders.payeeId, userId), eq(orders.escrowed, true)),
      'Tickets to your shows are still in escrow. End or cancel the shows first.',
    ],
    [
      and(own, eq(orders.escrowed, true)),
      'You hold a ticket that would be refunded if its show were cancelled. Wait until the show has ended.',
    ],
    [
      and(own, eq(orders.status, 'pending')),
      'A card payment of yours is still open. It closes within the hour.',
    ],
    [
      and(own, eq(orders.status, 'paid'), isNotNull(orders.shipment)),
      'An order of yours has not been shipped yet.',
    ],
  ];
  for (const [condition, message] of unfinished) {
    if ((await tx.$count(orders, condition)) > 0) throw refuse.conflict(message);
  }
  await stopPlan(tx, till, userId);
  const personal = or(isNotNull(orders.shipment), isNotNull(orders.message));
  await tx
    .update(orders)
    .set({ shipment: null, message: null, fingerprint: '' })
    .where(and(own, personal));
  await tx.update(charities).set({ listed: false }).where(eq(charities.payeeId, userId));

  await requireNoDebt(tx, userId, till.now());
  const balances = await balancesOf(tx, userId);
  const held = ASSETS.find((asset) => balances[asset] >= DUST[asset]);
  if (held) {
    throw refuse.conflict(
      `Your account still holds ${amountInWords(held, balances[held], till.site.tokenSymbol)}. ${WAYS_OUT[held]}`,
    );
  }
  const legs = ASSETS.filter((asset) => balances[asset] > 0n).flatMap((asset) =>
    move(accounts.user(userId, asset), accounts.revenue(asset), balances[asset]),
  );
  if (legs.length > 0)
    await transfer(tx, { key: `closing:${userId}`, kind: 'closing', legs, at: till.now() });
}
