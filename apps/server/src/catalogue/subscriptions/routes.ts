import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import type { SubscriptionStatus } from '@houselights/contracts/plans';
import { refuse, route, type ServerModule } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';
import { cancelled, runsUntil } from './dates';
import { planStatus } from './service';
import type { SubscriptionRow } from './tables';
import { changeSubscription, lockSubscription } from './terms';

declare module '../../platform/platform/events' {
  interface Events {
    /** The user has cancelled. The row is as it is now, but for the card subscription that it had. */
    planCancelled: SubscriptionRow;
  }
}

export function subscriptionsModule({
  db,
  events,
  now,
}: Pick<Platform, 'db' | 'events' | 'now'>): ServerModule {
  async function statusOf(userId: string): Promise<SubscriptionStatus> {
    const { dateEnd, subscriptionType, canceled, period } = await planStatus(db, userId, now());
    return { dateEnd, subscriptionType, canceled, period };
  }

  async function cancel(tx: Tx, userId: string): Promise<Date> {
    const plan = await lockSubscription(tx, userId);
    if (!plan || plan.canceled || runsUntil(plan) <= now()) {
      throw refuse.conflict(t("You don't have active subscription"));
    }
    const stopped = cancelled(plan, now());
    await changeSubscription(tx, userId, stopped);
    await events.emit(tx, 'planCancelled', {
      ...stopped,
      cardSubscriptionId: plan.cardSubscriptionId,
    });
    return runsUntil(stopped);
  }

  return {
    name: 'subscriptions',
    exportUserData: async (userId) => ({ subscription: await statusOf(userId) }),
    routes: [
      route({
        method: 'GET',
        url: '/api/user/checkSubs',
        access: 'user',
        summary: 'The caller’s subscription',
        answer: answers.subscriptionStatus,
        handler: async ({ caller }) => ({ data: await statusOf(caller.userId) }),
      }),
      route({
        method: 'GET',
        url: '/api/subscription',
        access: 'user',
        summary: 'The caller’s subscription, and how it renews',
        answer: answers.planStatus,
        handler: async ({ caller }) => ({ data: await planStatus(db, caller.userId, now()) }),
      }),
      route({
        method: 'DELETE',
        url: '/subscription/cancel',
        access: 'user',
        summary: 'Cancel the caller’s subscription at the end of its paid time',
        answer: answers.planCancelled,
        note: '409 with no active subscription.',
        async handler({ caller }) {
          const accessEnds = await db.transaction((tx) => cancel(tx, caller.userId));
          return { error: null, access_ends: accessEnds.toISOString() };
        },
      }),
    ],
  };
}
