import { eq, inArray } from 'drizzle-orm';
import { chainAddresses, chainState, chainTransfers, withdrawals } from '../../money/chain/tables';
import { orderLines, orderPostings, orders } from '../../money/checkout/tables';
import { entitlements } from '../../catalogue/entitlements/tables';
import { tickets } from '../../money/tickets';
import { writeOffEverything } from '../../money/ledger';
import { cardFees, cardTransfers, connectAccounts, payoutMarks } from '../../money/payouts';
import { loginLinks, mailedLinks } from '../../accounts/mailedLinks/tables';
import { inboxMessages, sentMails } from '../../accounts/mail/tables';
import { forgetJobs, StartupError, type Platform, type Tx } from '../../platform/platform';
import { redeemCodes } from '../../money/redeem/tables';
import { sessions } from '../../accounts/sessions';
import { subscriptions } from '../../catalogue/subscriptions/tables';
import { transactions } from '../../money/statement/tables';
import { users } from '../../accounts/users';
import { walletChallenges } from '../../money/wallet/tables';
import { DEMO_ACCOUNT_IDS } from './steps/accounts';
import { closeBoxOffice } from './steps/boxOffice';
import { retireLineUps } from './steps/lineUps';
import { retireReach } from './steps/reach';
import { DEMO_STAFF_IDS } from './steps/staff';
import { retireFigures } from './steps/figures';
import { siteMode } from './tables';

export const PRODUCTION_DATA =
  'This data belongs to a site in production mode, and the demo would add public passwords and pretend money to it. Set HOUSELIGHTS_MODE=production.';

/** The demo's passwords are public, and so was its inbox, with every link in it. */
async function lockOut(tx: Tx): Promise<void> {
  await tx
    .update(users)
    .set({ passwordHash: null, facebookId: null, role: 'user' })
    .where(inArray(users.id, [...DEMO_ACCOUNT_IDS, ...DEMO_STAFF_IDS]));
  // Anyone could be the demo's admin, and give themselves a role.
  await tx.update(users).set({ staff: [] });
  for (const table of [sessions, mailedLinks, loginLinks, inboxMessages, sentMails])
    await tx.delete(table);
}

/** The demo takes no real money, so all of it goes, with what it bought and whatever could bring it back. */
async function takeBackMoney(tx: Tx, now: Date): Promise<void> {
  await writeOffEverything(tx, now);
  for (const table of [orderPostings, connectAccounts, cardTransfers, cardFees, payoutMarks])
    await tx.delete(table);
  await tx.update(orderLines).set({
    refundedAmount: orderLines.amount,
    refundedTax: orderLines.tax,
    escrowed: false,
    reversedBy: 'end of the demo',
  });
  await tx
    .update(orders)
    .set({ status: 'refunded', refundedAmount: orders.amount, escrowed: false })
    .where(inArray(orders.status, ['paid', 'shipped']));
  await tx
    .update(orders)
    .set({ status: 'failed', problem: 'The demo has ended.' })
    .where(eq(orders.status, 'pending'));
  await tx.update(redeemCodes).set({ expiresAt: now });
  for (const table of [entitlements, tickets, subscriptions, transactions]) await tx.delete(table);
  for (const table of [chainTransfers, withdrawals, chainAddresses, chainState, walletChallenges])
    await tx.delete(table);
}

/**
 * Records the mode that the data runs in. A demo's data is made safe the first time that it runs
 * in production mode, and never runs as a demo again. Call it once the job queue is open.
 */
export async function settleMode({ config: { mode }, db, log, now }: Platform): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.insert(siteMode).values({ mode }).onConflictDoNothing();
    const [last] = await tx.select().from(siteMode).for('update');
    if (last?.mode === mode) return;
    if (mode === 'demo') throw new StartupError(PRODUCTION_DATA);
    await lockOut(tx);
    await retireReach(tx);
    await retireLineUps(tx);
    await takeBackMoney(tx, now());
    await retireFigures(tx);
    await closeBoxOffice(tx, now());
    await forgetJobs(tx, 'demo-');
    await tx.update(siteMode).set({ mode });
    log.warn('This data was a demo’s: its accounts are locked, and its money is written off');
  });
}
