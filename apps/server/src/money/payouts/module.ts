import { t } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import { eq } from 'drizzle-orm';
import type { Mailer } from '../../accounts/mail';
import { refuse, type ServerModule } from '../../platform/http';
import type { Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import type { CardGateway } from '../cards';
import { sendingTo } from './books';
import { findAccount, ofUser } from './connecting';
import { operatorRoutes } from './operatorRoutes';
import { payeeRoutes } from './payeeRoutes';
import { payoutSweep, sweepPayouts } from './rounds';
import { readPayoutSettings, type Payer } from './settings';
import { cardTransfers, connectAccounts } from './tables';

interface Needs {
  site: Site;
  mailer: Mailer;
  limits: Limits;
  cards: CardGateway | null;
}

export function openPayouts(
  { config, db, events, jobs, log, now }: Platform,
  { site, mailer, limits, cards }: Needs,
): { payer: Payer; module: ServerModule } {
  const payer: Payer = { db, log, now, cards, mailer, settings: readPayoutSettings(config, cards) };
  jobs.handle(payoutSweep, (_data, { signal }) => sweepPayouts(payer, signal), '*/10 * * * *');
  events.on('accountErasing', async (tx, { userId }) => {
    if ((await tx.$count(cardTransfers, sendingTo(userId))) > 0)
      throw refuse.conflict(t('A transfer to your Stripe account is still on its way.'));
    await tx.delete(connectAccounts).where(ofUser(userId));
    await tx
      .update(cardTransfers)
      .set({ accountId: '', detail: null })
      .where(eq(cardTransfers.userId, userId));
  });
  const module: ServerModule = {
    name: 'payouts',
    routes: [...payeeRoutes(payer, site, limits), ...operatorRoutes(payer)],
    async exportUserData(userId) {
      const account = await findAccount(db, userId);
      const { cents, reversedCents, status, reference, createdAt } = cardTransfers;
      return {
        stripeAccount: account
          ? { id: account.accountId, country: account.country, standing: account.standing }
          : null,
        cardTransfers: await db
          .select({ cents, reversedCents, status, reference, createdAt })
          .from(cardTransfers)
          .where(eq(cardTransfers.userId, userId))
          .orderBy(cardTransfers.position),
      };
    },
  };
  return { payer, module };
}
